# Speed is measured here, and never in a test.

BENCH := $(abspath $(BUILD)/tests/bench)

.PHONY: bench

bench: $(PROGRAM) $(BUILD)/tests/bench/bench $(BUILD)/tests/bench/baseline ## time each job beside its yardstick (ONLY=part of a name)
	@rm -rf $(BENCH)/desk && mkdir $(BENCH)/desk
	@cd $(BENCH)/desk && XDG_CONFIG_HOME=$(BENCH)/desk LC_ALL=C.UTF-8 \
	    ../bench $(abspath $(PROGRAM)) ../baseline '$(ONLY)'
	@rm -rf $(BENCH)/desk

$(BUILD)/tests/bench/bench: $(BUILD)/tests/bench/bench.o $(ARCHIVE)
	@$(LINK) -o $@ $^ $(MODULE_LIBS)

$(BUILD)/tests/bench/baseline: $(BUILD)/tests/bench/baseline.o
	@$(LINK) -o $@ $^ $(MODULE_LIBS)
