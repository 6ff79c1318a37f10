/* It is arranged at one size, and then scaled to its stage. */
#include "cover/showpiece.h"

#include "cover/badge.h"
#include "cover/pose.h"
#include "figure/chains.h"
#include "figure/trail.h"
#include "figure/walls.h"

static const double SPAN = 400, WALL = 6.5, BORDER = 11; /* points, before it is scaled */
static const Color TRAIL_COLOR = 0xf5202a;

static const Color rainbow[] = {0xfffbd6, 0xfff07a, 0xffdd2e, 0xffb238,
                                0xff96b4, 0xd9b3ff, 0x8cf0ff, 0xa8ff6b};

enum { BANDS = G_N_ELEMENTS(rainbow), MAZES_TRIED = 12, THINGS_TO_COLLECT = 3 };

static bool place(const Cover *cover, const Maze *maze, Figure *figure, Error *error)
{
    const Look look = {
        .drawing = DRAWING_ROUNDED, .wall = WALL, .wall_color = cover->palette.shade};
    return figure_place(figure, maze, (Box){0, 0, SPAN, SPAN}, &look, NULL, error);
}

static bool find_pose(const Cover *cover, Box stage, GridCache *grids, Pose *pose, Error *error)
{
    const Picture *const pictures[] = {cover->look.art.start, cover->look.art.finish};
    Maze *maze = maze_create(&cover->showpiece, grids, error);
    Figure figure;
    const bool placed = maze && place(cover, maze, &figure, error);
    if (placed) {
        *pose = pose_choose(&figure, pictures, BORDER, (Point){stage.width, stage.height});
        figure_clear(&figure);
    }
    maze_destroy(maze);
    return placed;
}

/* One way joins any two cells, so the doors can be anywhere. */
static void move_doors(Maze *maze, const uint32_t doors[2])
{
    maze->open[maze->start_door] = false;
    if (maze->goal_door != GRID_NONE)
        maze->open[maze->goal_door] = false;
    maze->open[doors[0]] = maze->open[doors[1]] = true;
    maze->start_door = doors[0];
    maze->goal_door = doors[1];
    maze->start = maze->grid->walls[doors[0]].cells[0];
    maze->goal = maze->grid->walls[doors[1]].cells[0];
}

/* The doors are close together, so of several mazes this is the one with the longest way round. */
static bool choose_maze(Recipe recipe, const Pose *pose, GridCache *grids, Maze **best,
                        Route *longest, Error *error)
{
    for (uint32_t i = 0; i < MAZES_TRIED; i++, recipe.seed = recipe.seed / 2 + i) {
        Maze *maze = maze_create(&recipe, grids, error);
        Route route = {0};
        if (maze)
            move_doors(maze, pose->doors);
        const bool found = maze && route_find(maze, maze->start, maze->goal, &route, error);
        const bool is_better = route.length > longest->length;
        maze_destroy(is_better ? *best : maze);
        route_clear(is_better ? longest : &route);
        if (!found)
            return false;
        *best = is_better ? maze : *best;
        *longest = is_better ? route : *longest;
    }
    return true;
}

/* The maze's shape with a border, like a sticker. */
static void draw_plate(Page *page, const Figure *figure, Color color, Point shift)
{
    page_begin_group(page, transform_move(shift));
    chains_add_edge(page, &figure->geometry, &figure->fit);
    page_fill_and_stroke(page, color, (Pen){color, .width = 2 * BORDER});
    page_end_group(page);
}

/* Bands of colour spread out from the middle. Before a scene they are a quieter glow. */
static void draw_floor(const Cover *cover, Page *page, const Figure *figure)
{
    const Box bounds = figure->fit.bounds;
    const bool is_round = figure->geometry.grid->spec.tiling->is_round;
    const int count = is_round ? (int)cover->showpiece.grid.size.columns : BANDS;
    const double reach = is_round ? bounds.width / 2 : hypot(bounds.width, bounds.height) / 2;
    page_begin_group(page, TRANSFORM_NONE);
    chains_add_edge(page, &figure->geometry, &figure->fit);
    page_clip(page);
    for (int band = count - 1; band >= 0; band--) {
        const double share = (double)band / (count - 1);
        page_circle(page, box_centre(bounds), reach * (band + 1) / count);
        page_fill(page, cover->backdrop
                            ? color_mix(COLOR_WHITE, cover->palette.accent, 0.08 + 0.5 * share)
                            : rainbow[lround(share * (BANDS - 1))]);
    }
    page_end_group(page);
}

/* The trail stops short, for the buyer to finish by eye. */
static void draw_route(const Cover *cover, Page *page, const Figure *figure, const Route *route)
{
    const Route walked = {route->cells, MAX(1, route->length * 2 / 5)};
    const double corridor = figure->fit.corridor;
    trail_paint(page, &figure->geometry, &walked, &figure->fit,
                (Pen){COLOR_WHITE, .width = 0.62 * corridor});
    trail_paint(page, &figure->geometry, &walked, &figure->fit,
                (Pen){TRAIL_COLOR, .width = 0.38 * corridor});
    for (uint32_t i = 1; cover->look.art.collect && i <= THINGS_TO_COLLECT; i++) {
        const uint32_t ahead = (route->length - walked.length) * i / (THINGS_TO_COLLECT + 1);
        const Disc room = figure_cell(figure, route->cells[walked.length + ahead]);
        page_picture(page, cover->look.art.collect,
                     box_around(room.centre, M_SQRT2 * room.radius, M_SQRT2 * room.radius),
                     look_placing(&cover->look));
    }
}

static void draw_scene(const Cover *cover, Page *page, const Figure *figure, const Pose *pose,
                       const Route *route)
{
    draw_plate(page, figure, cover->palette.shade, point_scale((Point){0.6, 1}, 0.6 * BORDER));
    draw_plate(page, figure, COLOR_WHITE, (Point){0, 0});
    draw_floor(cover, page, figure);
    draw_route(cover, page, figure, route);
    walls_paint(page, &figure->geometry, &figure->fit, &figure->look);
    page_picture(page, cover->look.art.start, pose->pictures[0], look_placing(&cover->look));
    page_picture(page, cover->look.art.finish, pose->pictures[1], look_placing(&cover->look));
}

bool cover_draw_showpiece(const Cover *cover, Box stage, GridCache *grids, Page *page, Error *error)
{
    Pose pose;
    Figure figure;
    Maze *maze = NULL;
    Route route = {0};
    const bool placed = find_pose(cover, stage, grids, &pose, error) &&
                        choose_maze(cover->showpiece, &pose, grids, &maze, &route, error) &&
                        place(cover, maze, &figure, error);
    if (placed) {
        const Box all = pose.bounds;
        const double scale = fmin(stage.width / all.width, stage.height / all.height);
        const Transform onto_stage = transform_between(
            all, box_around(box_centre(stage), all.width * scale, all.height * scale));
        page_begin_group(page, onto_stage);
        draw_scene(cover, page, &figure, &pose, &route);
        page_end_group(page);
        cover_draw_badge(cover, page, transform_box(onto_stage, pose.badge));
        figure_clear(&figure);
    }
    route_clear(&route);
    maze_destroy(maze);
    return placed;
}
