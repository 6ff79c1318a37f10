/* A maze: a grid, which of its walls are open, its tunnels and its two ends. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "grid/labels.h"
#include "maze/grid_cache.h"
#include "maze/recipe.h"

/* A passage between two cells that runs under a third. The two walls that it passes are closed. */
typedef struct {
    uint32_t ends[2];
    uint32_t under;
} Tunnel;

/* The walls that the style changed, in order. Each change turns one wall over, starting from the
 * bare rim if the style builds walls and from every wall standing if not. Symmetry, weave, braid
 * and the doors follow as further changes, so the last one leaves the finished maze. */
typedef struct {
    uint32_t *walls;
    uint32_t count;
} History;

typedef struct Maze {
    Recipe recipe;
    const Grid *grid;
    GridCache *grids; /* lent the grid */
    uint8_t *open;    /* per wall; the doors are open too */
    Tunnel *tunnels;
    uint32_t tunnel_count;
    uint8_t *bridges;               /* per cell: a tunnel runs under it; NULL without weave */
    uint32_t start, goal;           /* cells */
    uint32_t start_door, goal_door; /* gaps in the rim; GRID_NONE for a goal in the middle */
    History history;                /* empty unless recorded */
    Labels *labels;                 /* NULL unless its cells are written in */
    uint32_t *steps; /* of a lesson, per cell: the right steps to it from the start, or GRID_NONE */
} Maze;

Maze *maze_create(const Recipe *recipe, GridCache *grids, Error *error);

/* The same maze, with its history. */
Maze *maze_create_recorded(const Recipe *recipe, GridCache *grids, Error *error);
void maze_destroy(Maze *maze);

/* A way out of a cell: through an open wall, or under a closed one into a tunnel. */
typedef struct {
    uint32_t wall, cell;
    bool tunnel;
} Exit;

enum { MAX_EXITS = 8 };

/* Lists a cell's exits clockwise, leaving out the doors, and returns how many. */
unsigned maze_exits(const Maze *maze, uint32_t cell, Exit exits[MAX_EXITS]);

static inline bool maze_is_bridge(const Maze *maze, uint32_t cell)
{
    return maze->bridges && cell != GRID_NONE && maze->bridges[cell];
}

/* Cells with one exit. */
uint32_t maze_count_dead_ends(const Maze *maze);

#endif
