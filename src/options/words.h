/* The run's language, and what the options' words are in it. Only words that are built in are
 * translated: a default, or a line of a built-in template or starter. */
#ifndef OPTIONS_WORDS_H
#define OPTIONS_WORDS_H

#include "base/reporter.h"
#include "options/options.h"

/* Once the book's keys and the template are read, and before any chapter's options are derived. */
bool options_load_language(Options *options, const Reporter *reporter, Error *error);

/* As they are printed. options_text() still gives the English, which is what may decide a maze. */
const char *options_words(const Options *options, OptionId id);

/* The same, where the language may have a sentence of its own for a case, as in
 * "instruction.hamster". */
const char *options_words_for(const Options *options, OptionId id, const char *special_case);

#endif
