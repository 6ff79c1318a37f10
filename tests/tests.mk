# Tests and linters.

UNIT_TESTS   := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/*/test_*.c)))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SCRIPT_TESTS := $(filter-out $(if $(SANITIZE),tests/packaging/% tests/site/%),\
                $(sort $(wildcard tests/*/*.test.js)))
NODE_MODULES := tests/node_modules/.package-lock.json

# ONLY=grid runs the test files with "grid" in their path.
chosen = $(if $(ONLY),$(foreach file,$(1),$(if $(findstring $(ONLY),$(file)),$(file))),$(1))
CHOSEN_SCRIPTS := $(call chosen,$(SCRIPT_TESTS))

# Only these need Chromium and npm's packages. Expanded late, to see what `make setup` installed.
BROWSER_SCRIPTS := $(call chosen,$(shell grep -l support/browser.js $(SCRIPT_TESTS)))
WITHOUT_BROWSER  = $(if $(BROWSER_SCRIPTS),$(if $(shell packaging/chromium.sh),,$(BROWSER_SCRIPTS)))

# And only these need the tools of `make site`.
SITE_SCRIPTS := $(filter tests/site/%,$(CHOSEN_SCRIPTS))
WITHOUT_SITE  = $(if $(SITE_SCRIPTS),$(if $(shell packaging/packages.sh check site 2>&1),$(SITE_SCRIPTS)))

# And these nginx and systemd, which `make setup` leaves alone: installing them starts services.
SCHOOL_SCRIPTS := $(call chosen,$(shell grep -l 'support/nginx.js\|systemd-analyze' $(SCRIPT_TESTS)))
WITHOUT_SCHOOL  = $(if $(shell packaging/packages.sh check school 2>&1),$(SCHOOL_SCRIPTS))

SKIPPED_SCRIPTS = $(WITHOUT_BROWSER) $(WITHOUT_SITE) $(WITHOUT_SCHOOL)

.PHONY: test dumps lint format

test: $(call chosen,$(UNIT_TESTS)) $(if $(CHOSEN_SCRIPTS),$(PROGRAM)) ## run the tests (ONLY=part of a path)
	$(if $(filter-out $(SKIPPED_SCRIPTS),$(BROWSER_SCRIPTS)),@$(MAKE) -s $(NODE_MODULES))
	$(if $(filter-out $(SKIPPED_SCRIPTS),$(SITE_SCRIPTS)),@$(MAKE) -s site site-vectors)
	@MAZEPRESS=$(abspath $(PROGRAM)) MAZEPRESS_SITE=$(abspath $(SITE)) SANITIZE=$(SANITIZE) \
	    WITHOUT_BROWSER='$(WITHOUT_BROWSER)' WITHOUT_SITE='$(WITHOUT_SITE)' \
	    WITHOUT_SCHOOL='$(WITHOUT_SCHOOL)' \
	    tests/run.sh $(filter-out $(SKIPPED_SCRIPTS),$(CHOSEN_SCRIPTS)) $(call chosen,$(UNIT_TESTS))

dumps: $(BUILD)/tests/dumps/test_dumps ## rewrite the reference dumps of the pages that have changed
	@REWRITE_DUMPS=1 tests/run.sh $<

$(BUILD)/tests/%.o: CPPFLAGS += -Itests

ENGINE_TEST    := $(BUILD)/tests/maze/test_alone
ENGINE_SOURCES := $(filter src/grid/% src/styles/% src/lesson/% src/maze/%,$(SOURCES))

$(filter-out $(ENGINE_TEST),$(UNIT_TESTS)): %: %.o $(TEST_SUPPORT) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(MODULE_LIBS) -lcmocka

# All of the engine, and what it takes from `base`, with no library's headers or code in reach.
$(ENGINE_TEST): %: %.o $(ENGINE_SOURCES:%.c=$(BUILD)/%.o) $(ARCHIVE)
	@$(CC) -std=c11 -Isrc -M $(ENGINE_SOURCES) >/dev/null
	@$(LINK) -o $@ $^ -lm -lcmocka

$(NODE_MODULES): tests/package-lock.json
	cd tests && npm ci --no-audit --no-fund --ignore-scripts

C_FILES     := $(sort $(wildcard include/*.h src/*/*.[ch] tests/*/*.[ch] tests/*/*/*.h docs/*/*.c))
SHELL_FILES := .ci/run $(wildcard packaging/*.sh packaging/*/*.sh packaging/*/*.bash tests/*.sh tests/*/*.sh docs/*.sh)
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(call chosen,$(filter %.c,$(C_FILES))))

lint: $(TIDY_STAMPS) $(NODE_MODULES) ## run the linters and the type checker
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SHELL_FILES)
	tests/node_modules/.bin/eslint --config tests/eslint.config.js .
	$(if $(wildcard templates/web),tests/node_modules/.bin/tsc --checkJs --project tests/tsconfig.json)

$(BUILD)/tidy/%.ok: %.c .clang-tidy | packages
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@clang-tidy --quiet $< -- $(LANGUAGE) -Itests 2>/dev/null
	@touch $@

format: ## lay out the C files as the linter wants them
	@clang-format -i $(C_FILES)
