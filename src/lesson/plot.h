/* A lesson while it is laid out on a grid. */
#ifndef LESSON_PLOT_H
#define LESSON_PLOT_H

#include "lesson/lesson.h"

typedef struct {
    const Lesson *lesson;
    const Grid *grid;
    Random random;
    uint32_t start;
    uint32_t goal_door; /* which may move along the rim, for a route of a given length */
    Labels *labels;
    uint32_t *places; /* per cell: how many right steps it is from the start, or GRID_NONE */

    /* The rest is plot_lay()'s own. */
    uint32_t goal;
    uint32_t *cells; /* that keep the rule: the route, and then any false branches */
    uint32_t length; /* of the route */
} Plot;

bool plot_lay(Plot *plot, Error *error);

/* Its stages. The first sets the goal, the route and its places, and may be run again. */
bool plot_route(Plot *plot, Error *error);
bool plot_field(Plot *plot, Error *error);
bool plot_quiz(Plot *plot, Error *error);

/* The cells that share a side with one, clockwise. Returns how many. */
unsigned plot_neighbours(const Plot *plot, uint32_t cell, uint32_t neighbours[MAX_SIDES]);

static inline bool plot_holds(const Plot *plot, uint32_t cell)
{
    return plot->places[cell] != GRID_NONE;
}

#endif
