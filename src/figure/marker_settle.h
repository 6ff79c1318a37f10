/* Large characters and their maze, each giving the other what room it can. */
#ifndef FIGURE_MARKER_SETTLE_H
#define FIGURE_MARKER_SETTLE_H

#include "figure/markers.h"

/* markers_place(), but it may move and resize the fit, within what fit_recipe() vouches for. */
void markers_settle(Marker markers[2], const Geometry *geometry, Fit *fit, const Look *look,
                    TextMeasurer *measurer);

#endif
