#include "support/engine.h"

#include <stdlib.h>

#include "grid/sets.h"
#include "maze/route.h"
#include "support/unit.h"

GridCache *engine_grids(void)
{
    static GridCache *grids;
    Error error;
    if (!grids)
        grids = grid_cache_create(&error);
    assert_non_null(grids);
    return grids;
}

Maze *engine_maze(const Recipe *recipe)
{
    Error error;
    Maze *maze = maze_create(recipe, engine_grids(), &error);
    if (!maze)
        fail_msg("%s", error.message);
    return maze;
}

Choice engine_choose(const char *seed, uint32_t number, const Wish *wish)
{
    Error error;
    Choice choice;
    if (!series_choose(series_key(seed), number, wish, engine_grids(), &choice, &error))
        fail_msg("%s", error.message);
    return choice;
}

Mask *engine_mask(const char *picture)
{
    uint8_t inside[1024];
    uint32_t count = 0, rows = 0;
    assert_true(strlen(picture) < sizeof inside);
    for (const char *c = picture; *c; c++) {
        if (*c == '/')
            rows++;
        else
            inside[count++] = *c == '#';
    }
    Error error;
    Mask *mask = mask_create(inside, (uint32_t)strcspn(picture, "/"), rows, &error);
    assert_non_null(mask);
    return mask;
}

Mask *engine_mask_with_holes(void)
{
    return engine_mask(".#########/"
                       "#.########/"
                       "######.###/"
                       "###.###.##/"
                       "##########/"
                       "##...#####/"
                       "##...###.#/"
                       "#########./");
}

uint32_t engine_count_loops(const Maze *maze)
{
    const Grid *grid = maze->grid;
    uint32_t *sets = sets_create(grid->cell_count);
    uint32_t passages = maze->tunnel_count, joins = 0;
    for (uint32_t i = 0; i < maze->tunnel_count; i++)
        joins += sets_join(sets, maze->tunnels[i].ends[0], maze->tunnels[i].ends[1]);
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (maze->open[wall] && !grid_is_border(grid, wall)) {
            passages++;
            joins += sets_join(sets, grid->walls[wall].cells[0], grid->walls[wall].cells[1]);
        }
    free(sets);
    assert_int_equal(joins, grid->cell_count - 1);
    return passages - joins;
}

uint32_t engine_route_length(const Maze *maze, uint32_t from, uint32_t to)
{
    Error error;
    Route route;
    assert_true(route_find(maze, from, to, &route, &error));
    const uint32_t length = route.length;
    route_clear(&route);
    return length;
}

/* One step of FNV-1a. */
static uint64_t hash_in(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * UINT64_C(0x100000001b3);
}

uint64_t engine_fingerprint(const Maze *maze)
{
    const Grid *grid = maze->grid;
    uint64_t hash = hash_in(hash_in(UINT64_C(0xcbf29ce484222325), maze->start), maze->goal);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        hash = hash_in(hash, maze_is_bridge(maze, cell));
        for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
            const uint32_t wall = grid_sides(grid, cell)[i];
            hash = hash_in(hash_in(hash, grid_across(grid, wall, cell)), maze->open[wall]);
        }
    }
    return hash;
}
