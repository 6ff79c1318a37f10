#include "figure/marker_paint.h"

#include "base/length.h"
#include "figure/art.h"
#include "figure/marker_label.h"
#include "picture/builtin.h"

static const double HALO_PALENESS = 0.78;
static const double SMALLEST_PICTURE = 3 * MILLIMETRE;

static void add_arrow(Page *page, const Marker *marker)
{
    static const Point outline[] = {{0.5, 0},       {0, 0.42},  {0, 0.16}, {-0.47, 0.16},
                                    {-0.47, -0.16}, {0, -0.16}, {0, -0.42}};
    const Point along = point_scale(marker->inward, marker->box.width);
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
        const Point on_axis = point_along(box_centre(marker->box), along, outline[i].x);
        (i ? page_line : page_move)(page, point_along(on_axis, point_right(along), outline[i].y));
    }
    page_close(page);
}

bool markers_may_mirror(const Picture *picture)
{
    return builtin_picture(picture->name) == picture;
}

static void paint_marker(Page *page, Marker marker, bool is_start, const Look *look)
{
    const Picture *picture = is_start ? look->art.start : look->art.finish;
    if (picture && marker.halo.width > 0 && marker.box.width < SMALLEST_PICTURE) {
        /* A dot is seen where so small a picture is not. */
        page_circle(page, box_centre(marker.box), 0.6 * marker.box.width);
        page_fill(page, look->accent_color);
        return;
    }
    if (picture && (look->markers == MARKERS_HAMSTER || marker.is_inside)) {
        Placing placing = look_placing(look);
        placing.mirrored = is_start && marker.faces_left && markers_may_mirror(picture);
        placing.lean = marker.is_inside ? (Point){0, 0} : marker.inward;
        page_picture(page, picture, marker.box, placing);
        return;
    }
    if (look->markers == MARKERS_HAMSTER &&
        !marker.is_inside) /* a solid sign is heavier than a picture */
        marker.box = box_inset(marker.box, marker.box.width / 4, marker.box.height / 4);
    if (is_start)
        add_arrow(page, &marker);
    else
        art_add_star(page, box_centre(marker.box), marker.box.width / 2);
    page_fill(page, look->accent_color);
}

Color markers_tint(const Look *look)
{
    return look_tint(look, look->accent_color, HALO_PALENESS);
}

void markers_paint_ground(Page *page, const Marker markers[2], const Look *look)
{
    const Box halo = markers[1].halo;
    if (halo.width <= 0)
        return;
    (look->art.finish ? page_circle : art_add_star)(page, box_centre(halo), halo.width / 2);
    page_fill(page, markers_tint(look));
}

void markers_paint(Page *page, const Marker markers[2], const Look *look)
{
    for (int i = 0; i < 2; i++)
        if (markers[i].box.width > 0)
            paint_marker(page, markers[i], i == 0, look);
    if (markers[1].bubble.box.width > 0)
        bubble_paint(page, &markers[1].bubble, markers_tint(look), look);
    for (int i = 0; i < 2; i++)
        page_text(page, markers[i].label, marker_label_text(look, i), markers[i].type);
}

void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    const Geometry geometry = geometry_plain(maze);
    Marker markers[2];
    markers_place(markers, &geometry, fit, look, page->measurer);
    markers_paint(page, markers, look);
}
