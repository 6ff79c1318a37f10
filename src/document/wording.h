/* Fills the placeholders in printed words. Every page of every command has the same ones. */
#ifndef DOCUMENT_WORDING_H
#define DOCUMENT_WORDING_H

#include "document/document.h"

/* What a line of words is about. All but the design may be missing. */
typedef struct {
    const Design *design;
    const Chapter *chapter;
    const Puzzle *puzzle;
    uint32_t page;
    double from, to;
    uint32_t row, column; /* of a poster's tile */
} Subject;

typedef struct {
    const char *name; /* without its braces; NULL ends a list */
    const char *text;
} Placeholder;

/* Free each result with g_free(). */

/* One pass, so what is filled in stays text. Other braces stay too. */
char *wording_replace(const char *pattern, const Placeholder *placeholders);

/* The subject's words, filled in. A label for a day has its date filled in too. */
char *wording(const Document *document, WordId word, Subject subject);

/* The line that tells the solver what to do, true of all these puzzles. */
char *wording_instruction(const Document *document, Span puzzles, Subject subject);

/* The words that say what a lesson asks. */
WordId wording_lesson_word(const Lesson *lesson);

/* The words that say what to do about a secret. */
WordId wording_secret_word(SecretKind kind);

/* Takes both over, and puts a dot between them if neither is empty. */
char *wording_join(char *first, char *second);

#endif
