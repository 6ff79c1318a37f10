/* The planner of a class set: named sheets for each pupil of a roster, and a key. */
#ifndef DOCUMENT_CLASS_SET_H
#define DOCUMENT_CLASS_SET_H

#include "document/document.h"

bool plan_class(Document *document, Error *error);

#endif
