/* Each printing command's planner. */
#ifndef DOCUMENT_PLAN_H
#define DOCUMENT_PLAN_H

#include "document/document.h"

/* Plans the request's command. The request must outlive the document. */
Document *document_plan(const Request *request, Error *error);

#endif
