/* Draws a sheet of puzzles or of answers. */
#ifndef DOCUMENT_SHEET_PAGE_H
#define DOCUMENT_SHEET_PAGE_H

#include "document/document.h"

/* A LeafDrawer, whose detail is a SheetKind. */
bool sheet_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                     Error *error);

#endif
