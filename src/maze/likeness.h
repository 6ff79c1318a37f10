/* Which cells and walls of a grid a symmetry carries onto which. */
#ifndef MAZE_LIKENESS_H
#define MAZE_LIKENESS_H

#include "maze/recipe.h"

enum { LONGEST_ORBIT = 3 };

/* Each holds the image, or GRID_NONE: for the rim, and where a silhouette is a little lopsided.
 * Following images leads back to the beginning. */
typedef struct {
    uint32_t *cells, *walls;
} Likeness;

/* Refuses a grid that lacks the symmetry. Clear the likeness either way. */
bool likeness_find(const Grid *grid, Symmetry symmetry, Likeness *likeness, Error *error);
void likeness_clear(Likeness *likeness);

/* Refuses a silhouette that lacks the symmetry at any size. */
bool likeness_check_mask(const Mask *mask, Symmetry symmetry, Error *error);

/* Lists a wall and its images, if it has any, and returns how many they are. */
unsigned likeness_orbit(const Likeness *likeness, uint32_t wall, uint32_t orbit[LONGEST_ORBIT]);

/* Joins the sets of the cells beside each wall of an orbit, unless that would close a loop. */
bool likeness_join(const Grid *grid, uint32_t *sets, const uint32_t *orbit, size_t count);

#endif
