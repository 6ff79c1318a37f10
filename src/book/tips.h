/* The page of solving tips, each worked out on a real maze. */
#ifndef BOOK_TIPS_H
#define BOOK_TIPS_H

#include "document/document.h"

/* A LeafDrawer. */
bool tips_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
               Error *error);

#endif
