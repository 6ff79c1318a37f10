# The static site: the engine as WebAssembly, and the web app round it. See docs/site.md.

SITE       := $(BUILD)/site
SITE_FACTS := $(BUILD)/write-site-facts
WASM       := $(BUILD)/wasm

WASM_CC     ?= clang
WASM_CFLAGS ?= -O2
WASM_COMPILE = $(WASM_CC) --target=wasm32-wasi -std=c11 -D_GNU_SOURCE -Isrc $(WARNINGS) $(WASM_CFLAGS)
# With the stack first in memory, running off it traps instead of spoiling the data.
WASM_LINK    = $(WASM_CC) --target=wasm32-wasi -s -Wl,--stack-first,-z,stack-size=1048576

WASM_ENGINE := $(WASM)/masks.o $(patsubst %.c,$(WASM)/%.o,\
               $(filter src/grid/% src/styles/% src/lesson/% src/maze/%,$(SOURCES)) \
               $(patsubst %,src/base/%.c,assets error memory plain_locale random stop))
WASM_SITE   := $(patsubst %,$(WASM)/src/%.o,site/engine site/given site/reply output/maze_json \
               output/json_stream base/decimal)
WASM_EXPORTS := site_sheet site_daily site_reprint site_has_letter malloc free

WASM_VECTORS := $(patsubst %.c,$(WASM)/%.wasm,$(wildcard tests/maze/*vectors.c))

.PHONY: site site-packages site-vectors

site: $(SITE)/service_worker.js ## write build/site, the game and simple sheets for any static host

site-packages:
	@packaging/packages.sh check site 2>&1 | sed 's/make setup/& site/' | { ! grep . >&2; }

$(SITE)/service_worker.js: packaging/site.sh $(WASM)/engine.wasm $(SITE_FACTS) \
                           $(wildcard templates/web/site/*)
	@packaging/site.sh $(SITE) $(WASM)/engine.wasm $(SITE_FACTS)
	@echo "Wrote $(SITE); copy it to any static host."

$(SITE_FACTS): $(BUILD)/src/site/facts.o $(ARCHIVE)
	@$(LINK) -o $@ $^ $(MODULE_LIBS)

$(WASM)/engine.wasm: $(WASM_SITE) $(WASM_ENGINE)
	@$(WASM_LINK) -mexec-model=reactor $(WASM_EXPORTS:%=-Wl$(,)--export=%) -o $@ $^

site-vectors: $(WASM_VECTORS)

$(WASM_VECTORS): %.wasm: %.o $(WASM)/tests/support/engine.o $(WASM_ENGINE)
	@$(WASM_LINK) -o $@ $^

$(WASM)/tests/%.o: WASM_COMPILE += -Itests/site -Itests

$(WASM)/%.o: %.c | site-packages
	@mkdir -p $(@D)
	@echo "  WASM  $<"
	@$(WASM_COMPILE) -MMD -MP -c -o $@ $<

$(WASM)/masks.c: packaging/embed.sh $(filter templates/masks/%,$(ASSETS))
	@mkdir -p $(@D)
	@packaging/embed.sh templates $(filter templates/%,$^) >$@

$(WASM)/masks.o: $(WASM)/masks.c src/base/assets.h | site-packages
	@$(WASM_COMPILE) -c -o $@ $<

-include $(wildcard $(WASM)/*/*/*.d)
