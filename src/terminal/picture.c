#include "terminal/picture.h"

enum { PLAYER = '@', START = 'S', GOAL = U'★', TRAIL = U'•', GUIDE = U'◆' };
enum { LEVEL_RAIL = U'═', UPRIGHT_RAIL = U'║' };
enum { MOST_TINTED_DOTS = 2 };

/* No wall or step reaches further than this from its first point, in grid units. */
#define REACH 2.5

typedef void (*LineDrawer)(Canvas *canvas, Point from, Point to, Ink ink);

static bool is_near_window(const View *view, Point point)
{
    const Point at = view_project(view, point), reach = point_scale(view->scale, REACH);
    return at.x > -reach.x && at.x < view->window.size.column * DOTS_ACROSS + reach.x &&
           at.y > -reach.y && at.y < view->window.size.row * DOTS_DOWN + reach.y;
}

/* An arc is short enough to pass for two lines. */
static void draw_wall(Canvas *canvas, const View *view, const Grid *grid, uint32_t wall)
{
    const Point from = view_project(view, grid_post(grid, grid->walls[wall].posts[0]));
    const Point to = view_project(view, grid_post(grid, grid->walls[wall].posts[1]));
    const LineDrawer draw_line = view->window.ascii ? canvas_draw_strokes : canvas_draw_dots;
    if (view->boxes) {
        canvas_draw_arms(canvas, canvas_place(from), canvas_place(to), INK_WALL);
    } else if (grid_is_arc(grid, wall)) {
        const Point middle = view_project(view, grid_wall_middle(grid, wall));
        draw_line(canvas, from, middle, INK_WALL);
        draw_line(canvas, middle, to, INK_WALL);
    } else {
        for (uint32_t step = 0; step < grid_wall_steps(grid, wall); step++)
            draw_line(canvas, view_project(view, grid_wall_point(grid, wall, step)),
                      view_project(view, grid_wall_point(grid, wall, step + 1)), INK_WALL);
    }
}

void picture_draw_walls(Canvas *canvas, const View *view, const Grid *grid, const uint8_t *open)
{
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (!open[wall] && is_near_window(view, grid_post(grid, grid->walls[wall].posts[0])))
            draw_wall(canvas, view, grid, wall);
}

static void put(Canvas *canvas, Place place, gunichar symbol, Ink ink)
{
    Tile *tile = canvas_tile(canvas, place);
    if (tile)
        *tile = (Tile){.symbol = symbol, .ink = ink};
}

/* A wall that a tunnel passes under is a double line up close, and a broken one from afar. */
static void draw_rail(Canvas *canvas, const View *view, const Grid *grid, uint32_t wall)
{
    const Point from = view_project(view, grid_post(grid, grid->walls[wall].posts[0]));
    const Point to = view_project(view, grid_post(grid, grid->walls[wall].posts[1]));
    for (int quarter = 1; quarter < 4; quarter++) {
        const Point point = point_between(from, to, quarter / 4.0);
        if (!view->boxes && quarter != 2)
            canvas_erase_dot(canvas, point);
        else if (view->boxes && (from.y == to.y || quarter == 2))
            put(canvas, canvas_place(point), from.y == to.y ? LEVEL_RAIL : UPRIGHT_RAIL, INK_WALL);
    }
}

static void draw_bridges(Canvas *canvas, const View *view, const Maze *maze)
{
    const Grid *grid = maze->grid;
    for (const Tunnel *tunnel = maze->tunnels; tunnel < maze->tunnels + maze->tunnel_count;
         tunnel++)
        if (is_near_window(view, grid_centre(grid, tunnel->under)))
            for (int end = 0; end < 2; end++)
                draw_rail(canvas, view, grid,
                          grid_wall_between(grid, tunnel->under, tunnel->ends[end]));
}

/* Of the characters that lie about a point, the one that hides least of the walls. */
static Place roomiest_place(const Canvas *canvas, const View *view, Point point)
{
    static const Point nudges[] = {{0, 0},   {-1, 0}, {1, 0},  {0, -1}, {0, 1},
                                   {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const double stride = view->far ? 0.5 : 1.5;
    Place best = view_place(view, point);
    int fewest = INT_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(nudges) && !view->boxes; i++) {
        const Place place = canvas_place(point_along(view_project(view, point), nudges[i], stride));
        const Tile *tile = canvas_tile(canvas, place);
        if (tile && tile_weight(tile) < fewest) {
            fewest = tile_weight(tile);
            best = place;
        }
    }
    return best;
}

/* Keeps the tile's dots beneath the symbol, so that a later mark here chooses the same place. */
static void mark(Canvas *canvas, const View *view, Point point, gunichar symbol, Ink ink)
{
    Tile *tile = canvas_tile(canvas, roomiest_place(canvas, view, point));
    if (tile) {
        tile->symbol = symbol;
        tile->ink = ink;
    }
}

/* A route never hides a wall: where there is no room for its symbol, it tints the wall. */
static void mark_gently(Canvas *canvas, const View *view, Point point, gunichar symbol, Ink ink)
{
    Tile *tile = canvas_tile(canvas, roomiest_place(canvas, view, point));
    if (tile && tile_weight(tile) == 0)
        tile->symbol = symbol;
    if (tile && (tile->symbol || view->far))
        tile->ink = ink;
}

static void draw_beads(Canvas *canvas, const View *view, const Grid *grid, const Route *route,
                       gunichar symbol, Ink ink)
{
    for (uint32_t step = 1; step < route->length; step++) {
        const Point centre = grid_centre(grid, route->cells[step]);
        if (!is_near_window(view, centre))
            continue;
        const uint32_t gap = grid_wall_between(grid, route->cells[step - 1], route->cells[step]);
        if (gap != GRID_NONE && view->boxes)
            mark_gently(canvas, view, grid_wall_middle(grid, gap), symbol, ink);
        mark_gently(canvas, view, centre, symbol, ink);
    }
}

static void draw_yarn(Canvas *canvas, const View *view, Point from, Point to, Ink ink)
{
    static const Point pen[] = {{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}};
    for (size_t i = 0; i < (view->far ? 1 : G_N_ELEMENTS(pen)); i++)
        canvas_draw_dots(canvas, point_add(view_project(view, from), pen[i]),
                         point_add(view_project(view, to), pen[i]), ink);
}

/* A character has one colour, so up close the thread leaves out those that hold much of a wall.
 * From afar that would be all of them, and it takes their place. */
static void draw_thread(Canvas *canvas, const View *view, const Grid *grid, const Route *route,
                        Ink ink)
{
    g_autoptr(Canvas) thread = canvas_create(canvas->columns, canvas->rows);
    for (uint32_t step = 1; step < route->length; step++) {
        const Point from = grid_centre(grid, route->cells[step - 1]);
        const Point to = grid_centre(grid, route->cells[step]);
        if (!is_near_window(view, to))
            continue;
        const uint32_t wall = grid_wall_between(grid, route->cells[step - 1], route->cells[step]);
        const Point gap = wall == GRID_NONE ? to : grid_wall_middle(grid, wall);
        draw_yarn(thread, view, from, gap, ink);
        draw_yarn(thread, view, gap, to, ink);
    }
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        Tile *tile = &canvas->tiles[i], *piece = &thread->tiles[i];
        const int hidden = view->far ? 0 : tile_weight(tile);
        if (tile_weight(piece) > hidden && hidden <= MOST_TINTED_DOTS) {
            piece->dots |= hidden ? tile->dots : 0;
            tile->symbol = tile_character(piece, false);
            tile->ink = ink;
        }
    }
}

/* Only colour can tell a thread from a wall, and only a finished game can spare the walls that
 * it hides from afar. */
static void draw_route(Canvas *canvas, const View *view, const Game *game, const Route *route)
{
    const bool solved = game_is_solved(game), is_trail = route == &game->trail;
    const Ink ink = is_trail && !solved ? INK_TRAIL : INK_GUIDE;
    if (view->window.color && !view->window.ascii && !view->boxes && (!view->far || solved))
        draw_thread(canvas, view, game->maze->grid, route, ink);
    else
        draw_beads(canvas, view, game->maze->grid, route, is_trail ? TRAIL : GUIDE, ink);
}

/* A goal out of sight shows at the window's edge. */
static void draw_goal(Canvas *canvas, const View *view, Point goal)
{
    const Place at = view_place(view, goal);
    const Place edge = {CLAMP(at.column, 0, canvas->columns - 1),
                        CLAMP(at.row, 0, canvas->rows - 1)};
    if (at.row != edge.row)
        put(canvas, edge, at.row > edge.row ? U'↓' : U'↑', INK_GOAL);
    else if (at.column != edge.column)
        put(canvas, edge, at.column > edge.column ? U'→' : U'←', INK_GOAL);
    else
        mark(canvas, view, goal, GOAL, INK_GOAL);
}

void picture_draw_game(Canvas *canvas, const View *view, const Game *game)
{
    const Maze *maze = game->maze;
    const Grid *grid = maze->grid;
    const bool solved = game_is_solved(game);
    picture_draw_walls(canvas, view, grid, maze->open);
    draw_bridges(canvas, view, maze);
    if (!solved && game->guide_is_answer)
        draw_route(canvas, view, game, &game->guide);
    draw_route(canvas, view, game, &game->trail);
    if (!solved && !game->guide_is_answer) /* a hint may lead back along the trail */
        draw_route(canvas, view, game, &game->guide);
    mark(canvas, view, grid_centre(grid, maze->start), START, INK_START);
    draw_goal(canvas, view, grid_centre(grid, maze->goal));
    mark(canvas, view, grid_centre(grid, game_position(game)), PLAYER, INK_PLAYER);
}

void picture_draw_signposts(Canvas *canvas, const View *view, const Game *game,
                            const gunichar symbols[DIRECTION_COUNT])
{
    const Maze *maze = game->maze;
    const Steering steering = game_steering(game);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (steering.own[direction] == GRID_NONE)
            continue;
        const Point centre = grid_centre(maze->grid, steering.own[direction]);
        Tile *tile = canvas_tile(canvas, roomiest_place(canvas, view, centre));
        if (tile && (!tile->symbol || tile->ink == INK_GUIDE)) {
            tile->ink = tile->symbol ? INK_GUIDE : INK_TRAIL;
            tile->symbol = symbols[direction];
        }
    }
}
