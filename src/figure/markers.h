/* Where the signs of a maze's start and finish stand. None covers a wall or a corridor. */
#ifndef FIGURE_MARKERS_H
#define FIGURE_MARKERS_H

#include "figure/bubble.h"
#include "figure/fit.h"
#include "figure/geometry.h"
#include "page/text.h"

/* On the page. What there is none of has no width. */
typedef struct {
    Box box;
    Point inward; /* the way to its door */
    bool faces_left, is_inside;
    Box halo;      /* that draws the eye to a small goal within the maze */
    Bubble bubble; /* that shows such a goal large */
    Box label;
    Type type; /* of the label */
} Marker;

/* The start's, and then the goal's. With no measurer there are no labels. */
void markers_place(Marker markers[2], const Geometry *geometry, const Fit *fit, const Look *look,
                   TextMeasurer *measurer);

/* Whether both would stand at full size, close before their doors, of which there must be two. */
bool markers_stand_whole(const Geometry *geometry, const Fit *fit);

/* Whether a character in the maze's centre is nowhere shown at its full size. */
bool markers_lack_bubble(const Marker markers[2], const Geometry *geometry, const Fit *fit,
                         const Look *look);

/* Whether a box is off the maze, its markers and their labels. */
bool markers_leave_clear(const Marker markers[2], const Geometry *geometry, const Fit *fit,
                         Box box);

#endif
