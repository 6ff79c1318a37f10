#include "layout/maze_frames.h"

#include "layout/arrangement.h"
#include "layout/blanks.h"
#include "layout/border.h"
#include "layout/lesson_line.h"
#include "layout/page_frame.h"
#include "lesson/sizes.h"
#include "maze/daily.h"

static const double WIDEST_COLUMN = 255;                       /* points, which is 90 mm */
static const double COLUMN_SIGN = 0.05, COLUMN_PICTURE = 0.09; /* its markers, of its width */
static const double SMALLEST_MARKED_ANSWER = 72; /* points; below this its line shows the ends */
static const double TINT_ABOVE = 0.85;           /* a floor's lightness */

unsigned maze_frames_per_page(const Document *document, const PageKind *kind, uint32_t puzzle)
{
    return kind->answers ? document->settings->pages.answers_per_page
                         : document_chapter_of(document, puzzle)->settings->per_page;
}

static void add_figure(Figures *figures, const Layout *panel, unsigned per_page)
{
    figures->figures[figures->count].recipe = panel->subject.puzzle->recipe;
    figures->figures[figures->count++].frame =
        (Frame){panel->room, panel->room, panel->look, per_page};
}

static void draw_head(Layout *layout, const PageKind *kind)
{
    g_autofree char *title = layout_words(layout, kind->answers ? WORD_ANSWERS_TITLE : WORD_TITLE);
    g_autofree char *line =
        kind->answers
            ? layout_words(layout, WORD_ANSWERS_SUBTITLE)
            : wording_instruction(layout->document, layout->leaf->puzzles, layout->subject);
    if (kind->has_title && !kind->answers && story_is_told(layout))
        page_frame_heading(layout, title);
    else if (kind->has_title)
        page_frame_head(layout, title, line);
}

/* Its top goes to the left, as that of a wide table in a book does. */
static void turn_room(Layout *layout)
{
    const Point centre = box_centre(layout->room);
    page_begin_group(layout->page, transform_turn(centre, -M_PI / 2));
    layout->room = box_around(centre, layout->room.height, layout->room.width);
    layout->is_turned = true;
}

/* The foot is outside any border and never turns; the name line is inside it. */
static void draw_name_line_and_foot(Layout *layout, const PageKind *kind, bool is_turned)
{
    g_autofree char *answers = layout_words(layout, WORD_ANSWERS_TITLE);
    const char *section = kind->answers ? answers : layout->subject.chapter->settings->heading;
    const bool has_border = !kind->answers && layout->look.art.border.kind != BORDER_NONE;
    if (has_border || is_turned)
        page_frame_foot(layout, section);
    if (has_border)
        border_draw(layout);
    if (is_turned)
        turn_room(layout);
    if (!kind->answers && layout->document->settings->pages.name_line)
        page_frame_name_line(layout);
    if (!has_border && !is_turned)
        page_frame_foot(layout, section);
}

static double choose_label_size(const PageKind *kind, unsigned per_page)
{
    if (!kind->has_title && per_page < 4)
        return per_page == 1 ? 18 : 12;
    return per_page < 4 ? 11 : per_page < 9 ? 10 : 9;
}

/* Whether the page is one puzzle under a title. */
static bool is_single_sheet(const Layout *layout, const PageKind *kind)
{
    return kind->has_title && !kind->answers && layout->leaf->chapter->settings->per_page == 1;
}

/* Nothing comes between a title and its one story, so there the captions, unless they
 * give the day, go below the maze. */
static bool captions_go_below(const Layout *panel, const PageKind *kind)
{
    return is_single_sheet(panel, kind) && story_is_told(panel) &&
           panel->subject.puzzle->date == DATE_NONE;
}

static Captions caption(const Layout *panel, const PageKind *kind)
{
    const Captions captions = kind->captions(panel);
    return captions_go_below(panel, kind)
               ? (Captions){.note = captions.label, .pointer = captions.aside}
               : captions;
}

static double least_label(const Layout *panel, unsigned per_page)
{
    if (per_page > 1)
        return SHARED_LABEL_POINTS;
    const bool is_half_size = panel->document->settings->paper.use == PAPER_BOOKLET;
    return is_half_size ? BOOKLET_LABEL_POINTS : LABEL_POINTS;
}

static void add_puzzle(Figures *figures, Layout *panel, unsigned per_page)
{
    panel->look.least_label = least_label(panel, per_page);
    figures->figures[figures->count].story = story_begin(panel, per_page);
    add_figure(figures, panel, per_page);
}

/* Characters of no set size are small, and stand by the doors. A secret's are smaller already. */
static void give_way(Layout *panel, Yield yield)
{
    Look *look = &panel->look;
    const Chapter *chapter = panel->subject.chapter;
    if (yield >= YIELD_CHARACTERS) {
        look->marker_size *= chapter && chapter->settings->mazes.secrets.kind ? 0.7 : 0;
        look->art.scenery.count = 0;
    }
    if (yield >= YIELD_BORDER)
        look->art.border.kind = BORDER_NONE;
    if (yield >= YIELD_PICTURES && look->markers == MARKERS_HAMSTER)
        look->markers = MARKERS_ARROWS;
}

/* Whether the page is one day's maze in a newspaper's column. */
static bool is_column(const Layout *layout, const PageKind *kind)
{
    return is_single_sheet(layout, kind) && layout->subject.puzzle->date != DATE_NONE &&
           layout->room.width < fmin(WIDEST_COLUMN, layout->room.height);
}

/* A day's maze has a fixed count of cells, so in a column it needs every millimetre. */
static void shrink_markers(Layout *panel, Box column)
{
    Look *look = &panel->look;
    give_way(panel, YIELD_CHARACTERS);
    look->marker_size =
        column.width * (look->markers == MARKERS_HAMSTER ? COLUMN_PICTURE : COLUMN_SIGN);
}

/* Its characters are small, so that its line is large, and a small one's line stands out better
 * from the paper than from a tint. */
static void add_answer(Figures *figures, Layout *panel, unsigned per_page)
{
    panel->look.marker_size = 0;
    if (per_page > 1 && color_lightness(panel->look.floor_color) > TINT_ABOVE)
        panel->look.has_floor = false;
    if (panel->subject.puzzle->recipe.lesson.kind && panel->look.smallest_text > 0)
        give_way(panel, YIELD_PICTURES); /* lest its labels be too small for the printer */
    add_figure(figures, panel, per_page);
}

/* A panel's corner is its own, unless it was begun beside the page's title. */
static void draw_captions(Layout *panel, const PageKind *kind, double label_size,
                          LinkCorner *corner)
{
    if (kind->answers || !layout_link(panel)) {
        const Point own = panel->subject.chapter->extent;
        const double tallest = panel->room.width * (fmax(own.y / own.x, 1) + 0.15);
        panel_draw(panel, caption(panel, kind), label_size,
                   kind->is_miniature ? tallest : INFINITY);
        return;
    }
    if (box_is_empty(corner->code))
        *corner = link_corner_begin(panel, captions_go_below(panel, kind));
    link_corner_draw(panel, corner, caption(panel, kind), label_size);
}

static void draw_panels(const Layout *layout, const PageKind *kind, Yield yield, Figures *figures)
{
    const Document *document = layout->document;
    const Span puzzles = layout->leaf->puzzles;
    const unsigned per_page = maze_frames_per_page(document, kind, puzzles.first);
    const double label_size = choose_label_size(kind, per_page);
    const Point extent = document_chapter_of(document, puzzles.first)->extent;
    const Box room = layout->room;
    const bool in_column = is_column(layout, kind);
    Arrangement arrangement = {room, 0.045 * fmin(room.width, room.height) * layout->squeeze, 1, 1};
    arrangement_choose(&arrangement, per_page, extent, 2.5 * layout_text(layout, label_size).size);

    for (uint32_t i = 0; i < puzzles.count; i++) {
        const Box box = mirror_box(layout->look.language, arrangement_box(&arrangement, i), room);
        Layout panel = layout_for_puzzle(layout, document_puzzle(document, puzzles.first + i), box);
        panel.subject.chapter = document_chapter_of(document, puzzles.first + i);
        give_way(&panel, yield);
        if (in_column)
            shrink_markers(&panel, room);
        draw_captions(&panel, kind, label_size, &figures->figures[i].corner);
        if (!kind->answers)
            story_draw_line(&panel, puzzles.first + i, per_page);
        lesson_line_draw(
            &panel, (LessonPlace){per_page, kind->has_title, kind->answers, kind->is_miniature});
        blanks_draw(&panel, kind->answers);
        if (kind->is_miniature) {
            panel.look.start_label = panel.look.finish_label = "";
            panel.look.wall = 0;
        }
        if (kind->answers)
            add_answer(figures, &panel, per_page);
        else
            add_puzzle(figures, &panel, per_page);
    }
}

/* The answers to the sheet before, which held as many days as this one can. */
static void draw_previous_labels(const Layout *layout, Box strip, Figures *figures)
{
    const int count =
        (int)MIN(layout->subject.chapter->settings->per_page, layout->document->puzzles->len);
    const double width = fmin(strip.width / count, strip.height * 1.3);
    const Type type = type_aligned(layout_text(layout, 9), ALIGN_CENTRE);
    Box row = box_around(box_centre(strip), width * count, strip.height);
    for (int back = count; back > 0; back--) {
        const Date date =
            layout->subject.puzzle->date - back * layout->document->settings->days.every;
        const Puzzle puzzle = {
            .recipe = daily_recipe(date), .design = layout->subject.design, .date = date};
        const Box box = mirror_box(layout->look.language, box_take_left(&row, width), strip);
        Layout panel = layout_for_puzzle(layout, &puzzle, box_inset(box, width * 0.03, 0));
        g_autofree char *label = layout_words(&panel, WORD_PREVIOUS_LABEL);
        page_text(layout->page, box_take_top(&panel.room, *label ? type.size * 1.6 : 0), label,
                  type);
        if (puzzle.design->tells_story) { /* that day had its own characters */
            panel.look.art = (Artwork){0};
            panel.look.markers = MARKERS_ARROWS;
        }
        if (width < SMALLEST_MARKED_ANSWER)
            panel.look.markers = MARKERS_NONE;
        add_answer(figures, &panel, count);
    }
}

/* In a column the words stand beside the previous answer, so that the maze can have the
 * whole width below them. */
static void draw_column(Layout *layout, const PageKind *kind, Figures *figures)
{
    const Box room = layout->room;
    const double spare = room.height - 1.12 * room.width;
    Layout words = *layout;
    words.room = box_take_top(&layout->room, CLAMP(spare, 0.26 * room.height, 0.4 * room.height));
    const Box answer = box_take_right(&words.room, fmin(words.room.height, room.width / 2));
    box_take_right(&words.room, layout_space(layout, 6));
    words.room = mirror_box(layout->look.language, words.room, room);
    draw_head(&words, kind);
    panel_draw(&words, kind->captions(&words), choose_label_size(kind, 1), INFINITY);
    if (layout_link(layout)) {
        figures->figures->corner = link_corner_begin(layout, true);
        link_corner_draw(layout, &figures->figures->corner, (Captions){0}, 0);
    }
    shrink_markers(layout, room);
    story_draw_line(layout, layout->leaf->puzzles.first, 1);
    add_puzzle(figures, layout, 1);
    draw_previous_labels(layout, mirror_box(layout->look.language, answer, room), figures);
}

Figures maze_frames_draw(Layout layout, Stance stance)
{
    const PageKind *kind = layout.leaf->detail;
    const Puzzle *first = document_puzzle(layout.document, layout.leaf->puzzles.first);
    /* A book's answers come from many chapters, so their page is in the book's own design. */
    if (layout.leaf->chapter)
        layout = layout_for_puzzle(&layout, first, layout.room);
    layout.subject.puzzle = first;
    give_way(&layout, stance.yield);
    page_reset(layout.page, layout.page->size);
    draw_name_line_and_foot(&layout, kind, stance.is_turned);

    Figures figures = {.is_turned = stance.is_turned};
    const bool has_previous = !kind->answers && layout.document->settings->pages.previous_answer;
    if (has_previous && is_column(&layout, kind)) {
        draw_column(&layout, kind, &figures);
        return figures;
    }
    const Box body = layout.room;
    if (is_single_sheet(&layout, kind) && !story_is_told(&layout))
        figures.figures->corner = link_corner_begin(&layout, false);
    draw_head(&layout, kind);
    const Box strip = box_take_bottom(&layout.room, has_previous ? layout.room.height * 0.23 : 0);
    box_take_bottom(&layout.room, has_previous ? layout_space(&layout, 8) : 0);
    draw_panels(&layout, kind, stance.yield, &figures);
    if (has_previous)
        draw_previous_labels(&layout, (Box){body.x, strip.y, body.width, strip.height}, &figures);
    return figures;
}
