/* How large a maze can be once its markers have their room. */
#ifndef FIGURE_MARKER_ROOM_H
#define FIGURE_MARKER_ROOM_H

#include "figure/markers.h"

/* The part of the fit's frame that the walls may take, if the markers of their real doors and
 * their labels are to have room. */
Box markers_room(const Geometry *geometry, const Fit *fit, const Look *look,
                 TextMeasurer *measurer);

#endif
