#include "figure/bubble.h"

#include "page/picture.h"

/* In the character's size. */
static const double MARGIN = 0.07, TAIL = 0.2, TAIL_ROOT = 0.45, ROUNDING = 0.25, LABEL = 0.2;

Bubble bubble_plan(double character, Point target, const Look *look, TextMeasurer *measurer)
{
    Type type = look_heading(look, fmax(LABEL * character, fmax(9, look->smallest_text)));
    type.across = ALIGN_CENTRE;
    const double label =
        measurer && look->finish_label ? text_width(measurer, look->finish_label, type) : 0;
    const double margins = 2 * MARGIN * character;
    const Box box = {0, 0, fmax(character, label) + margins,
                     character + (label > 0 ? 1.4 * type.size : 0) + margins};
    return (Bubble){box, character, type, target};
}

static Point way_of(const Bubble *bubble)
{
    return point_unit(point_subtract(bubble->target, box_centre(bubble->box)));
}

Point bubble_tip(const Bubble *bubble)
{
    const Point way = way_of(bubble);
    const double edge =
        0.5 / fmax(fabs(way.x) / bubble->box.width, fabs(way.y) / bubble->box.height);
    return point_along(box_centre(bubble->box), way, edge + TAIL * bubble->character);
}

void bubble_paint(Page *page, const Bubble *bubble, Color color, const Look *look)
{
    const double size = bubble->character;
    const Point centre = box_centre(bubble->box), across = point_right(way_of(bubble));
    page_move(page, bubble_tip(bubble));
    page_line(page, point_along(centre, across, TAIL_ROOT * size));
    page_line(page, point_along(centre, across, -TAIL_ROOT * size));
    page_close(page);
    page_fill(page, color);
    page_rectangle(page, bubble->box, ROUNDING * size);
    page_fill(page, color);

    Box room = box_inset(bubble->box, 0, MARGIN * size);
    const Box picture = box_around(box_centre(box_take_top(&room, size)), size, size);
    page_picture(page, look->art.finish, picture, look_placing(look));
    if (room.height > bubble->type.size)
        page_text(page, room, look->finish_label, bubble->type);
}
