/* The algorithms that turn a grid into a perfect maze. */
#ifndef STYLES_STYLE_H
#define STYLES_STYLE_H

#include "grid/grid.h"

typedef struct Carving Carving;

typedef struct Style {
    uint8_t id; /* printed in codes, so fixed for ever */
    const char *name;
    const char *description;
    const char *aliases[3]; /* ended by NULL */
    bool needs_rectangle;   /* of square cells, with no mask */
    bool builds_walls;      /* starts from the bare rim, where others start with every wall */
    bool wanders;           /* a blind random walk, whose time grows as a grid's length squared */
    bool is_one_way;        /* no tree but a line between the two ends, which may miss some cells */
    bool (*carve)(Carving *carving); /* false when stopped or out of memory */
} Style;

/* In order of id, and ended by NULL. */
extern const Style *const styles[];

extern const Style style_digging, style_stick_toppling, style_wall_growing, style_kruskal,
    style_prim, style_wilson, style_aldous_broder, style_hunt_and_kill, style_growing_tree,
    style_eller, style_sidewinder, style_binary_tree, style_division, style_labyrinth;

/* NULL if there is none. */
const Style *style_with_id(unsigned id);

bool style_fits(const Style *style, const GridSpec *spec);

#endif
