/* Lays a maze's lanes as a road builder would: each curve as gentle as the room allows.
 *
 * A lane is a row of pegs, one at each gate and one halfway between. A peg may slide sideways as
 * far as it stays clear of the walls' places, and all slide until the lanes turn least sharply.
 */
#ifndef FIGURE_FAIRING_H
#define FIGURE_FAIRING_H

#include "figure/geometry.h"

/* Gives the geometry its table of lanes. False when out of memory. */
bool fairing_lay(Geometry *geometry, double clearance);

#endif
