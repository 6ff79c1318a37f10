#include "figure/markers.h"

#include "base/length.h"
#include "figure/marker_bubble.h"
#include "figure/marker_label.h"

static const double BY_DOOR = 0.3; /* the widest gap, in a marker's size */
static const double PLAIN_TO_SEE = 4 * MILLIMETRE, SMALLEST_STAR_HALO = 22 * MILLIMETRE;

/* As near to the door as it can stand. False if it can stand nowhere, with the last box tried. */
static bool find_stand(const Marking *marking, const Marker markers[2], Knot mouth, double size,
                       Box *box)
{
    static const Point steps[] = {{0, 0},        {0.1, 0},  {0.2, 0},     {0.05, 0.25},
                                  {0.05, -0.25}, {0.35, 0}, {0.15, 0.45}, {0.15, -0.45},
                                  {0.5, 0},      {0, 0.7},  {0, -0.7},    {0.7, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const Knot from = knot_aside(mouth, steps[i].y * size);
        *box = marking_keep_within(marking_box_before(from, size, steps[i].x), marking->fit->frame);
        if (marking_is_free(marking, markers, *box))
            return true;
    }
    return false;
}

bool markers_stand_whole(const Geometry *geometry, const Fit *fit)
{
    const Marking marking = {.geometry = geometry, .fit = fit};
    const double size = FIT_MARKER_SHARE * fit->marker;
    Marker markers[2] = {0};
    for (int i = 0; i < 2; i++) {
        const Knot mouth = marking_mouth(geometry, fit, geometry->doors[i]);
        Box box;
        if (!find_stand(&marking, markers, mouth, size, &box) ||
            !box_holds(box_inset(box, -BY_DOOR * size, -BY_DOOR * size), mouth.at) ||
            point_dot(point_subtract(box_centre(box), mouth.at), mouth.way) < 0)
            return false;
        markers[i].box = box;
    }
    return true;
}

/* As large as there is room for. */
static Marker stand_outside(const Marking *marking, const Marker markers[2], uint32_t door)
{
    enum { SIZES = 14 };
    const Fit *fit = marking->fit;
    const Knot mouth = marking_mouth(marking->geometry, fit, door);
    Box box = {0};
    for (int i = 0; i < SIZES; i++)
        if (find_stand(marking, markers, mouth, FIT_MARKER_SHARE * fit->marker * pow(0.8, i), &box))
            break;
    const Point inward = point_unit(point_subtract(mouth.at, box_centre(box)));
    const double to_middle = box_centre(fit->bounds).x - box_centre(box).x;
    return (Marker){box, inward,
                    .faces_left = (fabs(inward.x) > 0.5 ? inward.x : to_middle + 1) < 0};
}

/* The width of the halo that a goal of this size needs, or 0. A star's is a star, which has less
 * than half the area of its circle, and so is wider. */
static double halo_width(const Fit *fit, double size, bool is_star)
{
    const double most = fmin(fit->bounds.width, fit->bounds.height) / 5;
    const double round = fmin(fmax(1.5 * fit->marker, 3 * size), most);
    if (size >= fmax(0.6 * fit->marker, PLAIN_TO_SEE) || round <= 1.5 * size)
        return 0;
    return is_star ? fmin(fmax(2 * round, SMALLEST_STAR_HALO), 2 * most) : round;
}

static Marker stand_inside(const Marking *marking, uint32_t cell)
{
    const Fit *fit = marking->fit;
    const Disc room = fit_cell(fit, marking->geometry, cell);

    /* A star fits in a circle, but a picture needs the square inside that. */
    const bool is_star = !marking->look->art.finish;
    const double size = fmin(room.radius * (is_star ? 1.75 : 1.3), 2 * fit->marker);
    const double halo = halo_width(fit, size, is_star);
    return (Marker){box_around(room.centre, size, size),
                    {0, 1},
                    .is_inside = true,
                    .halo = box_around(room.centre, halo, halo)};
}

static bool wants_bubble(const Marker markers[2], const Geometry *geometry, const Fit *fit,
                         const Look *look)
{
    const double full = FIT_MARKER_SHARE * fit->marker;
    return markers[1].is_inside && markers[1].box.width < full && full >= SMALLEST_IN_BUBBLE &&
           look->art.finish && (look->marker_size > 0 || markers[1].halo.width > 0) &&
           !geometry->maze->recipe.lesson.kind;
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
    if (wants_bubble(markers, geometry, fit, look))
        markers[1].bubble = marker_bubble_find(&marking, markers);
}

bool markers_lack_bubble(const Marker markers[2], const Geometry *geometry, const Fit *fit,
                         const Look *look)
{
    return look->marker_size > 0 && wants_bubble(markers, geometry, fit, look) &&
           markers[1].bubble.character < FIT_MARKER_SHARE * fit->marker;
}
