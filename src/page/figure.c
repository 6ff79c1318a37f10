#include "page/figure.h"

#include "page/markers.h"
#include "page/trail.h"
#include "page/walls.h"

/* Bolder than the walls, so that it stands out in grey, and well clear of them. */
static Pen answer_pen(const Fit *fit, const Look *look)
{
    const double width = fmin(fit->corridor * 0.4, fmax(fit->wall * 1.5, sqrt(fit->corridor)));
    return look_pen(look, look->answer_color, width);
}

bool figure_draw(Page *page, const Maze *maze, bool answer, Box frame, const Look *look, Fit *fit,
                 Error *error)
{
    *fit = fit_maze(&maze->recipe, (Point){maze->grid->width, maze->grid->height}, frame, look);
    if (!fit_check(fit, look, error))
        return false;

    walls_draw(page, maze, fit, look);
    if (answer) {
        Route route;
        if (!route_find(maze, maze->start, maze->goal, &route, error))
            return false;
        trail_draw(page, maze, &route, fit, answer_pen(fit, look));
        route_clear(&route);
    } else if (page->narrowest_corridor == 0 || fit->corridor < page->narrowest_corridor) {
        page->narrowest_corridor = fit->corridor;
    }
    markers_draw(page, maze, fit, look);
    return true;
}

bool figure_draw_recipe(Page *page, const Recipe *recipe, Workshop *workshop, bool answer,
                        Box frame, const Look *look, Error *error)
{
    Fit fit;
    Maze *maze = maze_create(recipe, workshop, error);
    const bool drawn = maze && figure_draw(page, maze, answer, frame, look, &fit, error);
    maze_destroy(maze);
    return drawn;
}
