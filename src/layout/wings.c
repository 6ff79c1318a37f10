#include "layout/wings.h"

#include "figure/marker_paint.h"

static const double WALLS_SHARE = 0.85; /* of the height, between the arrow and the star */
static const double NARROWEST = 0.27, WIDEST = 0.42; /* a wing, in the panel's heights */
static const double GAP = 0.08, SCENERY = 0.62, IN_BUBBLE = 0.74; /* in a wing's widths */

double wings_reserve(Layout *panel)
{
    Look *look = &panel->look;
    const Point extent = panel->subject.chapter->extent;
    const Box room = panel->room;
    const double spare = (room.width - WALLS_SHARE * room.height * extent.x / extent.y) / 2;
    if (panel->is_turned || look->marker_size == 0 || !look->art.start || !look->art.finish ||
        spare < NARROWEST * room.height)
        return 0;

    const double width = fmin(spare, WIDEST * room.height);
    panel->room = box_inset(room, width, 0);
    look->markers = MARKERS_ARROWS;
    look->marker_size = 0;
    look->art.scenery.count = 0;
    return width;
}

/* What the wings keep clear of. */
static Box ink_of(const Figure *figure)
{
    const double reach = fit_overhang(&figure->fit) + figure->fit.porch;
    Box ink = box_inset(figure->fit.bounds, -reach, -reach);
    for (int i = 0; i < 2; i++) {
        const Marker *marker = &figure->markers[i];
        ink = box_union(ink, marker->box);
        ink = box_is_empty(marker->label) ? ink : box_union(ink, marker->label);
    }
    return box_intersect(ink, figure->fit.frame);
}

/* `corner` is -1 or 1 each way. */
static void draw_in_corner(const Layout *panel, const Picture *picture, Box stage, Point corner,
                           double size, bool mirrored)
{
    const Box box = {corner.x < 0 ? stage.x - size : stage.x + stage.width,
                     corner.y < 0 ? stage.y : stage.y + stage.height - size, size, size};
    Placing placing = look_placing(&panel->look);
    placing.lean = (Point){-corner.x, corner.y};
    placing.mirrored = mirrored && markers_may_mirror(picture);
    page_picture(panel->page, picture, box, placing);
}

/* It leaves room for its tail, and is left out if its label makes it too wide. */
static void draw_bubble(const Layout *panel, const Figure *figure, Box stage, Point corner,
                        double size)
{
    const Point goal = box_centre(figure->markers[1].box);
    Bubble bubble = bubble_plan(IN_BUBBLE * size, goal, &panel->look, panel->page->measurer);
    Box *box = &bubble.box;
    box->x = corner.x < 0 ? stage.x - size : stage.x + stage.width + size - box->width;
    box->y = stage.y + stage.height - box->height;
    if (box->width / 2 + fabs(bubble_tip(&bubble).x - box_centre(*box).x) <= size)
        bubble_paint(panel->page, &bubble, markers_tint(&panel->look), &panel->look);
}

static Point corner_near(Box stage, const Marker *marker)
{
    const Point off = point_subtract(box_centre(marker->box), box_centre(stage));
    return (Point){off.x > 0.15 * stage.width ? 1 : -1, off.y > 0 ? 1 : -1};
}

void wings_draw(const Layout *panel, const Figure *figure, double width)
{
    const Artwork *art = &panel->look.art;
    const Box frame = figure->fit.frame;
    Box stage = box_inset(ink_of(figure), -GAP * width, 0);
    stage = box_union(stage, box_inset(frame, frame.width / 2, 0.08 * frame.height));
    const double size = (1 - GAP) * width;
    const Point start = corner_near(stage, &figure->markers[0]);
    Point finish = figure->markers[1].is_inside ? (Point){-start.x, 1}
                                                : corner_near(stage, &figure->markers[1]);
    if (finish.x == start.x && finish.y == start.y)
        finish.y = -start.y;

    draw_in_corner(panel, art->start, stage, start, size, start.x > 0);
    if (figure->markers[1].is_inside)
        draw_bubble(panel, figure, stage, finish, size);
    else
        draw_in_corner(panel, art->finish, stage, finish, size, false);

    static const Point corners[] = {{-1, 1}, {1, -1}, {1, 1}, {-1, -1}};
    for (size_t i = 0, used = 0; i < G_N_ELEMENTS(corners) && used < art->scenery.count; i++)
        if (point_distance(corners[i], start) > 0 && point_distance(corners[i], finish) > 0)
            draw_in_corner(panel, art->scenery.pictures[used++], stage, corners[i], SCENERY * size,
                           false);
}
