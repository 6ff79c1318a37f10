# Speed is measured here, and never in a test.

BENCH := $(abspath $(BUILD)/tests/bench)
RELEASE_1_COMMIT := a137c5f
RELEASE_1 := $(BENCH)/release-1/build/mazepress

.PHONY: bench

bench: $(PROGRAM) $(BUILD)/tests/bench/bench $(BUILD)/tests/bench/baseline $(BUILD)/tests/bench/paging $(RELEASE_1) ## time each job beside its yardstick (ONLY=part of a name)
	@rm -rf $(BENCH)/desk && mkdir $(BENCH)/desk
	@cd $(BENCH)/desk && XDG_CONFIG_HOME=$(BENCH)/desk LC_ALL=C.UTF-8 \
	    ../bench $(abspath $(PROGRAM)) ../baseline $(RELEASE_1) '$(ONLY)'
	@XDG_CONFIG_HOME=$(BENCH)/desk LC_ALL=C.UTF-8 $(BENCH)/paging $(abspath $(PROGRAM)) '$(ONLY)'
	@MAZEPRESS=$(abspath $(PROGRAM)) LC_ALL=C.UTF-8 node tests/bench/school.js '$(ONLY)'
	@rm -rf $(BENCH)/desk

$(RELEASE_1):
	@if git cat-file -e $(RELEASE_1_COMMIT) 2>/dev/null; then \
	    packaging/packages.sh check bench && \
	    mkdir -p $(BENCH)/release-1 && \
	    git archive $(RELEASE_1_COMMIT) | tar -x -C $(BENCH)/release-1 && \
	    $(MAKE) -s -C $(BENCH)/release-1 BUILD=build WERROR= build/mazepress; \
	else \
	    echo "Release 1 is not in this copy's git history, so it cannot be a yardstick."; \
	fi

$(BUILD)/tests/bench/bench: $(BUILD)/tests/bench/bench.o $(ARCHIVE)
	@$(LINK) -o $@ $^ $(MODULE_LIBS)

$(BUILD)/tests/bench/baseline $(BUILD)/tests/bench/paging: %: %.o
	@$(LINK) -o $@ $^ $(MODULE_LIBS)
