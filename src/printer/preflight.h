/* Draws and measures the pages that go to press, before any is written. */
#ifndef PRINTER_PREFLIGHT_H
#define PRINTER_PREFLIGHT_H

#include "document/document.h"
#include "output/typesetter.h"

/* Refuses a page that breaks one of the printer's rules, with the rule and the mend. Otherwise it
 * returns a report of what it measured, in whole lines; free that with g_free(). `interior` spans
 * leaves, and may be empty. `cover` may be NULL. */
char *preflight_run(const Document *document, Span interior, const Part *cover,
                    Typesetter *typesetter, Error *error);

#endif
