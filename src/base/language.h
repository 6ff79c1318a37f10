/* The printed words of one language, from a file such as templates/languages/fr.ini. A language
 * never changes once it is read. Wherever one is taken, NULL is English. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <glib.h>

#include "base/reporter.h"

typedef struct Language Language;

/* A NameList of the built-in languages. */
const char *language_code_at(size_t index);

/* The built-in language that is meant by "fr", "pt-BR", "de_AT.UTF-8" or "Español", or -1. */
int language_index(const char *typed);

/* Of the built-in language that the environment names, or else of English. */
int language_index_of_locale(void);

/* Lives for ever. */
const Language *language_built_in(size_t index);

/* A user's file. What it leaves out comes from the built-in language with its code. */
Language *language_parse(const char *text, const char *file, const Reporter *reporter,
                         Error *error);
void language_destroy(Language *language);

const char *language_code(const Language *language);
bool language_is_right_to_left(const Language *language);

/* What the language has for a key of a section, or else `english`, which may be NULL. The built-in
 * English file only shows what the program says by itself, so it has nothing here. */
const char *language_words(const Language *language, const char *section, const char *key,
                           const char *english);

/* Calls `visit` for each line of the English file's section, with the language's words for it. */
void language_visit(const Language *language, const char *section,
                    void (*visit)(void *context, const char *english, const char *words),
                    void *context);

/* The bytes that it holds, or somewhat more. 0 for NULL. */
size_t language_weigh(const Language *language);

#endif
