/* The little grammar that filling in a sentence needs. Each language's file gives its rules. */
#ifndef BASE_GRAMMAR_H
#define BASE_GRAMMAR_H

#include "base/language.h"

/* Appends the one of `forms`, such as "maze|mazes", that goes with the number. */
void grammar_append_plural(const Language *language, GString *text, const char *forms,
                           unsigned number);

/* Appends a noun with its article, which may merge with the word before: "de " and "le drapeau"
 * make "du drapeau". */
void grammar_append_noun(const Language *language, GString *text, const char *noun);

/* Appends a name or a code so that it keeps its own direction in a line that runs right to left. */
void grammar_append_foreign(const Language *language, GString *text, const char *foreign);

/* Appends a number such as "3.5", with the language's decimal sign. */
void grammar_append_fraction(const Language *language, GString *text, const char *number);

#endif
