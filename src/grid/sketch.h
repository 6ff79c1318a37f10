/* A picture in whole square cells, for a route to fill. A Spot here counts cells. */
#ifndef GRID_SKETCH_H
#define GRID_SKETCH_H

#include "grid/mask.h"
#include "grid/spot.h"
#include "grid/tiling.h"

/* Ink is at least two cells thick, so a route can go out along it and come back. A thread is one
 * cell thick, and leads from one piece of ink to the next. A stalk is a thread that the route may
 * also take up later, as it does ink. */
typedef enum { SKETCH_PAPER, SKETCH_INK, SKETCH_THREAD, SKETCH_STALK } SketchMark;

enum {
    SKETCH_MARGIN = 2,      /* cells of paper beside the ink, with room for a thread */
    SKETCH_HEADROOM = 4,    /* and above and below it */
    SKETCH_USUAL = 54,      /* the most columns that leave 3 mm corridors on Letter and A4 */
    SKETCH_USUAL_ROWS = 50, /* and rows, under a name line and a title */
    SKETCH_TURNED = 70,     /* the same on a page that is turned on its side */
    SKETCH_TURNED_ROWS = 30,
};

typedef struct {
    int64_t width, height;
    uint8_t *marks;       /* row by row */
    uint32_t start, goal; /* where the threads meet the top row and the bottom row */
} Sketch;

/* Blank. What returns false here is out of memory. */
bool sketch_create(Sketch *sketch, int64_t width, int64_t height);
void sketch_clear(Sketch *sketch);

/* Steps from side to side of cells, never across a corner. It marks only paper. */
void sketch_line(Sketch *sketch, Spot from, Spot to, SketchMark mark);

/* Inks the shortest lines that make all the ink one piece. */
bool sketch_join(Sketch *sketch);

/* Inks `shape` at a place, with a square pen so many cells wide. Returns the cells it spans. */
SpotBounds sketch_stamp(Sketch *sketch, const Sketch *shape, Spot at, int64_t pen);

static inline uint8_t *sketch_at(const Sketch *sketch, Spot spot)
{
    return &sketch->marks[spot.y * sketch->width + spot.x];
}

#endif
