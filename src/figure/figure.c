#include "figure/figure.h"

#include "figure/markers.h"
#include "figure/trail.h"
#include "figure/walls.h"

/* Corridors, in points. An answer needs no help when they are roomy, and all of it when narrow. */
static const double ROOMY = 9, NARROW = 4, FINE = 3;
static const double FINE_WOVEN = 7; /* for a woven wall is as broad and as grey as the line */

static double lighten(double wall, double need, const Look *look)
{
    return look->wall > 0 ? wall : fmax(wall * (1 - 0.4 * need), look->thinnest_line);
}

/* A grey line gets lost among close black walls. So it grows bolder as they grow lighter, and
 * where that is not enough the two swap colours. */
static Pen make_way_for_answer(Fit *fit, Look *look)
{
    const double corridor = fit->corridor;
    const double need = CLAMP((ROOMY - corridor) / (ROOMY - NARROW), 0, 1);
    const double usual = fmin(corridor * 0.4, fmax(fit->wall * 1.5, sqrt(corridor)));
    const double bold = usual + need * (corridor * 0.6 - usual);
    const bool is_lost = corridor < (fit->inset > 0 ? FINE_WOVEN : FINE) ||
                         (corridor < NARROW && bold < 3 * lighten(fit->wall, need, look));
    if (is_lost && !look->keeps_colors) {
        const Pen pen = look_pen(look, look->wall_color, corridor / 2);
        look->wall_color = look->answer_color;
        return pen;
    }
    fit->wall = lighten(fit->wall, need, look);
    fit->rim = lighten(fit->rim, need, look);
    return look_pen(look, look->answer_color, bold);
}

static bool draw_answered(Page *page, const Maze *maze, Fit fit, Look look, Error *error)
{
    Route route;
    if (!route_find(maze, maze->start, maze->goal, &route, error))
        return false;
    const Pen pen = make_way_for_answer(&fit, &look);
    walls_draw(page, maze, &fit, &look);
    trail_draw(page, maze, &route, &fit, pen);
    route_clear(&route);
    return true;
}

static void draw_unanswered(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    walls_draw(page, maze, fit, look);
    if (page->narrowest_corridor == 0 || fit->corridor < page->narrowest_corridor)
        page->narrowest_corridor = fit->corridor;
}

bool figure_draw(Page *page, const Maze *maze, bool answer, Box frame, const Look *look, Fit *fit,
                 Error *error)
{
    *fit = fit_maze(&maze->recipe, (Point){maze->grid->width, maze->grid->height}, frame, look);
    if (!fit_is_clear(fit))
        return fit_refuse(fit, look, "a smaller maze or more room for it", error);

    if (!answer)
        draw_unanswered(page, maze, fit, look);
    else if (!draw_answered(page, maze, *fit, *look, error))
        return false;
    markers_draw(page, maze, fit, look);
    return true;
}

bool figure_draw_recipe(Page *page, const Recipe *recipe, GridCache *grids, bool answer, Box frame,
                        const Look *look, Error *error)
{
    Fit fit;
    Maze *maze = maze_create(recipe, grids, error);
    const bool drawn = maze && figure_draw(page, maze, answer, frame, look, &fit, error);
    maze_destroy(maze);
    return drawn;
}
