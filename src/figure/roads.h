/* A maze as roads. Their edges are lines of their own, so whatever is under a road shows through.
 * An angular geometry is left to tubes.h. */
#ifndef FIGURE_ROADS_H
#define FIGURE_ROADS_H

#include "figure/fit.h"
#include "figure/geometry.h"

/* The land of a silhouette, and the look's floor on the roads if it has one. */
void roads_paint_ground(Page *page, const Geometry *geometry, const Fit *fit, const Look *look);
void roads_paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look);

#endif
