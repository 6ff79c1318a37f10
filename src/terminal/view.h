/* Which part of a maze the window shows, and how large. */
#ifndef TERMINAL_VIEW_H
#define TERMINAL_VIEW_H

#include "grid/grid.h"
#include "terminal/canvas.h"

/* What the terminal can draw, and the columns and rows that it has for a maze. */
typedef struct {
    Place size;
    bool ascii, color;
} Window;

/* Starts at zero; only `far` is for the caller to set. */
typedef struct {
    bool far; /* zoomed out, to show more */
    Window window;
    bool boxes;   /* walls are box lines, not dots */
    bool scrolls; /* the window does not hold it all */
    Point scale;  /* dots to a grid unit */
    Point shift;  /* in dots; sets the walls off from the characters that hold the markers */
    Place corner; /* of the window, in the whole picture */
} View;

/* Centres a maze that fits. One that does not scrolls, as little as keeps `focus` well inside. */
void view_aim(View *view, const Grid *grid, Window window, Point focus);

/* From the grid to the window's dots. */
static inline Point view_project(const View *view, Point point)
{
    return (Point){point.x * view->scale.x + view->shift.x - view->corner.column * DOTS_ACROSS,
                   point.y * view->scale.y + view->shift.y - view->corner.row * DOTS_DOWN};
}

static inline Place view_place(const View *view, Point point)
{
    return canvas_place(view_project(view, point));
}

/* Whether all of a grid shows, close up and zoomed out. */
bool view_holds(Window window, const GridSpec *spec);
bool view_holds_from_afar(Window window, const GridSpec *spec);

/* The largest size of a shape, or of a mask in it, that the window holds. */
GridSize view_largest_size(Window window, GridSpec spec);

#endif
