#include "figure/marker_label.h"

const char *marker_label_text(const Look *look, int marker)
{
    const char *label = marker == 0 ? look->start_label : look->finish_label;
    return label ? label : "";
}

Point marker_label_measure(const Marking *marking, int marker, double size, Type *type)
{
    const Look *look = marking->look;
    const double room = marking->fit->marker;
    if (!marking->measurer || !*marker_label_text(look, marker) || size < SMALLEST_LABELLED)
        return (Point){0, 0};
    *type = look_heading(look, fmin(room * 0.44, fmax(12, room / 5)));
    type->size = fmin(type->size, fmax(size * 0.65, look->smallest_text));
    return (Point){text_width(marking->measurer, marker_label_text(look, marker), *type),
                   type->size * 1.4};
}

static Box box_beside(Box marker, Point size, Point side, double gap)
{
    const Point reach = {(marker.width + size.x) / 2 + gap, (marker.height + size.y) / 2 + 0.1};
    return box_around(point_add(box_centre(marker), (Point){side.x * reach.x, side.y * reach.y}),
                      size.x, size.y);
}

static bool try_label(const Marking *marking, Marker markers[2], int index, Point size, Point side)
{
    Marker *marker = &markers[index];
    const Box beside = box_beside(marker->box, size, side, marker->type.size * 0.35);
    const Box box = marking_keep_within(beside, marking->fit->frame);
    if (!marking_is_free(marking, markers, box))
        return false;
    marker->label = box;
    marker->type.across = fabs(side.x) < 1 ? ALIGN_CENTRE : side.x > 0 ? ALIGN_START : ALIGN_END;
    return true;
}

/* Beside the marker, toward the middle of the maze if that side is free, or else below or above
 * it. In a strip too narrow for that, it reads downward. */
void marker_label_place(const Marking *marking, Marker markers[2], int index)
{
    Marker *marker = &markers[index];
    const Point size = marker_label_measure(marking, index, marker->box.width, &marker->type);
    const Point centre = box_centre(marker->box), middle = box_centre(marking->fit->bounds);
    const double in = centre.x < middle.x + marking->fit->scale ? 1 : -1;
    const double out = centre.y < middle.y ? -1 : 1;
    const double flush = -in * fabs(size.x - marker->box.width) / (size.x + marker->box.width);
    const Point sides[] = {{in, 0},       {-in, 0},   {0, out},  {0, -out},   {flush, out},
                           {flush, -out}, {in, -0.6}, {in, 0.6}, {-in, -0.6}, {-in, 0.6}};
    for (size_t i = 0; size.x > 0 && i < G_N_ELEMENTS(sides); i++)
        if (try_label(marking, markers, index, size, sides[i]))
            return;
    marker->type.turned = true;
    const Point turned = {size.y, size.x + marker->type.size / 2};
    if (size.x > 0 && !try_label(marking, markers, index, turned, (Point){0, -out}))
        try_label(marking, markers, index, turned, (Point){0, out});
}
