/* Dividing a page among several mazes. */
#ifndef PAGE_FRAMES_H
#define PAGE_FRAMES_H

#include "base/geometry.h"

typedef struct {
    unsigned columns, rows;
} Arrangement;

/* The arrangement of `count` frames that makes a maze of this extent largest, when each frame
 * gives `caption` of its height to words. */
Arrangement frames_arrange(Box area, unsigned count, Point extent, double caption);

/* Frame `index`, in reading order. */
Box frames_box(Box area, Arrangement arrangement, unsigned index);

#endif
