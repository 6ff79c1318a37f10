/* What is written in a grid's cells and, in a quiz, on the ways out of them. All text is UTF-8. */
#ifndef GRID_LABELS_H
#define GRID_LABELS_H

#include <stddef.h>

#include "grid/grid.h"

typedef struct {
    uint32_t *cells; /* where in the pool each cell's text starts */
    uint32_t *ways;  /* the same for each of grid->sides */
    char *pool;      /* starts with the empty text */
    size_t used, capacity;
    bool out_of_memory; /* sticks, so that one check at the end will do */
} Labels;

/* All empty. NULL when out of memory. */
Labels *labels_create(const Grid *grid);
void labels_destroy(Labels *labels);

/* The text is copied, and must not be one of these labels. `side` indexes grid->sides. */
void labels_set_cell(Labels *labels, uint32_t cell, const char *text);
void labels_set_way(Labels *labels, uint32_t side, const char *text);

/* "" for none. Good until the next text is set. */
static inline const char *labels_cell(const Labels *labels, uint32_t cell)
{
    return labels->pool + labels->cells[cell];
}

static inline const char *labels_way(const Labels *labels, uint32_t side)
{
    return labels->pool + labels->ways[side];
}

#endif
