#include "output/solved.h"

static bool write_one(const Content *content, size_t index, bool solves, SolvedWriter writer,
                      Sink *sink, Error *error)
{
    const Puzzle *puzzle = &content->puzzles[index];
    Maze *maze = maze_create(&puzzle->recipe, content->grids, error);
    Solved solved = {.index = index, .puzzle = puzzle, .maze = maze};
    const bool written =
        maze && (!solves || route_find(maze, maze->start, maze->goal, &solved.solution, error)) &&
        writer(content, &solved, sink, error);
    route_clear(&solved.solution);
    maze_destroy(maze);
    return written;
}

static bool write_each(const Content *content, bool solves, SolvedWriter writer, Sink *sink,
                       Error *error)
{
    for (size_t i = 0; i < content->puzzle_count; i++)
        if (!content->count_puzzle(content->context, error) ||
            !write_one(content, i, solves, writer, sink, error) || !sink_check(sink, error))
            return false;
    return true;
}

bool solved_write_each(const Content *content, SolvedWriter writer, Sink *sink, Error *error)
{
    return write_each(content, true, writer, sink, error);
}

bool unsolved_write_each(const Content *content, SolvedWriter writer, Sink *sink, Error *error)
{
    return write_each(content, false, writer, sink, error);
}
