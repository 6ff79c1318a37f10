#include "book/ornaments.h"

#include "layout/border.h"
#include "layout/page_frame.h"

static const Color SKY = 0xcdeefc, SUN = 0xffe066, FAR_HILL = 0xc4e89a, NEAR_HILL = 0xa5dc7c;

bool ornament_has_characters(const Layout *layout)
{
    return layout->subject.design->tells_story && layout->look.art.start && layout->look.art.finish;
}

Color ornament_fill(const Layout *layout, Color color)
{
    const PictureInk ink = layout->look.art.ink;
    if (ink == PICTURE_IN_GREY)
        return color_mix(COLOR_BLACK, COLOR_WHITE, color_lightness(color));
    return ink == PICTURE_IN_OUTLINE ? COLOR_WHITE : color;
}

/* For pictures that come with no scene. */
static void draw_meadow(const Layout *layout, Box box)
{
    Page *page = layout->page;
    const double x = box.x, y = box.y, width = box.width, height = box.height;
    page_rectangle(page, box, 0);
    page_fill(page, ornament_fill(layout, SKY));
    page_circle(page, (Point){x + 0.78 * width, y + 0.22 * height}, 0.09 * fmin(width, height));
    page_fill(page, ornament_fill(layout, SUN));
    page_circle(page, (Point){x + 0.9 * width, y + 0.62 * height + 0.7 * width}, 0.7 * width);
    page_fill(page, ornament_fill(layout, FAR_HILL));
    page_circle(page, (Point){x + 0.2 * width, y + 0.68 * height + 1.1 * width}, 1.1 * width);
    page_fill(page, ornament_fill(layout, NEAR_HILL));
}

/* The foot of the backdrop, which is where things stand. */
static void draw_window(const Layout *layout, Box window, double corner)
{
    Page *page = layout->page;
    const Look *look = &layout->look;
    const Theme *theme = layout->subject.design->theme;
    const Pen pen = look_pen(look, look->wall_color, 3 * layout->zoom);
    window = box_inset(window, pen.width / 2, pen.width / 2);
    corner = fmin(corner, fmin(window.width, window.height) / 2);
    page_begin_group(page, TRANSFORM_NONE);
    page_rectangle(page, window, corner);
    page_clip(page);
    if (theme && theme->backdrop && look->art.ink != PICTURE_IN_OUTLINE) {
        Placing placing = look_placing(look);
        placing.covers = true;
        placing.lean.y = 1;
        placing.mirrored = layout->leaf->chapter && layout->leaf->chapter->number % 2;
        page_picture(page, theme->backdrop, window, placing);
    } else {
        draw_meadow(layout, window);
    }
    page_end_group(page);
    page_rectangle(page, window, corner);
    page_stroke(page, pen);
}

static void draw_standing(const Layout *layout, const Picture *picture, Box box)
{
    Placing placing = look_placing(&layout->look);
    placing.lean.y = 1;
    page_picture(layout->page, picture, box, placing);
}

void ornament_draw_journey(const Layout *layout, Box box)
{
    const double side = fmin(box.width, 1.3 * box.height);
    draw_window(layout, box, 0.06 * side);
    Box ground = box_inset(box, 0.05 * side + (box.width - side) / 4, 0.05 * side);
    ground = box_take_bottom(&ground, 0.52 * side);
    draw_standing(layout, layout->look.art.start, box_take_left(&ground, 0.52 * side));
    draw_standing(layout, layout->look.art.finish, box_take_right(&ground, 0.33 * side));
}

void ornament_draw_portrait(const Layout *layout, Box box)
{
    const double side = fmin(box.width, box.height);
    const Point shape = layout->look.art.start->size;
    const Point size = point_scale(shape, 0.9 * side / point_length(shape));
    draw_window(layout, box_around(box_centre(box), side, side), side / 2);
    draw_standing(layout, layout->look.art.start,
                  box_around(point_along(box_centre(box), (Point){0, 0.06}, side), size.x, size.y));
}

bool coloring_page_draw(Layout *layout, G_GNUC_UNUSED Error *error)
{
    g_autofree char *title = layout_words(layout, WORD_COLORING_TITLE);
    page_frame_foot(layout, NULL);
    border_draw(layout);
    page_frame_heading(layout, title);
    const Placing placing = {PICTURE_IN_OUTLINE, .thinnest_line = layout->look.thinnest_line};
    page_picture(layout->page, layout->leaf->detail,
                 box_inset(layout->room, 0.05 * layout->room.width, 0.05 * layout->room.height),
                 placing);
    return true;
}
