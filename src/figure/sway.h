/* Bends a maze's walls as if they were seen through water. Neighbours bend alike, so corridors
 * keep nearly their width. A true outline stays where it is. */
#ifndef FIGURE_SWAY_H
#define FIGURE_SWAY_H

#include "figure/geometry.h"

/* The walls must have knots. False when out of memory. */
bool sway_walls(Geometry *geometry, Sway sway);

#endif
