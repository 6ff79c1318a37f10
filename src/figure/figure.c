#include "figure/figure.h"

#include "base/stop.h"
#include "figure/cell_text.h"
#include "figure/drawing.h"
#include "figure/fairing.h"
#include "figure/lesson_paint.h"
#include "figure/marker_paint.h"
#include "figure/marker_room.h"
#include "figure/marker_settle.h"
#include "figure/scenery.h"
#include "figure/secret_paint.h"
#include "figure/trail.h"

/* Of the plain drawing's corridor: what any other must keep. */
static const double LEAST_SHARE = 0.61;

/* Of the grid's narrowest opening: what a smooth outline tries to keep, among walls and roads. */
static const double SMOOTH_OPENING = 0.76, SMOOTH_ROAD_OPENING = 0.88;

enum { MOST_CURVED_CELLS = 1000 };

/* Of a cell. Straight roads are wide, so as not to be taken for the gaps between them. */
static const double STRAIGHT_ROAD = 0.65;

static const double SOFT_CORNERS = 0.4;      /* the rounding of organic walls, in any drawing */
static const double SMALLEST_CHARACTER = 20; /* points */
static const double ROUNDING = 1e-5;

/* What is given up, step by step, until the corridors are wide enough. */
static const struct {
    bool smooth;
    double margin; /* on the opening that the outline is asked for */
    double sway;
} retreats[] = {
    {true, 1.03, 1}, {true, 1.1, 0.5}, {true, 1.06, 0}, {true, 1.16, 0},
    {false, 0, 1},   {false, 0, 0.5},  {false, 0, 0},
};

static bool wants_smooth(const GridSpec *spec, const Look *look)
{
    const Mask *mask = spec->mask;
    if (!mask || spec->tiling->build)
        return false;
    return look->outline == OUTLINE_SUITED ? !mask->is_typed : look->outline == OUTLINE_SMOOTH;
}

/* The markers may take the room that their own doors need, or that which any door might. */
static Fit fit_geometry(const Geometry *geometry, Box frame, const Look *look,
                        TextMeasurer *measurer)
{
    const Recipe *recipe = &geometry->maze->recipe;
    const Fit any = fit_any_doors(recipe, geometry->extent, geometry->narrowest, frame, look);
    if (any.marker == 0 && any.porch == 0)
        return any;
    const Box room = markers_room(geometry, &any, look, measurer);
    const Fit own = fit_within(recipe, geometry->extent, geometry->narrowest, room, frame, look);
    return own.scale > any.scale ? own : any;
}

/* In points. A look's corridor counts only where the maze could have it: not in a small answer. */
static double least_corridor(const Maze *maze, Box frame, const Look *look)
{
    const Point extent = {maze->grid->width, maze->grid->height};
    Look lines = *look;
    lines.drawing = DRAWING_LINES;
    const Geometry grid = geometry_plain(maze);
    const double plain = fit_geometry(&grid, frame, &lines, NULL).corridor;
    const Fit stepped = fit_maze(&maze->recipe, extent, frame, look);
    const double promised = look->corridor <= stepped.corridor + ROUNDING ? look->corridor : 0;
    return fmax(fmax(LEAST_SHARE * plain, promised), stepped.wall);
}

/* A curve in every cell is slow to write, and a fine square maze can do without. But straight roads
 * have no bridges, and hide the ground and a goal's halo. */
static bool is_angular(const Recipe *recipe, const Look *look)
{
    const GridSpec *grid = &recipe->grid;
    const Drawing *drawing = look_drawing(look);
    if (grid->tiling != &tiling_square || grid->mask || drawing->sway.height == 0 ||
        grid_spec_cells(grid) <= MOST_CURVED_CELLS)
        return false;
    const bool has_halo = recipe->doors == DOORS_CENTRE;
    return drawing->road == 0 || !(recipe->weave || look->has_any_ground || has_halo);
}

static Shaping shaping_for(const Figure *figure, const Maze *maze, size_t retreat, double least)
{
    const Grid *grid = maze->grid;
    const Drawing *drawing = look_drawing(&figure->look);
    if (is_angular(&maze->recipe, &figure->look))
        return (Shaping){
            .sway = {drawing->fine_sway.height * retreats[retreat].sway, drawing->fine_sway.length},
            .is_angular = true,
        };

    const double corridor = fit_usual_opening(grid->spec.tiling);
    const double usual = corridor * (drawing->road > 0 ? SMOOTH_ROAD_OPENING : SMOOTH_OPENING);
    const double needed = fit_opening_for(&figure->fit, least) * retreats[retreat].margin;
    const bool smooth = retreats[retreat].smooth;
    const bool is_curved = grid->arcs || grid->spec.mask || grid->bends; /* enough for roads */
    const double sway = drawing->road > 0 && is_curved ? 0 : retreats[retreat].sway;

    /* A staircase that could not be made smooth at least loses its corners. */
    const bool softens = grid->bends || (!smooth && wants_smooth(&grid->spec, &figure->look));
    return (Shaping){
        .smooth = smooth,
        .opening = fmax(needed, usual * retreats[retreat].margin),
        .sway = {drawing->sway.height * sway * sqrt(corridor),
                 drawing->sway.length * sqrt(corridor)},
        .rounding = fmax(drawing->rounding, softens ? SOFT_CORNERS : 0),
    };
}

static bool shape_and_fit(Figure *figure, const Maze *maze, Box frame, TextMeasurer *measurer)
{
    const Look *look = &figure->look;
    const double least = least_corridor(maze, frame, look);
    const bool smooth = wants_smooth(&maze->grid->spec, look);
    const Fit planned = fit_recipe(&maze->recipe, frame, look);
    figure->fit = planned;
    for (size_t i = 0; i < G_N_ELEMENTS(retreats); i++) {
        if (retreats[i].smooth && (!smooth || figure->fit.scale == 0))
            continue;
        geometry_clear(&figure->geometry);
        if (stop_wanted_after(maze->grid->cell_count) ||
            !geometry_shape(&figure->geometry, maze, shaping_for(figure, maze, i, least)))
            return false;
        figure->fit = fit_geometry(&figure->geometry, frame, look, measurer);
        const double straight = figure->geometry.is_angular ? STRAIGHT_ROAD * figure->fit.scale : 0;
        fit_widen_road(&figure->fit, figure->geometry.narrowest, fmax(least, straight));
        if (figure->fit.corridor >= least - ROUNDING && fit_is_clear(&figure->fit))
            break;
    }
    if (figure->geometry.is_angular && figure->fit.road == 0)
        fit_round_places(&figure->fit, fmax(least, planned.corridor));
    return true;
}

static bool lay_roads(Figure *figure)
{
    const Fit *fit = &figure->fit;
    const double verge = fmax(1.5 * fit->wall, 0.14 * fit->road);
    return fit->road <= 0 || figure->geometry.is_angular ||
           fairing_lay(&figure->geometry, ((fit->road + fit->wall) / 2 + verge) / fit->scale);
}

/* A theme's characters give way to a lesson's labels. */
static void make_way_for_labels(Figure *figure, Box frame, TextMeasurer *measurer)
{
    Look *look = &figure->look;
    while (measurer && look->marker_size > SMALLEST_CHARACTER &&
           !lesson_is_readable(figure, measurer)) {
        look->marker_size *= 0.8;
        figure->fit = fit_geometry(&figure->geometry, frame, look, measurer);
    }
}

bool figure_place(Figure *figure, const Maze *maze, Box frame, const Look *look,
                  TextMeasurer *measurer, Error *error)
{
    *figure = (Figure){.look = *look};
    if (maze->recipe.lesson.kind)
        figure->look.drawing = DRAWING_LINES; /* which leaves its cells where they are */
    if (!shape_and_fit(figure, maze, frame, measurer) || !lay_roads(figure)) {
        figure_clear(figure);
        return error_gave_up(error);
    }
    if (!fit_is_clear(&figure->fit)) {
        figure_clear(figure);
        return fit_refuse(&figure->fit, look, "a smaller maze or more room for it", error);
    }
    if (maze->recipe.lesson.kind)
        make_way_for_labels(figure, frame, measurer);
    markers_settle(figure->markers, &figure->geometry, &figure->fit, &figure->look, measurer);
    if (collectibles_place(&figure->collectibles, &figure->geometry, &figure->fit, look, error))
        return true;
    figure_clear(figure);
    return false;
}

void figure_clear(Figure *figure)
{
    geometry_clear(&figure->geometry);
}

Disc figure_cell(const Figure *figure, uint32_t cell)
{
    return fit_cell(&figure->fit, &figure->geometry, cell);
}

bool figure_is_clear(const Figure *figure, Box box)
{
    return !lesson_spreads(&figure->geometry.maze->recipe) &&
           markers_leave_clear(figure->markers, &figure->geometry, &figure->fit, box);
}

/* Corridors, in points. An answer needs no help when they are roomy, and all of it when narrow. */
static const double ROOMY = 9, NARROW = 4;

static double lighten(double wall, double need, const Look *look)
{
    return look->wall > 0 ? wall : fmax(wall * (1 - 0.4 * need), look->thinnest_line);
}

/* A grey line gets lost among close black walls. So an answer takes the walls' colour and they
 * take its own, at every size, so that a page of answers has one scheme. Colours that were chosen
 * stay, and there the line grows bolder as the walls grow lighter. */
static Pen make_way_for_answer(Fit *fit, Look *look)
{
    const double corridor = fit->corridor;
    const double need = CLAMP((ROOMY - corridor) / (ROOMY - NARROW), 0, 1);
    const double usual = fmin(corridor * 0.4, fmax(fit->wall * 1.5, sqrt(corridor)));
    if (!look->keeps_colors) {
        const Pen pen = look_pen(look, look->wall_color, usual + need * (corridor / 2 - usual));
        look->wall_color = look->answer_color;
        return pen;
    }
    fit->wall = lighten(fit->wall, need, look);
    fit->rim = lighten(fit->rim, need, look);
    return look_pen(look, look->answer_color, usual + need * (corridor * 0.6 - usual));
}

static Pen tracing_pen(const Fit *fit, const Look *look)
{
    Pen pen = look_pen(look, look->answer_color, fmin(1.7 * fit->wall, fit->corridor / 3));
    pen.dash = (Dash){.off = 2.6 * pen.width, .offset = 1.3 * pen.width};
    return pen;
}

bool figure_paint(Page *page, const Figure *figure, bool answer, Error *error)
{
    const Geometry *geometry = &figure->geometry;
    const Maze *maze = geometry->maze;
    if (maze->recipe.lesson.kind)
        return lesson_paint(page, figure, answer, error);
    const Drawing *drawing = look_drawing(&figure->look);
    Route route = {0};
    if ((answer || drawing->shows_route) &&
        !route_find(maze, maze->start, maze->goal, &route, error))
        return false;

    Fit fit = figure->fit;
    Look look = figure->look;
    const bool shows_secret = answer && maze->recipe.secret.kind;
    const Pen pen = answer ? make_way_for_answer(&fit, &look) : tracing_pen(&fit, &look);
    drawing->paint_ground(page, geometry, &fit, &look);
    markers_paint_ground(page, figure->markers, &figure->look);
    if (shows_secret)
        secret_paint_answer(page, figure, &route);
    else
        drawing->paint(page, geometry, &fit, &look);
    if (route.cells && !shows_secret)
        trail_paint(page, geometry, &route, &fit, pen);
    if (maze->labels && (!answer || cell_text_is_printable(figure, page->measurer)))
        cell_text_paint(page, figure);
    markers_paint(page, figure->markers, &figure->look);
    if (!answer) {
        collectibles_paint(page, &figure->collectibles, &figure->look);
        scenery_paint(page, figure);
    }
    route_clear(&route);

    if (!answer && (page->narrowest_corridor == 0 || fit.corridor < page->narrowest_corridor))
        page->narrowest_corridor = fit.corridor;
    return !stop_has_come() || error_cancelled(error);
}

bool figure_is_curved(const Recipe *recipe, const Look *look)
{
    return wants_smooth(&recipe->grid, look) ||
           (look_drawing(look)->sway.height > 0 && !is_angular(recipe, look));
}

bool figure_measure(const Recipe *recipe, GridCache *grids, Box frame, const Look *look,
                    double *corridor, Error *error)
{
    Maze *maze = maze_create(recipe, grids, error);
    if (!maze)
        return false;
    Figure figure = {.look = *look};
    const bool shaped = shape_and_fit(&figure, maze, frame, NULL);
    *corridor = figure.fit.corridor;
    figure_clear(&figure);
    maze_destroy(maze);
    return shaped || error_gave_up(error);
}

bool figure_draw(Page *page, const Maze *maze, bool answer, Box frame, const Look *look, Fit *fit,
                 Error *error)
{
    Figure figure;
    if (!figure_place(&figure, maze, frame, look, page->measurer, error))
        return false;
    const bool painted = figure_paint(page, &figure, answer, error);
    *fit = figure.fit;
    figure_clear(&figure);
    return painted;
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
