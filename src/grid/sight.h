/* Lines of sight in a cell whose walls bend. A route goes from the middle of one opening to the
 * cell's centre and on to the next, so the centre must see them all. */
#ifndef GRID_SIGHT_H
#define GRID_SIGHT_H

#include "grid/grid.h"

/* Routes keep at least this far from every wall. */
enum { LEAST_SIGHT = SPOT_UNIT / 5 };

/* Sets a cell's centre. False if no place in it has a clear line to every inner wall. */
bool sight_place_centre(Grid *grid, uint32_t cell);

/* Whether the way from this side to an inner one is anywhere narrower than a corridor. From an
 * inner side, only those that the cell lists after it count. */
bool sight_is_pinched(const Grid *grid, uint32_t cell, uint32_t wall);

/* False of a border wall that is a whole ear, say, or lies in a nook. True in grids with no bends.
 */
bool sight_suits_door(const Grid *grid, uint32_t wall);

#endif
