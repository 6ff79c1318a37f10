/* How a command fills a document. */
#ifndef DOCUMENT_PLANNER_H
#define DOCUMENT_PLANNER_H

#include "document/document.h"

/* Pages come before mazes: their count decides a printer's margins, and those the mazes' sizes. */
typedef struct {
    bool (*add_pages)(Document *document, Error *error); /* and the chapters and parts */
    bool (*choose_mazes)(Document *document, Error *error);
    /* Or NULL, where mazes depend on one another: chooses only these. */
    bool (*choose_some)(Document *document, Span puzzles, Error *error);
} Planner;

#endif
