# The program that decodes users' pictures in a process of its own. It is linked first, and then
# compiled into mazepress and the library; see src/input/picture_spawn.c.

DECODER         := $(BUILD)/mazepress-decoder
DECODER_SOURCES := $(wildcard src/decoder/*.c) src/input/mask_bitmap.c src/grid/mask.c \
                   src/base/error.c src/base/plain_locale.c

$(DECODER): $(sort $(DECODER_SOURCES:%.c=$(BUILD)/%.o))
	@$(LINK) -s -o $@ $^ $(shell pkg-config --libs $(DECODER_MODULES)) -lm

$(BUILD)/decoder_program.c: $(DECODER)
	@{ echo '#include "input/picture_spawn.h"'; \
	   echo 'const unsigned char decoder_program[] = {'; \
	   od -A n -v -t u1 $< | sed 's/[0-9][0-9]*/&,/g'; \
	   echo '};'; \
	   echo 'const size_t decoder_program_size = sizeof decoder_program;'; } >$@

$(BUILD)/decoder_program.o: $(BUILD)/decoder_program.c
	@$(COMPILE) -c -o $@ $<
