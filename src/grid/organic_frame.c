/* The outlines of organic mazes that have no mask. */
#include "grid/organic_border.h"

enum { FRAME_POINTS = 720 };

/* Five round petals, with one at the top. The second wave broadens them. */
static Spot blossom_point(uint32_t point)
{
    enum { PETALS = 5 };
    const int64_t radius = 100 * SPOT_UNIT -
                           spot_polar(11 * SPOT_UNIT, PETALS * point, FRAME_POINTS).y +
                           spot_polar(2 * SPOT_UNIT, 2 * PETALS * point, FRAME_POINTS).y;
    return spot_polar(radius, point, FRAME_POINTS);
}

static void draw_blossom(Spot *points, Spot span)
{
    SpotBounds bounds = SPOT_BOUNDS_NONE;
    for (uint32_t i = 0; i < FRAME_POINTS; i++) {
        points[i] = blossom_point(i);
        spot_bounds_add(&bounds, points[i]);
    }
    const Spot size = spot_subtract(bounds.high, bounds.low);
    for (uint32_t i = 0; i < FRAME_POINTS; i++) {
        const Spot spot = spot_subtract(points[i], bounds.low);
        points[i] = (Spot){spot.x * span.x / size.x, spot.y * span.y / size.y};
    }
}

static void draw_rounded_rectangle(Spot *points, Spot span)
{
    enum { QUARTER = FRAME_POINTS / 4 };
    const int64_t shorter = span.x < span.y ? span.x : span.y;
    const int64_t radius = integer_clamp(shorter / 6 + SPOT_UNIT / 2, 0, shorter / 3);
    const Spot centres[] = {{span.x - radius, radius},
                            {span.x - radius, span.y - radius},
                            {radius, span.y - radius},
                            {radius, radius}};
    for (uint32_t i = 0; i < FRAME_POINTS; i++)
        points[i] =
            spot_add(centres[i / QUARTER], spot_polar(radius, i - i / QUARTER, 4 * (QUARTER - 1)));
}

bool border_of_frame(Border *border, GridSize size)
{
    Spot points[FRAME_POINTS];
    if (size.rows)
        draw_rounded_rectangle(points, border->span);
    else
        draw_blossom(points, border->span);
    return border_add_loop(border, points, FRAME_POINTS) && border_finish(border);
}
