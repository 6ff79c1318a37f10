# Installing, and the source and Debian packages.

ZSHDIR   ?= $(DATADIR)/zsh/site-functions
LDCONFIG ?= ldconfig

TARBALL   := $(BUILD)/mazepress-$(VERSION).tar.gz
DEB_STAGE := $(BUILD)/deb

# Every file in a package bears this time.
PACKAGE_TIME = SOURCE_DATE_EPOCH=$(or $(SOURCE_DATE_EPOCH),$(shell date -u -d $(RELEASED) +%s))
INSTALLER = $(foreach name,DESTDIR BINDIR LIBDIR INCLUDEDIR DATADIR ZSHDIR BUILD VERSION SONAME \
            LDCONFIG,$(name)='$($(name))') packaging/install.sh

.PHONY: install uninstall dist deb

install: all ## install under PREFIX (/usr/local), inside DESTDIR if that is set
	@$(INSTALLER) install
	@echo 'Installed under $(DESTDIR)$(PREFIX)'

uninstall: ## remove what was installed, given the same PREFIX and DESTDIR
	@$(INSTALLER) uninstall

dist: ## pack the sources into build/mazepress-VERSION.tar.gz
	@mkdir -p $(BUILD)
	@$(PACKAGE_TIME) packaging/dist.sh mazepress-$(VERSION) $(BUILD) >$(TARBALL).new
	@mv $(TARBALL).new $(TARBALL)
	@echo 'Wrote $(TARBALL)'

deb: all ## make a Debian package in build/
	@packaging/packages.sh check deb
	@rm -rf $(DEB_STAGE)
	@$(MAKE) --no-print-directory install DESTDIR=$(DEB_STAGE)/debian/mazepress PREFIX=/usr \
	    LIBDIR=/usr/lib/$$(dpkg-architecture -q DEB_HOST_MULTIARCH) \
	    ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
	@$(PACKAGE_TIME) SONAME=$(SONAME) packaging/deb.sh $(DEB_STAGE) $(VERSION) $(BUILD)

test: $(if $(filter tests/packaging/%,$(CHOSEN_SCRIPTS)),all)
