/* Fits a silhouette's walls to its true outline. The maze is unchanged: the rim's posts move onto
 * the outline, the posts within follow them, and whatever is then pinched is pushed apart. */
#ifndef FIGURE_OUTLINE_H
#define FIGURE_OUTLINE_H

#include "figure/geometry.h"

/* Gives a plain geometry its knots, and tries to keep every passage `opening` wide.
 * False when out of memory. */
bool outline_fit(Geometry *geometry, double opening);

#endif
