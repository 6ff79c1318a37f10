/* The route is laid first, and the rest of the maze is dug outward from forks along it. */
#include "maze/reveal.h"

#include <stdlib.h>
#include <string.h>

#include "grid/sketch_picture.h"
#include "grid/sketch_words.h"
#include "maze/branches.h"
#include "maze/coloring.h"
#include "maze/stages.h"

/* A little short of the page's, to leave room for a theme's title and story. */
enum { USUAL_ASPECT = 1000 * (SKETCH_USUAL_ROWS - 3) / SKETCH_USUAL };

static bool measure(const Secret *secret, uint32_t columns, GridSize *least)
{
    return secret->picture ? sketch_picture_size(secret->picture, columns, least)
                           : sketch_words_size(secret->text, columns, least);
}

static uint32_t rows_of(GridSize size)
{
    return size.rows ? size.rows : size.columns;
}

static bool check_size(const Secret *secret, GridSize size, Error *error)
{
    GridSize least;
    if (measure(secret, size.columns, &least) && least.rows <= rows_of(size))
        return true;
    measure(secret, 0, &least);
    return error_option(error, "size",
                        "%ux%u cells are too few to show the %s; try --size %ux%u, or leave it out",
                        size.columns, rows_of(size), secret->text ? "letters" : "picture",
                        least.columns, least.rows);
}

/* The nearest to those asked for that cost a word nothing but boldness. */
static uint32_t legible_columns(const Secret *secret, uint32_t asked, uint32_t suited)
{
    const uint32_t fewest = secret->kind == SECRET_PICTURE ? 0
                            : secret->picture              ? suited
                                                           : sketch_words_narrowest(secret->text);
    return asked > fewest ? asked : fewest;
}

bool reveal_choose_size(const Wish *wish, GridSize *size, Error *error)
{
    const Secret *secret = &wish->recipe.secret;
    const GridSize asked = wish->recipe.grid.size;
    GridSize least;
    if (wish->is_size_loose || !asked.columns) {
        measure(secret, 0, &least);
        const bool is_turned = least.columns > SKETCH_USUAL && least.rows <= SKETCH_TURNED_ROWS &&
                               asked.columns <= least.columns;
        if (asked.columns)
            measure(secret, legible_columns(secret, asked.columns, least.columns), &least);
        if (is_turned) {
            *size = (GridSize){least.columns, SKETCH_TURNED_ROWS};
            return true;
        }
    } else if (!measure(secret, asked.columns, &least) || (asked.rows && !wish->aspect)) {
        *size = asked;
        return check_size(secret, asked, error);
    }
    const GridSpec square = {&tiling_square, {least.columns, 0}, NULL};
    *size = size_filling(&square, wish->aspect ? wish->aspect : USUAL_ASPECT);
    size->rows = rows_of(*size) > least.rows ? rows_of(*size) : least.rows;
    return true;
}

bool reveal_check(const Recipe *recipe, Error *error)
{
    const bool is_plain = recipe->grid.tiling == &tiling_square && !recipe->grid.mask &&
                          recipe->style == &style_digging && recipe->doors == DOORS_CORNERS &&
                          !recipe->weave && !recipe->braid && !recipe->symmetry;
    return is_plain ? check_size(&recipe->secret, recipe->grid.size, error)
                    : error_option(error, secret_option(recipe->secret.kind),
                                   "only a plain maze of squares can hide a word or a picture");
}

static bool draw(const Secret *secret, Sketch *sketch, Random *random)
{
    return secret->picture ? sketch_picture(sketch, secret->picture, random)
                           : sketch_words(sketch, secret->text, random);
}

bool reveal_carve(Maze *maze)
{
    const Grid *grid = maze->grid;
    const uint32_t columns = grid->spec.size.columns;
    Random random = random_start(maze->recipe.seed, STREAM_STYLE);
    Sketch sketch;
    const bool is_drawn = sketch_create(&sketch, columns, grid->cell_count / columns) &&
                          draw(&maze->recipe.secret, &sketch, &random);
    uint32_t *route = is_drawn ? coloring_find(&sketch, &random) : NULL;
    maze->start = sketch.start;
    maze->goal = sketch.goal;
    maze->start_door = grid_sides(grid, maze->start)[SIDE_TOP];
    maze->goal_door = grid_sides(grid, maze->goal)[SIDE_BOTTOM];
    memset(maze->open, 0, grid->wall_count);
    const bool is_dug = route && branches_dig(maze, route, &random);
    free(route);
    sketch_clear(&sketch);
    return is_dug;
}
