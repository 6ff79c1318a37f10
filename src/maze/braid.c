/* Opens dead ends into loops. */
#include <stdlib.h>

#include "maze/stages.h"

typedef struct {
    Maze *maze;
    const Likeness *likeness;
    Random random;
    uint8_t *standing; /* per post: the walls that meet there */
} Braider;

static bool is_dead_end(const Maze *maze, uint32_t cell)
{
    Exit exits[MAX_EXITS];
    return maze_exits(maze, cell, exits) == 1;
}

/* Zero if the wall must stay. A post left with no wall would print as an empty room, so that
 * counts most; then one opening that mends two dead ends is best. */
static unsigned rate_wall(const Braider *braider, uint32_t cell, uint32_t wall)
{
    const Maze *maze = braider->maze;
    const uint32_t next = grid_across(maze->grid, wall, cell);
    if (maze->open[wall] || next == GRID_NONE || maze_is_bridge(maze, next))
        return 0;
    const uint32_t *posts = maze->grid->walls[wall].posts;
    const bool keeps_posts = braider->standing[posts[0]] > 1 && braider->standing[posts[1]] > 1;
    return 1 + 2 * keeps_posts + is_dead_end(maze, next);
}

/* Returns how many dead ends are gone. */
static uint32_t open_wall(Braider *braider, uint32_t index)
{
    Maze *maze = braider->maze;
    const Wall *wall = &maze->grid->walls[index];
    const uint32_t gone = is_dead_end(maze, wall->cells[0]) + is_dead_end(maze, wall->cells[1]);
    maze_turn(maze, index);
    braider->standing[wall->posts[0]]--;
    braider->standing[wall->posts[1]]--;
    return gone;
}

/* Likewise. A symmetric maze opens the images too. */
static uint32_t open_dead_end(Braider *braider, uint32_t cell)
{
    Maze *maze = braider->maze;
    const Grid *grid = maze->grid;
    uint32_t best[MAX_SIDES], count = 0;
    unsigned best_rating = 1;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t wall = grid_sides(grid, cell)[i];
        const unsigned rating = rate_wall(braider, cell, wall);
        if (rating > best_rating) {
            best_rating = rating;
            count = 0;
        }
        if (rating == best_rating)
            best[count++] = wall;
    }
    if (count == 0)
        return 0;

    const uint32_t wall = best[random_below(&braider->random, count)];
    uint32_t orbit[LONGEST_ORBIT], gone = 0;
    for (unsigned i = likeness_orbit(braider->likeness, wall, orbit); i-- > 0;)
        gone += maze->open[orbit[i]] ? 0 : open_wall(braider, orbit[i]);
    return gone;
}

static void braid(Braider *braider, uint32_t *dead_ends)
{
    const Maze *maze = braider->maze;
    const Grid *grid = maze->grid;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        braider->standing[grid->walls[wall].posts[0]] += !maze->open[wall];
        braider->standing[grid->walls[wall].posts[1]] += !maze->open[wall];
    }
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (is_dead_end(maze, cell))
            dead_ends[count++] = cell;

    random_shuffle(&braider->random, dead_ends, count);
    const uint32_t wanted = percent_of(count, maze->recipe.braid);
    for (uint32_t i = 0, gone = 0; i < count && gone < wanted && !stop_wanted_at(i); i++)
        if (is_dead_end(maze, dead_ends[i]))
            gone += open_dead_end(braider, dead_ends[i]);
}

bool braid_apply(Maze *maze, const Likeness *likeness)
{
    Braider braider = {maze, likeness, random_start(maze->recipe.seed, STREAM_BRAID),
                       calloc(maze->grid->post_count, 1)};
    uint32_t *dead_ends = malloc(maze->grid->cell_count * sizeof *dead_ends);
    const bool ready = braider.standing && dead_ends;
    if (ready)
        braid(&braider, dead_ends);
    free(braider.standing);
    free(dead_ends);
    return ready;
}
