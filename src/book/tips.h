/* The page of solving tips, each worked out on a real maze. */
#ifndef BOOK_TIPS_H
#define BOOK_TIPS_H

#include "layout/layout.h"

/* A LeafDrawer. */
bool tips_draw(Layout *layout, Error *error);

#endif
