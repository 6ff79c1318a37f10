/* What lies behind a mzp_maze. It owns all that it points to, so it can outlive its job. */
#ifndef API_MAZE_HANDLE_H
#define API_MAZE_HANDLE_H

#include "maze/code.h"
#include "maze/effort.h"
#include "mazepress.h"

/* Callers get a wall that bends as its straight steps. */
typedef struct {
    uint32_t wall, step;
} WallStep;

struct mzp_maze {
    Mask *mask; /* a copy of the user's, or NULL */
    GridCache *grids;
    Maze *maze;
    char code[CODE_SIZE];
    uint32_t turn; /* among the looks that take turns */
    Effort effort;
    WallStep *standing; /* the walls that are not open */
    size_t standing_count;
    size_t *solution;
    size_t solution_length;
};

/* Builds, grades and solves it. */
mzp_maze *maze_handle_create(const Recipe *recipe, Error *error);

#endif
