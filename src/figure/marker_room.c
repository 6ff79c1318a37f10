#include "figure/marker_room.h"

#include "figure/marker_label.h"

static const double HEADROOM = 0.5; /* between the walls and a caption, in small markers */

static Box walls_at(const Geometry *geometry, const Fit *fit)
{
    const Box bounds = {0, 0, geometry->extent.x * fit->scale, geometry->extent.y * fit->scale};
    return box_inset(bounds, -fit_overhang(fit), -fit_overhang(fit));
}

/* All that is drawn, round walls that start at 0,0. `widths` are those of the markers with any
 * labels that must stand above or below them. */
static Box ink_at(const Geometry *geometry, const Fit *fit, const double widths[2])
{
    const double size = FIT_MARKER_SHARE * fit->marker;
    const double farther =
        geometry->grid->spec.tiling == &tiling_hexagon ? 0.2 : 0; /* past its zigzag */
    Box ink = box_inset(walls_at(geometry, fit), 0, -HEADROOM * fmin(size, SMALLEST_LABELLED));
    for (int i = 0; i < 2 && geometry->doors[i] != GRID_NONE; i++) {
        const Knot mouth = marking_mouth(geometry, fit, geometry->doors[i]);
        Box box = marking_box_before(mouth, size, farther);
        box.x -= mouth.way.x < 0 ? widths[i] - size : 0;
        box.width = widths[i];
        ink = box_union(ink, box);
        for (int side = -1; side <= 1; side += 2)
            ink = box_union(ink, box_around(knot_aside(mouth, side * 0.6 * fit->road).at, fit->wall,
                                            fit->wall));
    }
    return ink;
}

Box markers_room(const Geometry *geometry, const Fit *fit, const Look *look, TextMeasurer *measurer)
{
    const Marking marking = {geometry, fit, look, measurer};
    const Box frame = fit->frame;
    const double size = FIT_MARKER_SHARE * fit->marker;
    double widths[2] = {size, size};
    for (int i = 0; i < 2 && geometry->doors[i] != GRID_NONE; i++) {
        Type type;
        if (fabs(geometry_door(geometry, geometry->doors[i]).way.x) > 0.8)
            widths[i] = CLAMP(marker_label_measure(&marking, i, size, &type).x + 1, size, 2 * size);
    }
    Fit tried = fit_scaled(fit, 0);
    double step = fmin(frame.width / geometry->extent.x, frame.height / geometry->extent.y);
    for (int halvings = 0; halvings < 20; halvings++) {
        const Fit larger = fit_scaled(fit, tried.scale + (step /= 2));
        const Box ink = ink_at(geometry, &larger, widths);
        if (ink.width <= frame.width && ink.height <= frame.height)
            tried = larger;
    }

    /* The walls stand in the middle of the frame, or as near it as the markers allow. */
    const Box walls = walls_at(geometry, &tried), ink = ink_at(geometry, &tried, widths);
    const Box centred = box_around(box_centre(frame), walls.width, walls.height);
    const Point lead = {walls.x - ink.x, walls.y - ink.y};
    const Box placed = marking_keep_within(
        (Box){centred.x - lead.x, centred.y - lead.y, ink.width, ink.height}, frame);
    return (Box){placed.x + lead.x, placed.y + lead.y, walls.width, walls.height};
}
