/* A poster on several small sheets, which overlap and say where they go. */
#ifndef PAPER_TILES_H
#define PAPER_TILES_H

#include "layout/layout.h"

typedef struct {
    Point sheet;  /* turned whichever way needs fewer */
    Point origin; /* on the poster, of the first tile's window */
    uint32_t columns, rows;
} Tiles;

Tiles tiles_plan(const PaperSettings *paper);

/* Tile `index`, in reading order. The layout is only for its page and its words. */
void tiles_draw(const Tiles *tiles, uint32_t index, const Page *poster, Layout *layout);

#endif
