#include "layout/page_frame.h"

static const double LOGO_HEIGHT = 30;

/* A line to write on, with its label at the left and anything already known after that. */
static void draw_field(const Layout *layout, Box box, WordId word, const char *known)
{
    g_autofree char *label = layout_words(layout, word);
    Type type = layout_text(layout, 10);
    type.down = ALIGN_END;
    layout_rule(layout, box, color_mix(type.color, COLOR_WHITE, 0.3));
    box_take_bottom(&box, type.size * 0.2);

    const double width = text_width(layout->page->measurer, label, type);
    page_text(layout->page, box_take_left(&box, fmin(width, box.width * (known ? 0.55 : 0.9))),
              label, type);
    box_take_left(&box, *label ? type.size * 0.8 : 0);
    box.height += type.size * 0.18; /* larger type has a deeper descent; this evens the baselines */
    type.size *= 1.6;
    type.bold = true;
    page_text(layout->page, box, known ? known : "", type);
}

void page_frame_name_line(Layout *layout)
{
    const Mirror mirror = mirror_begin(layout->page, layout->look.language, layout->room);
    const Puzzle *puzzle = layout->subject.puzzle;
    Box line = box_take_top(&layout->room, layout_space(layout, 26));
    const double width = line.width;
    if (*layout->subject.design->words[WORD_DATE_LABEL]) {
        draw_field(layout, box_take_right(&line, width * (puzzle->group ? 0.21 : 0.27)),
                   WORD_DATE_LABEL, NULL);
        box_take_right(&line, width * 0.04);
    }
    if (puzzle->group) {
        draw_field(layout, box_take_right(&line, width * 0.23), WORD_GROUP_LABEL, puzzle->group);
        box_take_right(&line, width * 0.04);
    }
    draw_field(layout, line, WORD_NAME_LABEL, puzzle->name);
    box_take_top(&layout->room, layout_space(layout, 10));
    mirror_end(layout->page, mirror);
}

static void draw_at_top(Layout *layout, const char *text, Type type)
{
    type.follows_script = true;
    page_text(layout->page, box_take_top(&layout->room, layout_height(layout, text, type)), text,
              type);
}

void page_frame_head(Layout *layout, const char *title, const char *line)
{
    const Mirror mirror = mirror_begin(layout->page, layout->look.language, layout->room);
    draw_at_top(layout, title, layout_heading(layout, 22));
    draw_at_top(layout, line, layout_text(layout, 11));
    box_take_top(&layout->room, *title || *line ? layout_space(layout, 7) : 0);
    mirror_end(layout->page, mirror);
}

void page_frame_heading(Layout *layout, const char *title)
{
    const Type type = type_aligned(layout_heading(layout, 30), ALIGN_CENTRE);
    page_text(layout->page, box_take_top(&layout->room, layout_height(layout, title, type)), title,
              type);
}

static void draw_page_line(Layout *layout, const char *section)
{
    const bool on_right = document_is_right_page(layout->document, layout->leaf->number);
    const Align outer = on_right ? ALIGN_END : ALIGN_START;
    TextMeasurer *measurer = layout->page->measurer;
    Type bold = type_aligned(layout_text(layout, 10), outer);
    bold.bold = true;
    g_autofree char *number = layout_words(layout, WORD_PAGE_LABEL);
    if (!*number && !layout->subject.design->running_titles)
        return;

    Box line = box_take_bottom(&layout->room, line_height(bold));
    const double width = *number ? text_width(measurer, number, bold) + bold.size : 0;
    page_text(layout->page,
              (on_right ? box_take_right : box_take_left)(&line, fmin(width, line.width)), number,
              bold);
    if (!layout->subject.design->running_titles)
        return;
    const Type quiet = type_aligned(layout_quiet(layout, 8.5), outer);
    const char *title = layout->leaf->number % 2 && section ? section : layout->document->title;
    g_autofree char *shortened = text_shorten(measurer, title, quiet, line.width);
    page_text(layout->page, line, shortened, quiet);
}

/* At the bottom of the room, on the side away from a book's page number. Returns its size. */
static Point draw_logo(const Layout *layout, bool on_left)
{
    Box room = layout->room;
    if (!layout->look.art.logo)
        return (Point){0, 0};
    Box box = box_take_bottom(&room, LOGO_HEIGHT * layout->zoom * layout->squeeze);
    box = (on_left ? box_take_left : box_take_right)(&box, box.width / 5);
    Placing placing = look_placing(&layout->look);
    placing.lean = (Point){on_left ? -1 : 1, 1};
    page_picture(layout->page, layout->look.art.logo, box, placing);
    const Box place = picture_place(layout->look.art.logo, box, placing);
    return (Point){place.width + layout_space(layout, 8), place.height};
}

void page_frame_foot(Layout *layout, const char *section)
{
    const Box whole = layout->room;
    const bool has_sides = layout->document->settings->command == COMMAND_BOOK;
    const bool logo_on_left =
        !has_sides || document_is_right_page(layout->document, layout->leaf->number);
    const Point logo = draw_logo(layout, logo_on_left);
    (logo_on_left ? box_take_left : box_take_right)(&layout->room, logo.x);
    draw_page_line(layout, section);
    (logo_on_left ? box_take_right : box_take_left)(&layout->room, logo.x);

    g_autofree char *footer = layout_words(layout, WORD_FOOTER);
    const Type type = type_aligned(layout_quiet(layout, 9), ALIGN_CENTRE);
    page_text(layout->page, box_take_bottom(&layout->room, layout_height(layout, footer, type)),
              footer, type);
    layout->room =
        (Box){whole.x, whole.y, whole.width, fmin(layout->room.height, whole.height - logo.y)};
    box_take_bottom(&layout->room,
                    layout->room.height < whole.height ? layout_space(layout, 6) : 0);
}
