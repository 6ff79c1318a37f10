/* The algorithms that turn a grid into a perfect maze. */
#ifndef STYLES_STYLE_H
#define STYLES_STYLE_H

#include "grid/grid.h"

typedef struct Style {
    uint8_t id; /* printed in codes, so fixed for ever */
    const char *name;
    const char *description;
    const char *aliases[3]; /* ended by NULL */
    bool needs_rectangle;   /* of square cells, with no mask */
    bool builds_walls;      /* starts from the bare rim, where others start with every wall */
} Style;

/* In order of id, and ended by NULL. */
extern const Style *const styles[];

extern const Style style_digging;

bool style_fits(const Style *style, const GridSpec *spec);

#endif
