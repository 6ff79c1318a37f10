#include "game/arcade.h"

#include "base/limits.h"

enum { FIRST_CELLS = 24, GROWTH_PERCENT = 115, MOST_CELLS = LIMIT_CELLS / 2 };
enum { POINTS_A_LEVEL = 100, POINTS_A_SECOND = 10, PENALTY_A_LEVEL = 50 };

/* The time for each cell of the solution shrinks level by level, so every run comes to an end. */
enum { TIME_TO_LOOK = 6 * SECOND, FIRST_PACE = 800, LEVELS_TO_DOUBLE_PACE = 8 };

Arcade arcade_begin(void)
{
    return (Arcade){.level = 1, .lives = ARCADE_LIVES, .least_cells = FIRST_CELLS};
}

/* Squares come wide, like a screen. */
static GridSize size_at_step(const Tiling *tiling, uint32_t step)
{
    return tiling == &tiling_square ? (GridSize){step, step * 2 / 3} : (GridSize){step, 0};
}

GridSize arcade_size(const Arcade *arcade, const Tiling *tiling)
{
    uint32_t step = 3;
    while (tiling->count_cells(size_at_step(tiling, step)) < arcade->least_cells)
        step++;
    return size_at_step(tiling, step);
}

bool arcade_start_level(Arcade *arcade, const Maze *maze, Error *error)
{
    Route solution;
    if (!route_find(maze, maze->start, maze->goal, &solution, error))
        return false;
    const Milliseconds pace =
        FIRST_PACE * LEVELS_TO_DOUBLE_PACE / (LEVELS_TO_DOUBLE_PACE + arcade->level - 1);
    arcade->time_left = (TIME_TO_LOOK + pace * solution.length) / SECOND * SECOND;
    route_clear(&solution);
    return true;
}

void arcade_tick(Arcade *arcade, Milliseconds passed)
{
    arcade->time_left -= MIN(passed, arcade->time_left);
}

uint32_t arcade_win(Arcade *arcade, const Game *game)
{
    const uint32_t bonus = arcade->time_left * POINTS_A_SECOND / SECOND;
    const uint32_t points = game->progress.aided ? 0 : arcade->level * POINTS_A_LEVEL + bonus;
    const uint64_t cells = game->maze->grid->cell_count;
    arcade->score += points;
    arcade->level++;
    arcade->least_cells = MIN(cells * GROWTH_PERCENT / 100, MOST_CELLS);
    return points;
}

uint32_t arcade_lose(Arcade *arcade)
{
    const uint32_t points = MIN(arcade->level * PENALTY_A_LEVEL, arcade->score);
    arcade->score -= points;
    arcade->lives--;
    return points;
}
