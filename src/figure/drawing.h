/* The ways to draw a maze. Each is a row of a table: how it shapes the walls, and who paints. */
#ifndef FIGURE_DRAWING_H
#define FIGURE_DRAWING_H

#include "figure/fit.h"
#include "figure/geometry.h"

typedef void Paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look);

typedef struct {
    const char *name;
    Sway sway;       /* in widths of a corridor */
    Sway fine_sway;  /* in a fine maze, whose straight walls can follow only a long wave */
    double rounding; /* in cells */
    double keeps;    /* at least this share of the grid's narrowest opening, once it has swayed */
    double road;     /* from edge to edge, as a share of a corridor; 0 for walls */
    bool shows_route;
    Paint *paint_ground, *paint;
} Drawing;

const Drawing *look_drawing(const Look *look);

/* In the order of DrawingId, and NULL after the last. */
const char *drawing_name(size_t index);

#endif
