/* The certificate for whoever finishes the book. */
#ifndef BOOK_CERTIFICATE_H
#define BOOK_CERTIFICATE_H

#include "layout/layout.h"

/* A LeafDrawer. */
bool certificate_draw(Layout *layout, Error *error);

#endif
