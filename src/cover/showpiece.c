/* The maze is drawn upright and then turned, so that its entrance faces the hamster. */
#include "cover/showpiece.h"

#include "cover/badge.h"
#include "figure/art.h"
#include "figure/trail.h"
#include "figure/walls.h"

static const Color rainbow[] = {0xfffbd6, 0xfff07a, 0xffdd2e, 0xffb238,
                                0xff96b4, 0xd9b3ff, 0x8cf0ff, 0xa8ff6b};

/* Sizes are in widths of the maze. */
static const double HAMSTER = 0.36, FLAG = 0.25, BADGE = 0.36, BORDER = 0.028;

/* Which way from the maze's centre its entrance and the badge lie. */
typedef struct {
    double entrance, badge;
} Pose;

static const Pose round_pose = {0.775 * M_PI, -0.25 * M_PI};
static const Pose wide_pose = {0.775 * M_PI, 0.23 * M_PI};
static const Pose tall_pose = {-0.765 * M_PI, -0.28 * M_PI};
static const double TRAIL_ENDS = 0.5; /* this near the goal, where the start is 1 */

typedef struct {
    const Cover *cover;
    const Maze *maze;
    Page *page;
    Fit fit; /* of the upright maze */
    Pose pose;
    double turn, span;
    Box hamster, flag, badge;
} Scene;

/* Where a point of the grid lands once the maze is turned. */
static Point place(const Scene *scene, Point in_grid)
{
    const Point centre = box_centre(scene->fit.bounds);
    const Point upright = point_subtract(fit_point(&scene->fit, in_grid), centre);
    return point_add(centre, point_rotate(upright, scene->turn));
}

static Point outside_door(const Scene *scene, uint32_t door, double distance)
{
    const Grid *grid = scene->maze->grid;
    const Point middle = place(scene, grid_wall_middle(grid, door));
    const Point within = place(scene, grid_centre(grid, grid->walls[door].cells[0]));
    return point_along(middle, point_unit(point_subtract(middle, within)), distance * scene->span);
}

/* The flag stands on the goal, or else just outside the way out. */
static Box place_flag(const Scene *scene)
{
    const Maze *maze = scene->maze;
    const double size = FLAG * scene->span;
    const Point foot = {0.21, 0.87}; /* of its pole, in the drawing */
    if (maze->goal_door != GRID_NONE)
        return box_around(outside_door(scene, maze->goal_door, FLAG * 0.52), size, size);
    const Point corner = point_along(place(scene, maze->grid->pole), foot, -size);
    return (Box){corner.x, corner.y, size, size};
}

/* The badge overlaps the maze's edge, and hides little of it. */
static Box place_badge(const Scene *scene)
{
    const Grid *grid = scene->maze->grid;
    const Point centre = box_centre(scene->fit.bounds), way = point_polar(1, scene->pose.badge);
    const double size = BADGE * scene->span;
    double edge = 0;
    for (uint32_t post = 0; post < grid->post_count; post++)
        edge =
            fmax(edge, point_dot(point_subtract(place(scene, grid_post(grid, post)), centre), way));
    const bool on_corner = grid->spec.tiling->is_own_rectangle || grid->spec.size.rows > 0;
    const double overhang = size * (on_corner ? 0.08 : 0.36);
    return box_around(point_along(centre, way, edge + overhang), size, size);
}

/* Puts the maze's centre at `centre`, with everything else round it, and returns their bounds. */
static Box arrange(Scene *scene, Pose pose, Point centre, double scale)
{
    const Maze *maze = scene->maze;
    const Grid *grid = maze->grid;
    const Point middle = {grid->width / 2, grid->height / 2};
    const Point door = point_subtract(grid_wall_middle(grid, maze->start_door), middle);
    const double span = scene->span = fmax(grid->width, grid->height) * scale;
    scene->pose = pose;
    scene->turn = point_turn(door, point_polar(1, pose.entrance));
    scene->fit = (Fit){.bounds = box_around(centre, grid->width * scale, grid->height * scale),
                       .scale = scale,
                       .wall = fmax(span * 0.0125, scene->cover->look.thinnest_line)};
    scene->hamster = box_around(outside_door(scene, maze->start_door, HAMSTER * 0.48),
                                HAMSTER * span, HAMSTER * span);
    scene->flag = place_flag(scene);
    scene->badge = place_badge(scene);

    Box bounds = box_union(box_union(scene->hamster, scene->flag), scene->badge);
    for (uint32_t post = 0; post < grid->post_count; post++)
        bounds = box_union(bounds, box_around(place(scene, grid_post(grid, post)),
                                              3 * BORDER * span, 3 * BORDER * span));
    return bounds;
}

/* As large as the stage allows. */
static void fill_stage(Scene *scene, Box stage)
{
    const Pose square_pose = stage.height > stage.width ? tall_pose : wide_pose;
    const Pose pose = scene->maze->grid->spec.tiling->is_round ? round_pose : square_pose;
    const Box bounds = arrange(scene, pose, (Point){0, 0}, 1);
    const double scale = fmin(stage.width / bounds.width, stage.height / bounds.height);
    arrange(scene, pose, point_along(box_centre(stage), box_centre(bounds), -scale), scale);
}

static void add_cell(const Scene *scene, uint32_t cell, Point shift)
{
    const Grid *grid = scene->maze->grid;
    const Point pole = point_add(place(scene, grid->pole), shift);
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t side = grid_sides(grid, cell)[i];
        const Wall *wall = &grid->walls[side];
        const bool forward = wall->cells[0] == cell;
        const Point from = point_add(place(scene, grid_post(grid, wall->posts[!forward])), shift);
        const Point to = point_add(place(scene, grid_post(grid, wall->posts[forward])), shift);
        if (i == 0)
            page_move(scene->page, from);
        if (grid_is_arc(grid, side))
            page_arc(scene->page, pole,
                     point_turn(point_subtract(from, pole), point_subtract(to, pole)));
        else
            page_line(scene->page, to);
    }
    page_close(scene->page);
}

/* The maze's shape with a border, like a sticker. */
static void draw_plate(const Scene *scene, Color color, Point shift)
{
    for (uint32_t cell = 0; cell < scene->maze->grid->cell_count; cell++)
        add_cell(scene, cell, shift);
    page_fill_and_stroke(scene->page, color,
                         look_pen(&scene->cover->look, color, 2 * BORDER * scene->span));
}

/* As the crow flies, where the start is 1. */
static double distance_from_goal(const Maze *maze, uint32_t cell)
{
    const Point goal = grid_centre(maze->grid, maze->goal);
    return point_distance(goal, grid_centre(maze->grid, cell)) /
           point_distance(goal, grid_centre(maze->grid, maze->start));
}

/* Bands of colour spread out from the goal. */
static void draw_floor(const Scene *scene)
{
    const Grid *grid = scene->maze->grid;
    const long last = G_N_ELEMENTS(rainbow) - 1;
    for (long band = 0; band <= last; band++) {
        for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
            const double share = distance_from_goal(scene->maze, cell);
            if (MIN(lround(share * (double)last), last) == band)
                add_cell(scene, cell, (Point){0, 0});
        }
        /* The stroke closes the hairline that a screen would show between two cells. */
        page_fill_and_stroke(scene->page, rainbow[band],
                             look_pen(&scene->cover->look, rainbow[band], 0));
    }
}

/* The trail stops short, for the buyer to finish by eye. */
static bool draw_walls_and_trail(const Scene *scene, Error *error)
{
    const Maze *maze = scene->maze;
    const Look *look = &scene->cover->look;
    const double corridor = scene->fit.scale * maze->recipe.grid.tiling->corridor - scene->fit.wall;
    Route route;
    if (!route_find(maze, maze->start, maze->goal, &route, error))
        return false;
    Route walked = {route.cells, 1};
    while (distance_from_goal(maze, route.cells[walked.length - 1]) > TRAIL_ENDS)
        walked.length++;
    page_begin_group(scene->page, transform_turn(box_centre(scene->fit.bounds), scene->turn));
    trail_draw(scene->page, maze, &walked, &scene->fit,
               look_pen(look, COLOR_WHITE, corridor * 0.8));
    trail_draw(scene->page, maze, &walked, &scene->fit, look_pen(look, 0xf5202a, corridor * 0.48));
    walls_draw(scene->page, maze, &scene->fit, look);
    page_end_group(scene->page);
    route_clear(&route);
    return true;
}

bool cover_draw_showpiece(const Cover *cover, Box stage, GridCache *grids, Page *page, Error *error)
{
    Maze *maze = maze_create(&cover->showpiece, grids, error);
    if (!maze)
        return false;
    Scene scene = {.cover = cover, .maze = maze, .page = page};
    fill_stage(&scene, stage);

    draw_plate(&scene, cover->palette.shade, point_scale((Point){0.6, 1}, scene.span * 0.018));
    draw_plate(&scene, COLOR_WHITE, (Point){0, 0});
    draw_floor(&scene);
    const bool drawn = draw_walls_and_trail(&scene, error);
    art_draw(page, "flag", scene.flag, &cover->look);
    art_draw(page, "hamster", scene.hamster, &cover->look);
    cover_draw_badge(cover, page, scene.badge);
    maze_destroy(maze);
    return drawn;
}
