/* The sizes of a quiz's parts. Each question is on a card. Each way out is an arrow from there to
 * the next card, with its answer on a tag. Two ways between the same cards each keep to the right.
 */
#ifndef FIGURE_CARDS_H
#define FIGURE_CARDS_H

#include "figure/lesson_paint.h"

typedef struct {
    double spacing, across; /* of the cells; the second from left to right */
    double type;
    Point card, tag;
    double head; /* the length of an arrow's */
} CardPlan;

/* From the centre of the card that it leaves. */
typedef struct {
    Point from, to;
    Box tag;
} Arrow;

/* With the largest type that leaves all the parts clear of each other. */
CardPlan cards_plan(const LessonSheet *sheet);

/* `heading` is of length 1. */
Arrow cards_arrow(const CardPlan *plan, Point heading, bool shares_side);

#endif
