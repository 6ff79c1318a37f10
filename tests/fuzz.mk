# libFuzzer targets, one for each parser. What they find is saved in build/fuzz.

FUZZ_SECONDS ?= 120
FUZZ_BUILD   := build/fuzz
FUZZERS      := $(basename $(sort $(wildcard tests/fuzz/fuzz_*.c)))

# Set when used: `chosen` comes from tests.mk, which is read after this file.
CHOSEN_FUZZERS = $(addprefix $(FUZZ_BUILD)/,$(call chosen,$(FUZZERS)))

.PHONY: fuzz

fuzz: ## fuzz each parser for FUZZ_SECONDS with clang (ONLY=roster for one)
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC=clang SANITIZE=1 \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' $(CHOSEN_FUZZERS)
	@tests/fuzz/run.sh $(FUZZ_SECONDS) $(CHOSEN_FUZZERS)

$(addprefix $(BUILD)/,$(FUZZERS)): %: %.o $(ARCHIVE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(MODULE_LIBS)
