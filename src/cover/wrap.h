/* Draws the whole cover: its background and spine, then its back and its front. */
#ifndef COVER_WRAP_H
#define COVER_WRAP_H

#include "layout/layout.h"

/* A LeafDrawer, whose detail is a Cover. */
bool cover_draw(Layout *layout, Error *error);

#endif
