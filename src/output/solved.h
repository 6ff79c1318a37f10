/* For the formats that hold mazes rather than pages. */
#ifndef OUTPUT_SOLVED_H
#define OUTPUT_SOLVED_H

#include "maze/route.h"
#include "output/format.h"

typedef struct {
    size_t index; /* in the file */
    const Puzzle *puzzle;
    const Maze *maze;
    Route solution;
} Solved;

typedef bool (*SolvedWriter)(const Content *content, const Solved *solved, Sink *sink,
                             Error *error);

/* Builds and solves the content's mazes, one at a time, and has each written. */
bool solved_write_each(const Content *content, SolvedWriter writer, Sink *sink, Error *error);

/* The same with every solution left empty. */
bool unsolved_write_each(const Content *content, SolvedWriter writer, Sink *sink, Error *error);

#endif
