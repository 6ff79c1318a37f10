# `make help` lists the targets.

VERSION  := 1.1.0
RELEASED := 2026-12-29
BUILD    ?= build
CFLAGS   ?= -O2 -g

PREFIX     ?= /usr/local
BINDIR     ?= $(PREFIX)/bin
LIBDIR     ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR    ?= $(PREFIX)/share

PROGRAM := $(BUILD)/mazepress
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

# `make -j setup test` must still install before it builds.
ifneq ($(filter setup,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# Expanded on first use, so that they see what `make setup` has just installed.
LIBRARY_MODULES := pangocairo librsvg-2.0 gdk-pixbuf-2.0 libpng zlib libarchive uchardet libqrencode
DECODER_MODULES := librsvg-2.0 gdk-pixbuf-2.0
MODULES := $(LIBRARY_MODULES) libmicrohttpd jansson ncursesw
once = $(eval $(1) := $(2))$($(1))
MODULE_FLAGS = $(call once,MODULE_FLAGS,$(patsubst -I%,-isystem %,$(filter-out -D_%,\
               $(shell pkg-config --cflags $(MODULES)))))
libraries    = $(shell pkg-config --libs $(1)) -lhpdf -lcsv -lm
MODULE_LIBS  = $(call once,MODULE_LIBS,$(call libraries,$(MODULES)))

, := ,
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla -Wundef $(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address$(,)undefined -fno-sanitize-recover=all)
LANGUAGE = -std=c11 -D_GNU_SOURCE -DMAZEPRESS_VERSION='"$(VERSION)"' -Iinclude -Isrc $(MODULE_FLAGS)
COMPILE  = $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) -fPIC -fvisibility=hidden -pthread \
           $(CPPFLAGS) $(CFLAGS)
LINK     = $(CC) $(SANITIZERS) -pthread -Wl,--as-needed $(CFLAGS) $(LDFLAGS)

SOURCES := $(filter-out src/decoder/% src/site/%,$(sort $(wildcard src/*/*.c)))
ASSETS  := $(filter-out templates/web/site/%,$(sort $(shell find templates -type f)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/assets.o $(BUILD)/decoder_program.o
MAIN    := $(BUILD)/src/cli/main.o
ARCHIVE := $(BUILD)/internal.a

.PHONY: all setup sample clean help packages

all: $(PROGRAM) ## build the program, the library and the manuals

setup: ## install the missing Debian packages (with `test`, `site` or `bench`, their tools too)
	@packaging/packages.sh install build fonts $(filter site bench,$(MAKECMDGOALS)) \
	    $(if $(filter-out setup sample all install dist deb site bench,$(MAKECMDGOALS)),test site)

sample: $(PROGRAM) ## print a sheet of mazes and its answers to sample.pdf
	$(PROGRAM) --shape square,circle,hexagon --per-page 4 --answers -o sample.pdf

clean: ## remove what was built
	rm -rf $(BUILD) sample.pdf

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 12

packages:
	@packaging/packages.sh check build

$(PROGRAM): $(MAIN) $(ARCHIVE)
	$(LINK) -o $@ $^ $(MODULE_LIBS)

$(ARCHIVE): $(filter-out %/main.o,$(OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c | packages
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

# The folders are prerequisites too, so that a removed file leaves the program.
$(BUILD)/assets.c: packaging/embed.sh $(ASSETS) $(shell find templates -type d)
	@mkdir -p $(@D)
	@packaging/embed.sh templates $(ASSETS) >$@

$(BUILD)/assets.o: $(BUILD)/assets.c src/base/assets.h | packages
	@$(COMPILE) -c -o $@ $<

include $(wildcard tests/*.mk packaging/*.mk docs/*.mk)
-include $(wildcard $(BUILD)/*/*/*.d)
