#include "figure/marker_bubble.h"

static bool bubble_is_clear(const Marking *marking, const Marker markers[2], const Bubble *bubble)
{
    const double berth = bubble->character / 25;
    const Box body = box_inset(bubble->box, -berth, -berth);
    const Box tip = box_around(bubble_tip(bubble), 2 * berth, 2 * berth);
    return marking_is_free(marking, markers, bubble->box) &&
           marking_is_free(marking, markers, tip) &&
           markers_leave_clear(markers, marking->geometry, marking->fit, body);
}

/* On the way from a corner of the frame to the goal, as near to the maze as it can stand. */
static Bubble slide_inward(const Marking *marking, const Marker markers[2], Bubble bubble,
                           Point corner)
{
    enum { STEPS = 40 };
    const Point size = {bubble.box.width, bubble.box.height};
    const Box track = box_inset(marking->fit->frame, size.x / 2, size.y / 2);
    const Point from = point_add(box_centre(track),
                                 (Point){corner.x * track.width / 2, corner.y * track.height / 2});
    Bubble found = {0};
    for (int i = 0; i < STEPS; i++) {
        bubble.box =
            box_around(point_between(from, bubble.target, (double)i / STEPS), size.x, size.y);
        if (!bubble_is_clear(marking, markers, &bubble))
            break;
        found = bubble;
    }
    return found;
}

Bubble marker_bubble_find(const Marking *marking, const Marker markers[2])
{
    static const Point corners[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Box goal = markers[1].box;
    for (double size = FIT_MARKER_SHARE * marking->fit->marker;
         size >= fmax(goal.width, SMALLEST_IN_BUBBLE);) {
        const Bubble plan = bubble_plan(size, box_centre(goal), marking->look, marking->measurer);
        for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
            const Bubble bubble = slide_inward(marking, markers, plan, corners[i]);
            if (bubble.box.width > 0)
                return bubble;
        }
        size *= 0.93;
    }
    return (Bubble){0};
}
