/* Plans a cover: its measurements, colours, words and mazes. */
#ifndef COVER_PLAN_H
#define COVER_PLAN_H

#include "document/document.h"

/* Adds the part for --cover, to fit the document's first part. */
bool cover_plan(Document *document, Error *error);

#endif
