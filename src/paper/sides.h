/* From a document's pages to the sides of paper that a writer is given: folded into a booklet,
 * tiled, cropped, or just as they are. A cover stays whole, on one side. */
#ifndef PAPER_SIDES_H
#define PAPER_SIDES_H

#include "document/document.h"

/* Once the pages are planned. Refuses more sides than a run may have. */
bool sides_plan(Document *document, Error *error);

uint32_t sides_count(const Document *document, const Part *part);

/* Of every side but a cover's. Zero if each is cropped to a size of its own. */
Point sides_size(const PaperSettings *paper);

/* What drawing keeps from one side to the next. For one thread. */
typedef struct {
    GridCache *grids;
    Page *page;       /* or NULL; free it with page_destroy() */
    const Leaf *leaf; /* that it holds, so that a poster is drawn once for all its tiles */
} SideCache;

/* Side `index` of the part, from 0. */
bool sides_draw(const Document *document, const Part *part, uint32_t index, SideCache *cache,
                Page *page, Error *error);

#endif
