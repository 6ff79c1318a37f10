/* Joins the cell outlines that a tiling lists into posts and walls. */
#ifndef GRID_BUILDER_H
#define GRID_BUILDER_H

#include "grid/grid.h"

/* Corners with one key are one post. */
typedef struct {
    uint32_t key;
    Spot spot;
} Corner;

typedef struct {
    Spot centre;
    unsigned corner_count;
    unsigned arcs;             /* bit i: the side that leaves corner i is an arc round the pole */
    Corner corners[MAX_SIDES]; /* clockwise */
} Outline;

void builder_add(Builder *builder, const Outline *outline);

/* Which of a tiling's cells to build, and where. */
typedef struct {
    const Tiling *tiling;
    GridSize size;
    Spot origin;                                          /* becomes 0,0 */
    bool (*keeps)(void *context, const Outline *outline); /* NULL keeps every cell */
    void *context;
} Plan;

/* A grid with no spec and no gates yet, or NULL when stopped or out of memory. */
Grid *builder_run(const Plan *plan);

#endif
