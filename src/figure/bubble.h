/* A character in a maze's centre has only its cell. A bubble beside the maze shows it large, with
 * the finish's label, and points to it. */
#ifndef FIGURE_BUBBLE_H
#define FIGURE_BUBBLE_H

#include "page/look.h"
#include "page/text.h"

typedef struct {
    Box box;          /* without its tail; it has no width if there is no bubble */
    double character; /* the side of its picture */
    Type type;        /* of its label */
    Point target;
} Bubble;

/* The caller then moves its box. With no measurer it has no label. */
Bubble bubble_plan(double character, Point target, const Look *look, TextMeasurer *measurer);

/* The end of its tail. */
Point bubble_tip(const Bubble *bubble);

void bubble_paint(Page *page, const Bubble *bubble, Color color, const Look *look);

#endif
