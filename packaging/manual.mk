# The man page and the shell completions: packaging/manual, filled in from the option table.

MANUAL_WRITER := $(BUILD)/write-manual
MANUALS := $(patsubst packaging/%,$(BUILD)/%,$(wildcard packaging/manual/mazepress.*))

all: $(MANUALS)

$(MANUAL_WRITER): $(BUILD)/src/manual/main.o $(ARCHIVE)
	@$(LINK) -o $@ $^ $(MODULE_LIBS)

$(MANUALS): $(BUILD)/%: packaging/% $(MANUAL_WRITER) Makefile
	@mkdir -p $(@D)
	@sed 's/@version@/$(VERSION)/; s/@released@/$(RELEASED)/' $< | $(MANUAL_WRITER) >$@
