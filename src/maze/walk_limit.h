/* Keeps the styles that walk at random from grids on which they would seem to hang. It holds only
 * when a maze is chosen: a code that was once printed is always built. */
#ifndef MAZE_WALK_LIMIT_H
#define MAZE_WALK_LIMIT_H

#include "maze/recipe.h"

/* How many mazes of this style and grid can be made in a few seconds; UINT32_MAX if any number. */
bool walk_limit_count(const Style *style, const Grid *grid, uint32_t *mazes, Error *error);

/* Always false. */
bool walk_limit_refuse(const Style *style, Error *error);

#endif
