#include "terminal/view.h"

#define ROW_PITCH 0.8660254 /* of hexagons across and triangles down: the root of 3/4 */

/* Dots to a grid unit. Up close a corridor has room for a whole character, and a lattice falls
 * on whole characters so that its cells all look alike. From afar a medium maze fits 80 by 24. */
typedef struct {
    const Tiling *tiling;
    Point near, far, ascii_near;
} Zoom;

static const Zoom zooms[] = {
    {&tiling_square, {8, 8}, {4, 4}, {8, 8}},
    {&tiling_circle, {7, 7}, {3.9, 3.9}, {10, 10}},
    {&tiling_hexagon, {6 / ROW_PITCH, 8}, {4 / ROW_PITCH, 4}, {6 / ROW_PITCH, 8}},
    {&tiling_triangle, {8, 8 / ROW_PITCH}, {6, 4 / ROW_PITCH}, {12, 12 / ROW_PITCH}},
    {&tiling_organic, {9, 9}, {4, 4}, {16, 16}},
    {NULL, {12, 12}, {6, 6}, {16, 16}},
};

/* A mask in fewer cells across than this falls apart, so it may not fit. */
enum { LEAST_COLUMNS = 2, LEAST_MASK_COLUMNS = 10 };

static void choose_scale(View *view, const Tiling *tiling)
{
    const Zoom *zoom = zooms;
    while (zoom->tiling && zoom->tiling != tiling)
        zoom++;
    const bool is_square = tiling == &tiling_square;
    const bool ascii = view->window.ascii;
    view->scale = view->far ? zoom->far : ascii ? zoom->ascii_near : zoom->near;
    view->boxes = is_square && !view->far;
    /* Level walls go at the foot of a character, where ASCII has its underscore. */
    view->shift = is_square ? (Point){0, 3} : ascii ? (Point){-0.5, 3.4} : (Point){0, 1};
}

static Place picture_size(View view, Point extent)
{
    view.corner = (Place){0, 0};
    const Place last = view_place(&view, extent);
    return (Place){last.column + 1, last.row + 1};
}

static int scroll(int corner, int window, int picture, int focus)
{
    if (picture <= window)
        return (picture - window) / 2;
    const int margin = window * 2 / 5;
    corner = CLAMP(corner, focus + margin + 1 - window, focus - margin);
    return CLAMP(corner, 0, picture - window);
}

void view_aim(View *view, const Grid *grid, Window window, Point focus)
{
    const Place corner = view->corner;
    view->window = window;
    choose_scale(view, grid->spec.tiling);
    view->corner = (Place){0, 0};
    const Place at = view_place(view, focus);
    const Place picture = picture_size(*view, (Point){grid->width, grid->height});
    view->scrolls = picture.column > window.size.column || picture.row > window.size.row;
    view->corner = (Place){scroll(corner.column, window.size.column, picture.column, at.column),
                           scroll(corner.row, window.size.row, picture.row, at.row)};
}

static bool holds(Window window, const GridSpec *spec, bool far)
{
    View view = {.far = far, .window = window};
    choose_scale(&view, spec->tiling);
    const Place picture = picture_size(view, grid_spec_extent(spec));
    return picture.column <= window.size.column && picture.row <= window.size.row;
}

bool view_holds(Window window, const GridSpec *spec)
{
    return holds(window, spec, false);
}

bool view_holds_from_afar(Window window, const GridSpec *spec)
{
    return holds(window, spec, true);
}

static void grow(Window window, GridSpec *spec, uint32_t *side)
{
    do
        ++*side;
    while (view_holds(window, spec));
    --*side;
}

GridSize view_largest_size(Window window, GridSpec spec)
{
    const bool is_rectangle = spec.tiling->is_own_rectangle && !spec.mask;
    spec.size = (GridSize){spec.mask ? LEAST_MASK_COLUMNS : LEAST_COLUMNS,
                           is_rectangle ? LEAST_COLUMNS : 0};
    grow(window, &spec, &spec.size.columns);
    if (is_rectangle)
        grow(window, &spec, &spec.size.rows);
    return spec.size;
}
