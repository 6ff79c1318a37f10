# libmazepress, static and shared, and its pkg-config file.

OBJCOPY ?= objcopy

# The number changes only if a program built for the last one would break.
SONAME := libmazepress.so.1
STATIC := $(BUILD)/libmazepress.a
SHARED := $(BUILD)/libmazepress.so.$(VERSION)
PKG_CONFIG_FILE := $(BUILD)/mazepress.pc

FRONT_ENDS      := cli game manual server terminal
LIBRARY_OBJECTS := $(filter-out $(foreach name,$(FRONT_ENDS),$(BUILD)/src/$(name)/%),$(OBJECTS))
LIBRARY_LIBS     = $(call libraries,$(LIBRARY_MODULES))

all: $(STATIC) $(SHARED) $(PKG_CONFIG_FILE)

# Joined into one object, whose hidden names can then be made local and so clash with nobody's.
$(STATIC): $(LIBRARY_OBJECTS)
	@$(CC) -r -nostdlib $(if $(filter -flto%,$(CFLAGS)),-flinker-output=nolto-rel) -o $(@:.a=.o) $^
	@$(OBJCOPY) --localize-hidden $(@:.a=.o)
	@rm -f $@
	@$(AR) qcsD $@ $(@:.a=.o)

# Clang leaves the symbols of its sanitizers for the program to define. A job that was cancelled
# may leave a thread to tidy up, so the library is never unloaded.
$(SHARED): $(LIBRARY_OBJECTS)
	@$(LINK) -shared -Wl,-soname,$(SONAME) $(if $(SANITIZE),,-Wl$(,)-z$(,)defs) \
	    -Wl,-z,nodelete -o $@ $^ $(LIBRARY_LIBS)
	@ln -sf $(@F) $(@D)/$(SONAME)
	@ln -sf $(SONAME) $(@D)/libmazepress.so

# Looked at every time, since PREFIX can differ from one run of make to the next.
$(PKG_CONFIG_FILE): FORCE | packages
	@mkdir -p $(@D)
	@packaging/pkg-config.sh $(VERSION) '$(PREFIX)' '$(LIBDIR)' '$(INCLUDEDIR)' \
	    '$(LIBRARY_LIBS)' >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv -f $@.new $@; fi

.PHONY: FORCE
