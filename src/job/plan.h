/* From a request to a whole document, in the order that every command keeps. */
#ifndef JOB_PLAN_H
#define JOB_PLAN_H

#include "document/planner.h"

/* Resolves the settings, and plans the pages within the printer's rules. */
Document *plan_pages(const Request *request, TextMeasurer *measurer, Error *error);

/* Then chooses the mazes, and plans the cover that shows them. */
bool plan_mazes(Document *document, Error *error);

/* Both steps. */
Document *plan_document(const Request *request, TextMeasurer *measurer, Error *error);

const Planner *planner_of(const Document *document);

#endif
