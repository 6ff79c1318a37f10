#include "figure/marking.h"

static const double STAND_OFF = 0.12; /* from its door, in its own size */

static bool boxes_overlap(Box a, Box b)
{
    return a.width > 0 && box_holds(box_inset(a, -b.width / 2, -b.height / 2), box_centre(b));
}

static double wall_reach(const Fit *fit)
{
    return fit->rim / 2 + fit->inset;
}

Knot marking_mouth(const Geometry *geometry, const Fit *fit, uint32_t door)
{
    const Knot middle = geometry_door(geometry, door);
    return knot_ahead((Knot){fit_point(fit, middle.at), middle.way}, wall_reach(fit) + fit->porch);
}

static bool covers_porch(const Geometry *geometry, const Fit *fit, uint32_t door, Box box)
{
    if (fit->porch == 0 || door == GRID_NONE)
        return false;
    const Knot mouth = marking_mouth(geometry, fit, door);
    for (int i = -4; i <= 4; i++)
        for (int back = 0; back < 2; back++)
            if (box_holds(box, knot_ahead(knot_aside(mouth, 0.15 * i * fit->road),
                                          -fit->wall - back * fit->porch / 2)
                                   .at))
                return true;
    return false;
}

bool markers_leave_clear(const Marker markers[2], const Geometry *geometry, const Fit *fit, Box box)
{
    const double reach = wall_reach(fit) + fit->marker / 50;
    const Box grown = box_inset(box, -reach, -reach);
    for (int i = 0; i < 2; i++)
        if (boxes_overlap(markers[i].box, box) || boxes_overlap(markers[i].label, box) ||
            boxes_overlap(markers[i].bubble.box, box) ||
            covers_porch(geometry, fit, geometry->doors[i], grown))
            return false;
    return !geometry_meets(geometry, (Box){(grown.x - fit->bounds.x) / fit->scale,
                                           (grown.y - fit->bounds.y) / fit->scale,
                                           grown.width / fit->scale, grown.height / fit->scale});
}

bool marking_is_free(const Marking *marking, const Marker markers[2], Box box)
{
    const Box frame = box_inset(marking->fit->frame, box.width / 2 - 1e-6, box.height / 2 - 1e-6);
    return box_holds(frame, box_centre(box)) &&
           markers_leave_clear(markers, marking->geometry, marking->fit, box);
}

Box marking_keep_within(Box box, Box frame)
{
    box.x = fmax(frame.x, fmin(box.x, frame.x + frame.width - box.width));
    box.y = fmax(frame.y, fmin(box.y, frame.y + frame.height - box.height));
    return box;
}

/* Before a slanting door a box stands farther off, for its corner's sake. */
Box marking_box_before(Knot mouth, double size, double farther)
{
    const double depth = fmax(0.5 + STAND_OFF, (fabs(mouth.way.x) + fabs(mouth.way.y)) / 2 + 0.04);
    return box_around(knot_ahead(mouth, size * (depth + farther)).at, size, size);
}
