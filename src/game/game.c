#include "game/game.h"

#include <stdlib.h>
#include <string.h>

/* Entering a cell of the trail cuts the trail there, which erases both a step back and a loop. */
static void extend_trail(Game *game, uint32_t cell)
{
    uint32_t *place = &game->trail_places[cell];
    if (*place >= game->trail.length || game->trail.cells[*place] != cell)
        *place = game->trail.length;
    game->trail.cells[*place] = cell;
    game->trail.length = *place + 1;
}

static void follow_guide(Game *game, uint32_t cell)
{
    Route *guide = &game->guide;
    if (game->guide_is_answer)
        return;
    if (guide->length > 1 && guide->cells[1] == cell)
        memmove(guide->cells, guide->cells + 1, --guide->length * sizeof *guide->cells);
    else
        guide->length = 0;
}

static void enter(Game *game, uint32_t cell)
{
    g_array_append_val(game->walk, cell);
    extend_trail(game, cell);
    follow_guide(game, cell);
}

static void begin_turn(Game *game)
{
    g_array_append_val(game->turns, game->walk->len);
}

static uint32_t came_from(const Game *game)
{
    const GArray *walk = game->walk;
    return walk->len > 1 ? g_array_index(walk, uint32_t, walk->len - 2) : GRID_NONE;
}

Game *game_create(const Maze *maze, Error *error)
{
    Game *game = g_new0(Game, 1);
    game->maze = maze;
    game->walk = g_array_new(false, false, sizeof(uint32_t));
    game->turns = g_array_new(false, false, sizeof(guint));
    game->trail.cells = calloc(maze->grid->cell_count, sizeof *game->trail.cells);
    game->trail_places = calloc(maze->grid->cell_count, sizeof *game->trail_places);
    if (!game->trail.cells || !game->trail_places) {
        game_destroy(game);
        error_no_memory(error);
        return NULL;
    }
    enter(game, maze->start);
    return game;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    route_clear(&game->guide);
    free(game->trail.cells);
    free(game->trail_places);
    g_array_unref(game->walk);
    g_array_unref(game->turns);
    g_free(game);
}

Steering game_steering(const Game *game)
{
    return steering_at(game->maze, game_position(game), came_from(game));
}

bool game_move(Game *game, Direction direction)
{
    const uint32_t cell = game_steering(game).any[direction];
    if (game_is_solved(game) || cell == GRID_NONE)
        return false;
    begin_turn(game);
    enter(game, cell);
    game->progress.moves++;
    return true;
}

bool game_run_on(Game *game)
{
    const uint32_t here = game_position(game);
    Exit exits[MAX_EXITS];
    if (game_is_solved(game) || here == game->maze->start ||
        maze_exits(game->maze, here, exits) != 2)
        return false;
    enter(game, exits[exits[0].cell == came_from(game)].cell);
    game->progress.moves++;
    return true;
}

bool game_undo(Game *game)
{
    GArray *turns = game->turns;
    if (game_is_solved(game) || turns->len == 0)
        return false;
    g_array_set_size(game->walk, g_array_index(turns, guint, turns->len - 1));
    g_array_set_size(turns, turns->len - 1);

    game->trail.length = 0;
    for (guint step = 0; step < game->walk->len; step++)
        extend_trail(game, g_array_index(game->walk, uint32_t, step));
    follow_guide(game, game_position(game));
    return true;
}

bool game_return_to_start(Game *game)
{
    if (game_is_solved(game) || game->trail.length == 1)
        return false;
    begin_turn(game);
    enter(game, game->maze->start);
    return true;
}

static bool show_guide(Game *game, bool is_answer, Error *error)
{
    Route route;
    if (!route_find(game->maze, game_position(game), game->maze->goal, &route, error))
        return false;
    if (!is_answer)
        route.length = MIN(route.length, 1 + HINT_CELLS);
    route_clear(&game->guide);
    game->guide = route;
    game->guide_is_answer = is_answer;
    game->progress.aided |= !game_is_solved(game);
    return true;
}

bool game_show_hint(Game *game, Error *error)
{
    return show_guide(game, false, error);
}

bool game_show_answer(Game *game, Error *error)
{
    return show_guide(game, true, error);
}

void game_tick(Game *game, Milliseconds passed)
{
    if (game->progress.moves > 0 && !game_is_solved(game))
        game->progress.elapsed += passed;
}

char *game_encode_trail(const Game *game)
{
    GString *digits = g_string_new(NULL);
    for (uint32_t step = 1; step < game->trail.length; step++) {
        Exit exits[MAX_EXITS];
        const unsigned count = maze_exits(game->maze, game->trail.cells[step - 1], exits);
        unsigned way = 0;
        while (way + 1 < count && exits[way].cell != game->trail.cells[step])
            way++;
        g_string_append_c(digits, '0' + way);
    }
    return g_string_free(digits, false);
}

bool game_resume(Game *game, const char *trail, Progress progress, Error *error)
{
    for (const char *digit = trail; *digit; digit++) {
        Exit exits[MAX_EXITS];
        const unsigned way = (unsigned)(*digit - '0');
        if (way >= maze_exits(game->maze, game_position(game), exits) ||
            exits[way].cell == game->maze->goal) {
            game_return_to_start(game);
            return error_request(error, "the saved trail does not fit its maze");
        }
        begin_turn(game);
        enter(game, exits[way].cell);
    }
    game->progress = progress;
    return true;
}
