#include "book/certificate.h"

#include "book/ornaments.h"
#include "figure/art.h"

static const Color GOLD = 0xffd23f;
static const double BAND = 26; /* the frame's width, in points on Letter paper */

/* One side of a Greek key, which is a maze's own ornament: `count` hooks from `from`. */
static void add_meander(Page *page, Point from, Point along, Point inward, int count)
{
    static const Point hook[] = {{0, 0},      {0, 1},      {0.75, 1},    {0.75, 0.33},
                                 {0.5, 0.33}, {0.5, 0.67}, {0.25, 0.67}, {0.25, 0}};
    page_move(page, from);
    for (int i = 0; i < count; i++)
        for (const Point *at = hook + !i; at < hook + G_N_ELEMENTS(hook); at++)
            page_line(page, point_along(point_along(from, along, i + at->x), inward, at->y));
    page_line(page, point_along(from, along, count));
    page_line(page, point_add(point_along(from, along, count), inward));
}

static void draw_frame(Layout *layout)
{
    Page *page = layout->page;
    const Look *look = &layout->look;
    const double band = BAND * layout->zoom, depth = 0.56 * band;
    const Pen line = look_pen(look, look->wall_color, 0.07 * band);
    const Box outer = box_inset(layout->room, line.width, line.width);
    page_rectangle(page, outer, 0);
    page_rectangle(page, box_inset(outer, band, band), 0);
    page_stroke(page, line);

    const Box middle = box_inset(outer, band / 2, band / 2);
    const Point corners[] = {{middle.x, middle.y},
                             {middle.x + middle.width, middle.y},
                             {middle.x + middle.width, middle.y + middle.height},
                             {middle.x, middle.y + middle.height}};
    for (int side = 0; side < 4; side++) {
        const Point run = point_subtract(corners[(side + 1) % 4], corners[side]);
        const Point way = point_unit(run), in = point_right(way);
        const double length = point_length(run) - 1.4 * band;
        const int count = (int)fmax(1, round(length / (1.33 * depth)));
        add_meander(page, point_along(point_along(corners[side], way, 0.7 * band), in, -depth / 2),
                    point_scale(way, length / count), point_scale(in, depth), count);
        page_stroke(page, look_pen(look, look->accent_color, 0.07 * band));
        page_rectangle(page, box_around(corners[side], band, band), 0);
        page_fill(page, look->wall_color);
        art_add_star(page, corners[side], 0.38 * band);
        page_fill(page, COLOR_WHITE);
    }
    layout->room = box_inset(outer, 1.9 * band, 1.9 * band);
}

static void draw_ribbon(const Layout *layout, Point centre, double size, double side, Pen pen)
{
    static const Point outline[] = {{0.02, 0}, {0.1, 0.6}, {0.2, 0.5}, {0.34, 0.54}, {0.24, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++)
        (i ? page_line : page_move)(
            layout->page, point_along(centre, (Point){side * outline[i].x, outline[i].y}, size));
    page_close(layout->page);
    page_fill_and_stroke(layout->page, ornament_fill(layout, layout->look.accent_color), pen);
}

static void draw_medal(const Layout *layout, Box box)
{
    Page *page = layout->page;
    const double size = fmin(box.width, box.height);
    const Point centre = point_along(box_centre(box), (Point){0, -0.12}, size);
    const Pen pen = look_pen(&layout->look, layout->look.wall_color, 0.014 * size);
    draw_ribbon(layout, centre, size, -1, pen);
    draw_ribbon(layout, centre, size, 1, pen);
    art_add_rosette(page, centre, 0.36 * size);
    page_fill_and_stroke(page, ornament_fill(layout, GOLD), pen);
    page_circle(page, centre, 0.25 * size);
    page_fill_and_stroke(page, COLOR_WHITE, pen);
    art_add_star(page, centre, 0.2 * size);
    page_fill_and_stroke(page, ornament_fill(layout, GOLD), pen);
}

static void draw_prize(const Layout *layout, Box row)
{
    const Artwork *art = &layout->look.art;
    const double width = row.width * 0.3;
    Placing placing = look_placing(&layout->look);
    placing.lean.y = 1;
    const Box boxes[] = {box_take_left(&row, width), box_take_right(&row, width)};
    const Picture *const pictures[] = {art->start, art->finish};
    for (int i = 0; i < 2 && art->start && art->finish; i++)
        page_picture(layout->page, pictures[i], box_inset(boxes[i], 0, 0.08 * row.height), placing);
    draw_medal(layout, row);
}

static void draw_blank(const Layout *layout, Box box, WordId label)
{
    const Type type = type_aligned(layout_quiet(layout, 12), ALIGN_CENTRE);
    layout_write(layout, box_take_bottom(&box, line_height(type)), label, type);
    if (*layout->subject.design->words[label])
        layout_rule(layout, box, layout->look.text_color);
}

static void write_row(Layout *layout, double height, WordId word, Type type)
{
    layout_write(layout, box_take_top(&layout->room, height), word,
                 type_aligned(type, ALIGN_CENTRE));
}

bool certificate_draw(Layout *layout, G_GNUC_UNUSED Error *error)
{
    g_autofree char *label = layout_words(layout, WORD_CERTIFICATE_LABEL);
    layout_bookmark(layout, label, 0);
    draw_frame(layout);
    Box *room = &layout->room;
    const double height = room->height;
    write_row(layout, 0.06 * height, WORD_CERTIFICATE_LABEL, layout_text(layout, 22));
    write_row(layout, 0.14 * height, WORD_CERTIFICATE_TITLE, layout_heading(layout, 58));
    write_row(layout, 0.09 * height, WORD_AWARD_LABEL, layout_text(layout, 16));
    layout_rule(layout, box_inset(box_take_top(room, 0.09 * height), 0.06 * room->width, 0),
                layout->look.text_color);
    write_row(layout, 0.08 * height, WORD_CERTIFICATE_TEXT, layout_text(layout, 16));
    page_text(layout->page, box_take_top(room, 0.07 * height), layout->document->title,
              type_aligned(layout_heading(layout, 24), ALIGN_CENTRE));
    Box foot = box_take_bottom(room, 0.12 * height);
    const Mirror mirror = mirror_begin(layout->page, layout->look.language, foot);
    draw_blank(layout, box_take_left(&foot, 0.4 * room->width), WORD_AWARD_DATE_LABEL);
    draw_blank(layout, box_take_right(&foot, 0.4 * room->width), WORD_SIGNATURE_LABEL);
    mirror_end(layout->page, mirror);
    draw_prize(layout, box_inset(*room, 0, 0.02 * height));
    return true;
}
