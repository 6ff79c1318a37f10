/* Fills the placeholders in titles, labels and file names. */
#ifndef DOCUMENT_WORDING_H
#define DOCUMENT_WORDING_H

#include "document/document.h"

typedef struct {
    const char *name; /* without its braces; NULL ends a list */
    const char *text;
} Placeholder;

/* Fills {n}, {date}, {code} and {name} from a puzzle, which may be NULL, and any in `more`.
 * One pass, so what is filled in stays text. Other braces stay too. Free with g_free(). */
char *wording_fill(const Document *document, const char *pattern, const Puzzle *puzzle,
                   const Placeholder *more);

/* Fills %Y, %m, %d, %e, %B and %A as strftime() does, with the template's names. */
char *wording_date(const Document *document, const char *pattern, Date date);

/* The line that tells the solver what to do, true of all these puzzles. */
char *wording_instruction(const Document *document, Span puzzles);

#endif
