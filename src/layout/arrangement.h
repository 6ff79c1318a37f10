/* Dividing a page among several mazes. */
#ifndef LAYOUT_ARRANGEMENT_H
#define LAYOUT_ARRANGEMENT_H

#include "base/geometry.h"

typedef struct {
    Box area;
    double gutter;
    unsigned columns, rows;
} Arrangement;

/* Sets the columns and rows of `count` boxes that make a maze of this extent largest, when each box
 * gives `caption` of its height to words. */
void arrangement_choose(Arrangement *arrangement, unsigned count, Point extent, double caption);

/* Box `index`, in reading order. */
Box arrangement_box(const Arrangement *arrangement, unsigned index);

#endif
