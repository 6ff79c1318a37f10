/* The sizes that a wish can take when its size is ours to choose. */
#ifndef MAZE_SIZE_H
#define MAZE_SIZE_H

#include "maze/series.h"

/* To fill a frame or a mask, `n` counts columns; otherwise it is the N of the shape's outline. */
GridSpec wish_grid(const Wish *wish, uint32_t n);

/* Below which a mask's letters cannot be read; 0 if it has none. */
uint32_t size_least_columns(const GridSpec *spec);

/* The least `n` that gives at least so many cells. */
uint32_t wish_size_reaching(const Wish *wish, uint64_t cells);

#endif
