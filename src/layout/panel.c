#include "layout/panel.h"

static const double NOTE_SIZE = 8;
static const double TIGHTEST = 0.75; /* of their size, two texts would rather stack than shrink */

/* Two texts at the ends of a line or, where that is too short, one under the other. */
typedef struct {
    const char *texts[2];
    Type types[2];
    double widths[2], heights[2];
    bool is_stacked;
} CaptionRow;

static CaptionRow plan_row(const Layout *panel, const char *left, Type left_type, const char *right,
                           Type right_type, double width)
{
    CaptionRow row = {.texts = {left ? left : "", right ? right : ""},
                      .types = {left_type, right_type}};
    for (int i = 0; i < 2; i++)
        row.widths[i] = text_width(panel->page->measurer, row.texts[i], row.types[i]);
    const double wanted = row.widths[0] + row.widths[1];
    const double share = fmin(1, (width - right_type.size / 2) / fmax(wanted, 1));
    row.is_stacked = share < TIGHTEST || share * right_type.size < panel->look.smallest_text;
    for (int i = 0; i < 2; i++) {
        row.heights[i] = row.widths[i] > width ? layout_height(panel, row.texts[i], row.types[i])
                         : *row.texts[i]       ? line_height(row.types[i])
                                               : 0;
        row.widths[i] *= share;
        row.types[i].size *= row.is_stacked ? 1 : share;
    }
    return row;
}

static double row_height(const CaptionRow *row)
{
    return row->is_stacked ? row->heights[0] + row->heights[1]
                           : fmax(row->heights[0], row->heights[1]);
}

/* Returns the box of the right-hand text. */
static Box draw_row(const Layout *panel, const CaptionRow *row, Box box)
{
    const Box right = row->is_stacked ? box_take_bottom(&box, row->heights[1])
                                      : box_take_right(&box, row->widths[1]);
    page_text(panel->page, box, row->texts[0], row->types[0]);
    page_text(panel->page, right, row->texts[1],
              type_aligned(row->types[1], row->is_stacked ? ALIGN_START : ALIGN_END));
    return right;
}

static void draw_head(Layout *panel, const Captions *captions, double label_size)
{
    const Type label = layout_heading(panel, label_size);
    const Type aside = layout_quiet(panel, CLAMP(0.85 * label_size, NOTE_SIZE, 10.5));
    const bool has_marks = captions->marks && panel->room.width >= 25 * aside.size;
    const double marks = has_marks ? fmin(11 * aside.size, panel->room.width / 3) : 0;
    const double beside = panel->room.width - (has_marks ? marks + aside.size / 2 : 0);
    const CaptionRow row = plan_row(panel, captions->label, label, captions->aside, aside, beside);
    if (row_height(&row) == 0)
        return;

    Box line = box_take_top(&panel->room, row_height(&row));
    if (captions->link && !captions->pointer)
        page_link(panel->page, line, captions->link);
    draw_row(panel, &row, (Box){line.x, line.y, beside, line.height});
    if (has_marks)
        layout_level_marks(panel, box_take_right(&line, marks), captions->marks);
    layout_rule(panel, box_take_top(&panel->room, 0.15 * label.size),
                color_mix(label.color, COLOR_WHITE, 0.6));
    box_take_top(&panel->room, 0.35 * label.size);
}

static void draw_tail(Layout *panel, const Captions *captions, double tallest)
{
    const Type type = layout_quiet(panel, NOTE_SIZE);
    const CaptionRow row =
        plan_row(panel, captions->note, type, captions->pointer, type, panel->room.width);
    const double gap = row_height(&row) > 0 ? 0.4 * type.size : 0;
    Box (*const take)(Box *, double) = captions->are_gathered ? box_take_top : box_take_bottom;
    panel->room.height = fmin(panel->room.height, tallest + gap + row_height(&row));
    const Box pointer = draw_row(panel, &row, take(&panel->room, row_height(&row)));
    take(&panel->room, gap);
    if (captions->link && *row.texts[1])
        page_link(panel->page, pointer, captions->link);
}

void panel_draw(Layout *panel, Captions captions, double label_size, double tallest)
{
    const Mirror mirror = mirror_begin(panel->page, panel->look.language, panel->room);
    draw_head(panel, &captions, label_size);
    draw_tail(panel, &captions, tallest);
    mirror_end(panel->page, mirror);
    g_free(captions.label);
    g_free(captions.aside);
    g_free(captions.note);
    g_free(captions.pointer);
}
