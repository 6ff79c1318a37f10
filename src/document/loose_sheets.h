/* The planners of the commands that print loose sheets. */
#ifndef DOCUMENT_LOOSE_SHEETS_H
#define DOCUMENT_LOOSE_SHEETS_H

#include "document/document.h"

bool plan_series(Document *document, Error *error);
bool plan_days(Document *document, Error *error);

/* For reprint and answer. */
bool plan_codes(Document *document, Error *error);

/* The extent to arrange a page for, given the maze options alone. */
Point typical_extent(const Options *options);

#endif
