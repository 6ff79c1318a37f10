#include "figure/markers.h"

#include "figure/marker_bubble.h"
#include "figure/marker_label.h"

/* As large as there is room for, and then as near to the door as it can stand. */
static Marker stand_outside(const Marking *marking, const Marker markers[2], uint32_t door)
{
    static const Point steps[] = {{0, 0},        {0.1, 0},  {0.2, 0},     {0.05, 0.25},
                                  {0.05, -0.25}, {0.35, 0}, {0.15, 0.45}, {0.15, -0.45},
                                  {0.5, 0},      {0.7, 0}};
    enum { SIZES = 14, STEPS = G_N_ELEMENTS(steps) };
    const Fit *fit = marking->fit;
    const Knot mouth = marking_mouth(marking->geometry, fit, door);
    Box box = {0};
    for (int i = 0; i < SIZES * STEPS; i++) {
        const int shrinkings = i / STEPS;
        const double size = FIT_MARKER_SHARE * fit->marker * pow(0.8, shrinkings);
        const Point step = steps[i % STEPS];
        box = marking_keep_within(
            marking_box_before(knot_aside(mouth, step.y * size), size, step.x), fit->frame);
        if (marking_is_free(marking, markers, box))
            break;
    }
    const Point inward = point_unit(point_subtract(mouth.at, box_centre(box)));
    const double to_middle = box_centre(fit->bounds).x - box_centre(box).x;
    return (Marker){box, inward,
                    .faces_left = (fabs(inward.x) > 0.5 ? inward.x : to_middle + 1) < 0};
}

static Marker stand_inside(const Marking *marking, uint32_t cell)
{
    const Fit *fit = marking->fit;
    const Disc room = fit_cell(fit, marking->geometry, cell);

    /* A star fits in a circle, but a picture needs the square inside that. */
    const bool is_star = !marking->look->art.finish;
    const double size = fmin(room.radius * (is_star ? 1.75 : 1.3), 2 * fit->marker);
    const double most = fmin(fit->bounds.width, fit->bounds.height) / 5;
    const double halo = fmin(fmax(1.5 * fit->marker, 3 * size), most);
    const bool is_small = size < 0.6 * fit->marker && halo > 1.5 * size;
    return (Marker){box_around(room.centre, size, size),
                    {0, 1},
                    .is_inside = true,
                    .halo = box_around(room.centre, is_small * halo, is_small * halo)};
}

void markers_place(Marker markers[2], const Geometry *geometry, const Fit *fit, const Look *look,
                   TextMeasurer *measurer)
{
    const Marking marking = {geometry, fit, look, measurer};
    const bool has_exit = geometry->doors[1] != GRID_NONE;
    markers[0] = markers[1] = (Marker){0};
    if (look->markers == MARKERS_NONE)
        return;
    markers[0] = stand_outside(&marking, markers, geometry->doors[0]);
    markers[1] = has_exit ? stand_outside(&marking, markers, geometry->doors[1])
                          : stand_inside(&marking, geometry->maze->goal);
    for (int i = 0; i < 1 + has_exit; i++)
        marker_label_place(&marking, markers, i);
    if (!has_exit && look->art.finish && look->marker_size > 0 &&
        !geometry->maze->recipe.lesson.kind)
        markers[1].bubble = marker_bubble_find(&marking, markers);
}
