#include "cover/lettering.h"

Type cover_type(const Cover *cover, double size, Color color)
{
    Type type = look_heading(&cover->look, size);
    type.color = color;
    type.across = ALIGN_CENTRE;
    return type;
}

/* Copies of the text all round a circle make its letters that much fatter on every side. */
static void draw_spread(Page *page, Box box, const char *text, Type type, Point shift,
                        double radius)
{
    const int copies = radius > 0.03 * type.size ? 20 : 8;
    for (int i = 0; i < copies; i++) {
        const Point by = point_add(shift, point_polar(radius, 2 * M_PI * i / copies));
        page_text(page, (Box){box.x + by.x, box.y + by.y, box.width, box.height}, text, type);
    }
}

void cover_draw_raised(const Cover *cover, Page *page, Box box, const char *text, Type type)
{
    if (cover->style != COVER_PLAYFUL) {
        page_text(page, box, text, type);
        return;
    }
    type.size = text_measure(page->measurer, box, text, type).size;
    Type edge = type;
    edge.color = type.color == cover->palette.shade ? COLOR_WHITE : cover->palette.shade;
    draw_spread(page, box, text, edge, (Point){0.008 * type.size, 0.022 * type.size},
                0.075 * type.size);
    draw_spread(page, box, text, type, (Point){0, 0}, 0.016 * type.size);
}
