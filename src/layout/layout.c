#include "layout/layout.h"

#include "figure/art.h"

static const double USUAL_WIDTH = 500; /* of Letter or A4 inside its margins, near enough */
static const double SMALL_TYPE = 8;    /* which keeps its size down to a pocket book... */
static const double POCKET_ZOOM = 0.6; /* ...of 4 by 6 inches */
static const double WRAP_BELOW = 0.7;  /* of its size, a line would rather wrap than shrink */

enum { LEVEL_MARKS = 10 };

static Bleed bleed_of(const Document *document, const Leaf *leaf)
{
    const Bleed bleed = document->bleed;
    return document_is_right_page(document, leaf->number)
               ? bleed
               : (Bleed){bleed.right, bleed.top, bleed.left, bleed.bottom};
}

Layout layout_open(const Document *document, const Leaf *leaf, GridCache *grids, Page *page)
{
    Box area = document_area(document, leaf->number);
    const double spare =
        CLAMP(document->advised_margin - document->inside_margin, 0, area.width / 4);
    document_take_inside(document, leaf->number, &area, spare);
    const double side = fmin(area.width, area.height) / USUAL_WIDTH;
    const Design *design =
        leaf->chapter ? chapter_design(leaf->chapter->settings, 0) : &document->settings->design;
    page_reset(page, document->settings->paper.size);
    return (Layout){
        .document = document,
        .leaf = leaf,
        .grids = grids,
        .page = page,
        .subject = {.design = design, .chapter = leaf->chapter, .page = leaf->number},
        .look = document_look(document, design),
        .room = area,
        .zoom = side > 1.2 ? sqrt(side / 1.2) : pow(fmin(side, 1), 0.6),
        .squeeze = 1,
        .spare = spare,
    };
}

bool layout_yield_margin(Layout *layout)
{
    const bool had_any = layout->spare > 0;
    document_take_inside(layout->document, layout->leaf->number, &layout->room, -layout->spare);
    layout->spare = 0;
    return had_any;
}

Box layout_sheet(const Layout *layout)
{
    return page_sheet(
        &(Page){.size = layout->page->size, .bleed = bleed_of(layout->document, layout->leaf)});
}

bool layout_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                 Error *error)
{
    Layout layout = layout_open(document, leaf, grids, page);
    if (leaf->draw && !leaf->draw(&layout, error))
        return false;
    if (leaf->is_bound)
        page->bleed = bleed_of(document, leaf);
    page->process_color |= document->settings->press.in_color;
    return !page->out_of_memory || error_no_memory(error);
}

static void take_design(Layout *layout, const Design *design)
{
    layout->subject.design = layout->is_in_english && design->english ? design->english : design;
    layout->look = document_look(layout->document, layout->subject.design);
}

Layout layout_in_english(const Layout *layout)
{
    Layout copy = *layout;
    copy.is_in_english = true;
    take_design(&copy, layout->subject.design);
    return copy;
}

Layout layout_for_puzzle(const Layout *layout, const Puzzle *puzzle, Box room)
{
    Layout copy = *layout;
    copy.subject.puzzle = puzzle;
    take_design(&copy, puzzle->design);
    copy.room = room;
    return copy;
}

const Link *layout_link(const Layout *layout)
{
    const Chapter *chapter = layout->leaf->chapter;
    return chapter && chapter->settings->link.url ? &chapter->settings->link : NULL;
}

static double type_size(const Layout *layout, double size)
{
    const double least = fmin(size, SMALL_TYPE) * fmin(1, layout->zoom / POCKET_ZOOM);
    return fmax(size * layout->zoom, least) * layout->squeeze;
}

Type layout_text(const Layout *layout, double size)
{
    return look_text(&layout->look, type_size(layout, size));
}

Type layout_quiet(const Layout *layout, double size)
{
    Type type = layout_text(layout, size);
    type.color = color_mix(type.color, COLOR_WHITE, 0.2);
    return type;
}

Type layout_heading(const Layout *layout, double size)
{
    return look_heading(&layout->look, type_size(layout, size));
}

double layout_space(const Layout *layout, double size)
{
    return size * layout->zoom * layout->look.text_scale * layout->squeeze;
}

char *layout_words(const Layout *layout, WordId word)
{
    return wording(layout->document, word, layout->subject);
}

void layout_write(const Layout *layout, Box box, WordId word, Type type)
{
    g_autofree char *text = layout_words(layout, word);
    page_text(layout->page, box, text, type);
}

double layout_height(const Layout *layout, const char *text, Type type)
{
    if (!*text)
        return 0;
    Type least = type;
    least.size = fmax(type.size * WRAP_BELOW, layout->look.smallest_text);
    const double wrapped = text_height(layout->page->measurer, text, least, layout->room.width);
    return fmin(fmax(line_height(type), wrapped), layout->room.height / 4);
}

void layout_rule(const Layout *layout, Box box, Color color)
{
    const Pen pen = look_pen(&layout->look, color, 0.5 * layout->zoom);
    const double y = box.y + box.height - pen.width / 2;
    page_move(layout->page, (Point){box.x + pen.width / 2, y});
    page_line(layout->page, (Point){box.x + box.width - pen.width / 2, y});
    page_stroke(layout->page, pen);
}

void layout_level_marks(const Layout *layout, Box box, Level level)
{
    const int dark = level / LEVEL_UNIT, count = MAX(LEVEL_MARKS, dark);
    const double step = box.width / count;
    const Color color = layout->look.accent_color;
    for (int i = 0; i < count; i++) {
        const Point centre = box_centre(box_take_left(&box, step));
        if (layout->subject.design->has_stars)
            art_add_star(layout->page, centre, 0.48 * step);
        else
            page_circle(layout->page, centre, 0.34 * step);
        page_fill(layout->page, i < dark ? color : color_mix(color, COLOR_WHITE, 0.82));
    }
}

void layout_bookmark(const Layout *layout, const char *title, uint32_t depth)
{
    if (title && *title)
        page_bookmark(layout->page, title, depth);
}
