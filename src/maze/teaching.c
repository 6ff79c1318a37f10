#include "maze/teaching.h"

#include <stdlib.h>

#include "lesson/plot.h"
#include "lesson/sizes.h"
#include "maze/seed.h"
#include "maze/stages.h"

bool teaching_check(const Recipe *recipe, Error *error)
{
    const char *extra = recipe->weave                                      ? "weave"
                        : recipe->braid                                    ? "braid"
                        : recipe->symmetry                                 ? "symmetry"
                        : recipe->style && recipe->style != &style_digging ? "style"
                                                                           : NULL;
    if (recipe->secret.kind)
        return error_option(error, "lesson",
                            "a lesson cannot also hold a --message or a --reveal; leave one out");
    if (extra)
        return error_option(error, extra,
                            "a lesson has no walls, and takes no --%s; leave that out", extra);
    if (recipe->doors != DOORS_CORNERS && recipe->doors != DOORS_RANDOM)
        return error_option(error, "doors", "a lesson takes --doors corners or --doors random");
    return lesson_check_grid(&recipe->lesson, &recipe->grid, error);
}

/* A field is open throughout, and a quiz wherever a way leads. */
static void open_sides(Maze *maze)
{
    const Grid *grid = maze->grid;
    const bool is_quiz = lesson_is_quiz(&maze->recipe.lesson);
    for (uint32_t side = 0; side < grid->first_side[grid->cell_count]; side++)
        maze->open[grid->sides[side]] |= is_quiz ? *labels_way(maze->labels, side) != '\0'
                                                 : !grid_is_border(grid, grid->sides[side]);
    maze->open[maze->start_door] = maze->open[maze->goal_door] = true;
}

bool teaching_lay(Maze *maze, Error *error)
{
    const Grid *grid = maze->grid;
    const Lesson *lesson = &maze->recipe.lesson;
    if (lesson_needs_words(lesson) && !lesson->words)
        return error_option(error, "lesson",
                            "this lesson needs its words; give them with --lesson");
    maze->open = calloc(grid->wall_count, 1);
    maze->labels = labels_create(grid);
    maze->steps = calloc(grid->cell_count, sizeof *maze->steps);
    if (!maze->open || !maze->labels || !maze->steps || !doors_choose(maze))
        return error_gave_up(error);

    Plot plot = {
        .lesson = lesson,
        .grid = grid,
        .random = random_start(maze->recipe.seed, STREAM_STYLE),
        .start = maze->start,
        .goal_door = maze->goal_door,
        .labels = maze->labels,
        .places = maze->steps,
    };
    if (!plot_lay(&plot, error))
        return false;
    maze->goal = plot.goal;
    maze->goal_door = plot.goal_door;
    open_sides(maze);
    return true;
}

bool teaching_route(const Maze *maze, Route *route, Error *error)
{
    const uint32_t length = maze->steps[maze->goal] + 1;
    *route = (Route){malloc(length * sizeof *route->cells), length};
    if (!route->cells)
        return error_no_memory(error);
    route->cells[length - 1] = maze->goal;
    for (uint32_t step = length - 1; step > 0; step--) {
        Exit exits[MAX_EXITS];
        for (unsigned i = maze_exits(maze, route->cells[step], exits); i-- > 0;)
            if (maze->steps[exits[i].cell] == step - 1)
                route->cells[step - 1] = exits[i].cell;
    }
    return true;
}

/* The most columns and rows of a maze's cells that leave its labels readable in the wish's room. */
static GridSize most_readable(const Wish *wish, const Maze *maze)
{
    const Lesson *lesson = &maze->recipe.lesson;
    const uint32_t spacing = lesson_spacing(lesson, maze->grid, maze->labels);
    if (maze->grid->spec.tiling == &tiling_square)
        return (GridSize){wish->room.width / spacing, wish->room.height / spacing};
    /* Columns of hexagons nest, and every other one is half a cell lower. */
    return (GridSize){wish->room.width * 11 / 10 / spacing, wish->room.height * 19 / 20 / spacing};
}

static uint32_t within(uint32_t value, uint32_t least, uint32_t most)
{
    return value < least ? least : value > most ? most : value;
}

/* Gives up columns and rows for long labels, but none that a word to be spelled needs. */
static bool shrink_for_labels(const Wish *wish, const Maze *maze, GridSize *size)
{
    enum { FEWEST_ROWS = LESSON_FEWEST_CELLS / LESSON_FEWEST_COLUMNS };
    const Lesson *lesson = &maze->recipe.lesson;
    const GridSize most = most_readable(wish, maze), was = *size;
    GridSpec spec = maze->recipe.grid;
    spec.size.columns = within(most.columns, LESSON_FEWEST_COLUMNS, was.columns);
    spec.size.rows = within(most.rows, FEWEST_ROWS, was.rows);
    if (lesson->kind->takes != TAKES_TEXT || lesson_check_grid(lesson, &spec, &(Error){0}))
        *size = spec.size;
    return size->columns < was.columns || size->rows < was.rows;
}

bool teaching_choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                     Choice *choice, Error *error)
{
    const unsigned level = wish->level == LEVEL_NONE ? LESSON_USUAL_LEVEL
                                                     : (wish->level + LEVEL_UNIT / 2) / LEVEL_UNIT;
    *choice = (Choice){.recipe = wish->recipe, .effort = level_effort((Level)level * LEVEL_UNIT)};
    Recipe *recipe = &choice->recipe;
    recipe->style = &style_digging;
    recipe->seed = seed_of_candidate(key, number, 0);
    recipe->lesson.level = (uint8_t)level;
    const bool may_shrink = wish->room.width && (!recipe->grid.size.columns || wish->is_size_loose);
    if (recipe->grid.size.columns == 0)
        recipe->grid.size = lesson_size(&recipe->lesson, recipe->grid.tiling, level);

    for (bool shrinks = true; shrinks;) {
        Maze *maze = maze_create(recipe, grids, error);
        if (!maze)
            return false;
        shrinks = may_shrink && recipe->grid.size.rows &&
                  shrink_for_labels(wish, maze, &recipe->grid.size);
        maze_destroy(maze);
    }
    return true;
}
