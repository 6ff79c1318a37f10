/* One maze in its frame. It is placed first, so that a caller can ask where things are, and then
 * painted in the look's drawing with its markers and, if wanted, its answer. */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/collectibles.h"
#include "figure/markers.h"

typedef struct {
    Look look;
    Geometry geometry;
    Fit fit;           /* its corridor is the narrowest that is printed */
    Marker markers[2]; /* the start's and the goal's */
    Collectibles collectibles;
    Box words; /* where the caller will write in the frame, which scenery keeps off; or empty */
} Figure;

/* Makes the maze as large as `frame` allows, with all ink inside. Walls that would be wider than
 * the gaps between them are refused. The maze must outlive the figure. With no measurer there are
 * no labels. Needs figure_clear() if it succeeds. */
bool figure_place(Figure *figure, const Maze *maze, Box frame, const Look *look,
                  TextMeasurer *measurer, Error *error);
void figure_clear(Figure *figure);

bool figure_paint(Page *page, const Figure *figure, bool answer, Error *error);

/* The clear room on the page for a label or a picture in a cell. */
Disc figure_cell(const Figure *figure, uint32_t cell);

/* Whether a box is off the maze, its markers and their labels. */
bool figure_is_clear(const Figure *figure, Box box);

/* Whether the walls curve, so that the corridor may be narrower than fit_recipe() says. */
bool figure_is_curved(const Recipe *recipe, const Look *look);

/* The narrowest corridor that a recipe's maze would have, in points. */
bool figure_measure(const Recipe *recipe, GridCache *grids, Box frame, const Look *look,
                    double *corridor, Error *error);

/* Places and paints, and says where in `fit`. */
bool figure_draw(Page *page, const Maze *maze, bool answer, Box frame, const Look *look, Fit *fit,
                 Error *error);

/* The same for a maze that is built only to be drawn. */
bool figure_draw_recipe(Page *page, const Recipe *recipe, GridCache *grids, bool answer, Box frame,
                        const Look *look, Error *error);

#endif
