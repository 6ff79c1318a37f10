/* What shows where a maze starts and finishes. A marker never covers a wall or a corridor. */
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

/* The part of the fit's frame that the walls may take, if the markers of their real doors and
 * their labels are to have room. */
Box markers_room(const Geometry *geometry, const Fit *fit, const Look *look,
                 TextMeasurer *measurer);

/* The start's, and then the goal's. With no measurer there are no labels. */
void markers_place(Marker markers[2], const Geometry *geometry, const Fit *fit, const Look *look,
                   TextMeasurer *measurer);

/* Whether a box is off the maze, its markers and their labels. */
bool markers_leave_clear(const Marker markers[2], const Geometry *geometry, const Fit *fit,
                         Box box);

/* Built-in travellers face right, and are turned to face the way in. A user's picture is left
 * alone, as it may have words in it. */
bool markers_may_mirror(const Picture *picture);

/* The colour of a halo and of a bubble. */
Color markers_tint(const Look *look);

/* What goes under the walls, and then the rest. */
void markers_paint_ground(Page *page, const Marker markers[2], const Look *look);
void markers_paint(Page *page, const Marker markers[2], const Look *look);

/* Places and paints them for the grid's plain walls. */
void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
