/* How large a maze comes out in a frame. Planning and drawing both ask here, so they agree. */
#ifndef FIGURE_FIT_H
#define FIGURE_FIT_H

#include "figure/geometry.h"
#include "maze/recipe.h"
#include "page/look.h"

typedef struct {
    Box frame;
    Box bounds;      /* of the walls' centre lines */
    double scale;    /* points to a grid unit */
    double wall;     /* the width of a wall's line */
    double rim;      /* and of the rim's, which is bolder round a silhouette */
    double inset;    /* of a woven maze's corridors from its cells' edges; else 0 */
    double road;     /* the clear width of a road; 0 among walls */
    double porch;    /* how far a road runs on outside a door */
    double corridor; /* the least clear width */
    double marker;   /* the room for a marker outside a door */
    double grain;    /* that the places of lines are rounded to, or 0 */
} Fit;

/* Of the centre cell's radius, that of the plaza which roads make there. */
#define FIT_PLAZA_SHARE 0.72

/* Of a marker's room, the side of its box. */
#define FIT_MARKER_SHARE 0.88

/* Walls of this extent, with this least opening between them, in `room` of the frame. */
Fit fit_within(const Recipe *recipe, Point extent, double opening, Box room, Box frame,
               const Look *look);

/* The same in as much of the frame as is left if its doors may be anywhere. */
Fit fit_any_doors(const Recipe *recipe, Point extent, double opening, Box frame, const Look *look);

/* Gives any roads a corridor at least this wide, if the opening allows. */
void fit_widen_road(Fit *fit, double opening, double width);

/* What a maze will at least have, wherever its doors are, with a stepped outline. `extent` is the
 * size of the recipe's grid. */
Fit fit_maze(const Recipe *recipe, Point extent, Box frame, const Look *look);

/* The same, by the extent that can be told without building the grid. */
Fit fit_recipe(const Recipe *recipe, Box frame, const Look *look);

/* The same fit at another scale, with its walls at 0,0. */
Fit fit_scaled(const Fit *fit, double scale);

/* The whole drawing at a share of its size, round the same middle. Its lines keep their width. */
Fit fit_resized(const Fit *fit, double share);

/* Thousands of short, straight walls are written sooner with round numbers. This gives the fit a
 * grain too fine to show beside its walls, if its corridor can spare that much. */
void fit_round_places(Fit *fit, double least_corridor);

/* How far ink reaches beyond the bounds, porches and markers aside. */
double fit_overhang(const Fit *fit);

/* Between the centre lines of most walls, in grid units. */
double fit_usual_opening(const Tiling *tiling);

/* The opening, in grid units, that leaves a corridor this wide. */
double fit_opening_for(const Fit *fit, double corridor);

/* The part of a cell's room that is clear of ink, on the page. */
Disc fit_cell(const Fit *fit, const Geometry *geometry, uint32_t cell);

/* Whether the walls are no wider than the gaps between them. */
bool fit_is_clear(const Fit *fit);

/* The error for a fit that is not clear. `mend` is what else to try than a thinner wall. */
bool fit_refuse(const Fit *fit, const Look *look, const char *mend, Error *error);

static inline Point fit_point(const Fit *fit, Point in_grid)
{
    return point_along((Point){fit->bounds.x, fit->bounds.y}, in_grid, fit->scale);
}

#endif
