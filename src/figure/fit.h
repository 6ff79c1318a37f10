/* How large a maze comes out in a frame. Planning and drawing both ask here, so they agree. */
#ifndef FIGURE_FIT_H
#define FIGURE_FIT_H

#include "maze/recipe.h"
#include "page/look.h"

typedef struct {
    Box frame;
    Box bounds;      /* of the walls' centre lines */
    double scale;    /* points to a grid unit */
    double wall;     /* the width of a wall's line */
    double rim;      /* and of the rim's, which is bolder round a silhouette */
    double inset;    /* of a woven maze's corridors from its cells' edges; else 0 */
    double corridor; /* clear width */
    double marker;   /* the room for a marker outside a door */
} Fit;

/* `extent` is the size of the recipe's grid. */
Fit fit_maze(const Recipe *recipe, Point extent, Box frame, const Look *look);

/* The same, by the extent that can be told without building the grid. */
Fit fit_recipe(const Recipe *recipe, Box frame, const Look *look);

/* The part of a frame that the walls may take, once the markers have their room. */
Box fit_room(const Recipe *recipe, Box frame, const Look *look);

/* Whether the walls are no wider than the gaps between them. */
bool fit_is_clear(const Fit *fit);

/* The error for a fit that is not clear. `mend` is what else to try than a thinner wall. */
bool fit_refuse(const Fit *fit, const Look *look, const char *mend, Error *error);

static inline Point fit_point(const Fit *fit, Point in_grid)
{
    return point_along((Point){fit->bounds.x, fit->bounds.y}, in_grid, fit->scale);
}

#endif
