/* Draws and measures the pages that go to press, before any is written. */
#ifndef PRINTER_PREFLIGHT_H
#define PRINTER_PREFLIGHT_H

#include "document/document.h"
#include "output/typesetter.h"

/* The pages to check, and the sides of paper that they make in the file. */
typedef struct {
    Span leaves;
    uint32_t sides;
    Point side_size; /* zero if each is cropped */
} Interior;

/* Refuses a page that breaks one of the printer's rules, with the rule and the mend. Otherwise it
 * returns a report of what it measured, in whole lines; free that with g_free(). `interior` may
 * be empty. `cover` may be NULL. */
char *preflight_run(const Document *document, Interior interior, const Part *cover,
                    Typesetter *typesetter, Error *error);

#endif
