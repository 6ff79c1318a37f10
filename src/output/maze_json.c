#include "output/maze_json.h"

#include <stdio.h>

#include "base/stop.h"
#include "grid/size_name.h"
#include "maze/code.h"
#include "maze/series.h"

/* Its name, if it has one. */
static void write_size(JsonStream *stream, const GridSpec *spec)
{
    const GridSize size = spec->size;
    const uint32_t rows =
        size.rows == size.columns && spec->tiling == &tiling_square ? 0 : size.rows;
    for (NamedSize name = 0; name < SIZE_COUNT; name++) {
        const GridSize named = size_named(spec->tiling, spec->mask, name);
        if (named.columns == size.columns && (named.rows == size.rows || named.rows == rows)) {
            stream_text(stream, "size", size_name(name));
            return;
        }
    }
    char text[sizeof "4294967295x4294967295"];
    if (size.rows)
        snprintf(text, sizeof text, "%ux%u", size.columns, size.rows);
    else
        snprintf(text, sizeof text, "%u", size.columns);
    stream_text(stream, "size", text);
}

void maze_json_write_recipe(JsonStream *stream, const Recipe *recipe)
{
    char code[CODE_SIZE];
    code_format(recipe, code);
    stream_text(stream, "code", code);
    stream_text(stream, "shape", recipe->grid.tiling->name);
    stream_text(stream, "style", recipe->style->name);
    write_size(stream, &recipe->grid);
    const Mask *mask = recipe->grid.mask;
    if (mask)
        stream_text(stream, "mask", mask->id ? builtin_masks[mask->id - 1].name : "custom");
    if (recipe->symmetry)
        stream_text(stream, "symmetry", symmetry_name(recipe->symmetry));
    if (recipe->secret.kind)
        stream_text(stream, "secret", secret_option(recipe->secret.kind));
}

static void write_grid(JsonStream *stream, const Grid *grid)
{
    stream_number(stream, "width", grid->width);
    stream_number(stream, "height", grid->height);
    stream_number(stream, "corridor", grid->spec.tiling->corridor);
    if (grid->arcs)
        stream_point(stream, "pole", grid->pole);
    stream_open(stream, "cells", '[');
    for (uint32_t cell = 0; cell < grid->cell_count && !stop_wanted_at(cell); cell++)
        stream_point(stream, NULL, grid_centre(grid, cell));
    stream_close(stream, ']');
}

/* Either each passage's two cells or, in the same order, the middle of its opening. */
static void write_passages(JsonStream *stream, const Maze *maze, bool gates)
{
    const Grid *grid = maze->grid;
    stream_open(stream, gates ? "gates" : "passages", '[');
    for (uint32_t wall = 0; wall < grid->wall_count && !stop_wanted_at(wall); wall++) {
        const uint32_t *cells = grid->walls[wall].cells;
        const bool is_reversed = cells[0] > cells[1];
        const Point pair = {cells[is_reversed], cells[!is_reversed]};
        if (maze->open[wall] && cells[1] != GRID_NONE)
            stream_point(stream, NULL, gates ? grid_wall_middle(grid, wall) : pair);
    }
    for (uint32_t i = 0; i < maze->tunnel_count; i++) {
        const Tunnel *tunnel = &maze->tunnels[i];
        const Point pair = {tunnel->ends[0], tunnel->ends[1]};
        stream_point(stream, NULL, gates ? grid_centre(grid, tunnel->under) : pair);
    }
    stream_close(stream, ']');
}

static void write_numbers(JsonStream *stream, const char *key, const uint32_t *numbers,
                          size_t count)
{
    stream_open(stream, key, '[');
    for (size_t i = 0; i < count; i++)
        stream_number(stream, NULL, numbers[i]);
    stream_close(stream, ']');
}

static void write_tunnels(JsonStream *stream, const Maze *maze)
{
    stream_open(stream, "tunnels", '[');
    for (uint32_t i = 0; i < maze->tunnel_count; i++) {
        const Tunnel *tunnel = &maze->tunnels[i];
        write_numbers(stream, NULL, (uint32_t[]){tunnel->ends[0], tunnel->ends[1], tunnel->under},
                      3);
    }
    stream_close(stream, ']');
}

static void write_course(JsonStream *stream, Course course)
{
    stream_open(stream, NULL, '[');
    stream_number(stream, NULL, course.from.x);
    stream_number(stream, NULL, course.from.y);
    stream_number(stream, NULL, course.to.x);
    stream_number(stream, NULL, course.to.y);
    if (course.radius > 0)
        stream_number(stream, NULL, course.radius);
    stream_close(stream, ']');
}

static void write_walls(JsonStream *stream, const Maze *maze)
{
    stream_open(stream, "walls", '[');
    for (uint32_t wall = 0; wall < maze->grid->wall_count && !stop_wanted_at(wall); wall++)
        for (uint32_t step = 0; !maze->open[wall] && step < grid_wall_steps(maze->grid, wall);
             step++)
            write_course(stream, grid_step_course(maze->grid, wall, step));
    stream_close(stream, ']');

    stream_open(stream, "doors", '{');
    stream_point(stream, "start", grid_wall_middle(maze->grid, maze->start_door));
    if (maze->goal_door == GRID_NONE)
        stream_text(stream, "goal", NULL);
    else
        stream_point(stream, "goal", grid_wall_middle(maze->grid, maze->goal_door));
    stream_close(stream, '}');
}

static void write_labels(JsonStream *stream, const Maze *maze)
{
    stream_open(stream, "labels", '[');
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        stream_text(stream, NULL, labels_cell(maze->labels, cell));
    stream_close(stream, ']');
}

static void write_choices(JsonStream *stream, const Maze *maze)
{
    const Grid *grid = maze->grid;
    stream_open(stream, "choices", '[');
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        for (uint32_t side = grid->first_side[cell]; side < grid->first_side[cell + 1]; side++) {
            if (!*labels_way(maze->labels, side))
                continue;
            stream_open(stream, NULL, '[');
            stream_number(stream, NULL, cell);
            stream_number(stream, NULL, grid_across(grid, grid->sides[side], cell));
            stream_text(stream, NULL, labels_way(maze->labels, side));
            stream_close(stream, ']');
        }
    stream_close(stream, ']');
}

static void write_lesson(JsonStream *stream, const Maze *maze, const char *instruction)
{
    stream_text(stream, "lesson", maze->recipe.lesson.kind->name);
    if (instruction)
        stream_text(stream, "instruction", instruction);
    stream_open(stream, "steps", '[');
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        stream_number(stream, NULL, maze->steps[cell] == GRID_NONE ? -1.0 : maze->steps[cell]);
    stream_close(stream, ']');
    if (lesson_is_quiz(&maze->recipe.lesson))
        write_choices(stream, maze);
}

bool maze_json_write_maze(JsonStream *stream, const Maze *maze, const Route *solution,
                          const char *instruction, Error *error)
{
    Effort effort;
    if (!effort_measure(maze, &effort, error))
        return false;

    stream_number(stream, "level", (double)effort_level(effort) / LEVEL_UNIT);
    stream_number(stream, "effort", (double)effort / LEVEL_UNIT);
    stream_number(stream, "dead_ends", maze_count_dead_ends(maze));
    stream_number(stream, "start", maze->start);
    stream_number(stream, "goal", maze->goal);
    write_numbers(stream, "solution", solution->cells, solution->length);
    write_grid(stream, maze->grid);
    write_passages(stream, maze, false);
    write_passages(stream, maze, true);
    write_tunnels(stream, maze);
    write_walls(stream, maze);
    if (maze->labels)
        write_labels(stream, maze);
    if (maze->labels && maze->recipe.lesson.kind)
        write_lesson(stream, maze, instruction);
    return true;
}
