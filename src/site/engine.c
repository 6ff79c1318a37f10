#include "site/engine.h"

#include <string.h>

#include "grid/block_letter.h"
#include "grid/size_name.h"
#include "maze/code.h"
#include "maze/daily.h"
#include "maze/series.h"
#include "output/maze_json.h"
#include "site/given.h"
#include "site/reply.h"

/* A phone must hold the maze as JSON, as objects and as a drawing. The manual states this. */
enum { MOST_CELLS = 250000 };

/* One for the life of the page. */
static GridCache *grids(Error *error)
{
    static GridCache *cache;
    if (!cache)
        cache = grid_cache_create(error);
    return cache;
}

static const char *reply_error(const Error *error)
{
    JsonStream stream = reply_begin();
    stream_text(&stream, "error", error->message);
    stream_text(&stream, "option", error->option ? error->option : "");
    return reply_end(&stream);
}

static bool write_maze(JsonStream *stream, const Recipe *recipe, Error *error)
{
    if (grid_spec_cells(&recipe->grid) > MOST_CELLS)
        return error_request(error, "this maze is too large for a web page, which takes 250,000 "
                                    "cells; give its code to the mazepress program");
    maze_json_write_recipe(stream, recipe);
    if (recipe->lesson.kind)
        stream_text(stream, "target", lesson_target(&recipe->lesson, &(Scratch){""}));

    Maze *maze = grids(error) ? maze_create(recipe, grids(error), error) : NULL;
    Route solution = {0};
    const bool written = maze && route_find(maze, maze->start, maze->goal, &solution, error) &&
                         maze_json_write_maze(stream, maze, &solution, NULL, error);
    route_clear(&solution);
    maze_destroy(maze);
    return written;
}

static const char *reply_maze(const Recipe *recipe)
{
    Error error;
    JsonStream stream = reply_begin();
    return write_maze(&stream, recipe, &error) ? reply_end(&stream) : reply_error(&error);
}

static bool refuse_name(const char *option, const char *name, Error *error)
{
    return error_option(error, option, "there is no %s called \"%.60s\"", option, name);
}

static bool find_shape(const char *name, GridSpec *grid, Error *error)
{
    const Tiling *const *tiling = tilings;
    while (*name && *tiling && strcmp((*tiling)->name, name) != 0)
        tiling++;
    grid->tiling = *tiling;
    return grid->tiling || refuse_name("shape", name, error);
}

static bool find_mask(const char *name, GridSpec *grid, Error *error)
{
    for (const BuiltinMask *mask = builtin_masks; mask->name; mask++)
        if (strcmp(mask->name, name) == 0)
            return (grid->mask = mask_builtin(mask->id, error));
    return !*name || refuse_name("mask", name, error);
}

/* After the shape and the mask, which decide what a size's name means. */
static bool find_size(const char *name, GridSpec *grid, Error *error)
{
    for (NamedSize size = 0; size < SIZE_COUNT; size++)
        if (strcmp(size_name(size), name) == 0) {
            grid->size = size_named(grid->tiling, grid->mask, size);
            return true;
        }
    return !*name || refuse_name("size", name, error);
}

static bool find_style(const char *name, Recipe *recipe, Error *error)
{
    const Style *const *style = styles;
    while (*style && strcmp((*style)->name, name) != 0)
        style++;
    recipe->style = *style;
    return recipe->style || !*name || refuse_name("style", name, error);
}

static bool check_level(Level level, Error *error)
{
    return level == LEVEL_NONE || (level >= LEVEL_LOWEST && level <= LEVEL_HIGHEST) ||
           error_option(error, "level", "a level is a number from 1 to 13");
}

const char *site_sheet(const char *seed, uint32_t number, const char *shape, const char *mask,
                       const char *size, const char *style, int32_t level)
{
    Error error;
    Wish wish = {.level = level};
    GridSpec *grid = &wish.recipe.grid;
    Choice choice;
    const bool chosen =
        find_shape(shape, grid, &error) && find_mask(mask, grid, &error) &&
        find_size(size, grid, &error) && find_style(style, &wish.recipe, &error) &&
        check_level(level, &error) && grids(&error) &&
        series_choose(series_key(seed), number, &wish, grids(&error), &choice, &error);
    return chosen ? reply_maze(&choice.recipe) : reply_error(&error);
}

const char *site_daily(Date date)
{
    const Recipe recipe = daily_recipe(date);
    return reply_maze(&recipe);
}

static bool is_about(const Error *error, const char *option)
{
    return error->option && strcmp(error->option, option) == 0;
}

/* The engine asks for what a code holds only a fingerprint of by flags, which a page has not. */
static const char *refuse_code(const char *code, Error *error)
{
    if (is_about(error, "mask-text") || is_about(error, "message") || is_about(error, "reveal"))
        error_option(error, error->option,
                     "the maze %.60s was made from words that its code does not hold; here it has "
                     "only its answer, under Answers",
                     code);
    if (is_about(error, "mask") || is_about(error, "lesson") || is_about(error, "reveal-picture"))
        error_option(error, error->option,
                     "the maze %.60s was made from someone's own picture or lesson, which a code "
                     "does not hold; give both to the full mazepress studio",
                     code);
    return reply_error(error);
}

const char *site_reprint(const char *code, const char *mask_text, const char *reveal, char *message)
{
    Error error;
    Recipe recipe;
    GivenWords given;
    const bool is_read = given_read((TypedWords){mask_text, reveal, message}, &given, &error) &&
                         code_parse_among(code, given.each, GIVEN_COUNT, &recipe, &error);
    const char *reply = is_read ? reply_maze(&recipe) : refuse_code(code, &error);
    given_clear(&given);
    return reply;
}

bool site_has_letter(uint32_t character)
{
    return block_letter(character).body;
}
