#include "layout/link_corner.h"

#include "figure/fit.h"
#include "page/qr_code.h"

/* 0.51 mm: whole dots at 150, 300 and 600 dpi. It grows with a poster, but never shrinks. */
static const double MODULE = 1.44;

static const double CAPTION_SIZE = 7.5, GAP = 3;
static const double LEAST_ROOM = 1.7; /* each way, in sides of the code */

/* A maze beside the code is off the panel's centre, so it must be this much larger there. */
static const double WORTH_MOVING = 1.1;

/* Where the caption goes, and the room that is left. */
typedef struct {
    Box caption, room;
    Align across;
} CornerPlan;

static Box take_from_edge(const LinkCorner *corner, Box *box, double height)
{
    return (corner->at_foot ? box_take_bottom : box_take_top)(box, height);
}

LinkCorner link_corner_begin(Layout *layout, bool at_foot)
{
    LinkCorner corner = {.whole = layout->room, .at_foot = at_foot};
    const Link *link = layout_link(layout);
    if (!link)
        return corner;
    const double side = qr_code_modules(link->version) * MODULE * fmax(layout->zoom, 1);
    const bool at_left = language_is_right_to_left(layout->look.language);
    Box (*const take)(Box *, double) = at_left ? box_take_left : box_take_right;
    Box column = take(&layout->room, side);
    take(&layout->room, GAP);
    corner.code = take_from_edge(&corner, &column, side);
    corner.least_room = LEAST_ROOM * side;
    return corner;
}

/* From the code's edge to the far end of the room, and as wide as it was. */
static Box whole_width(const LinkCorner *corner, Box room)
{
    const Box all = box_union(room, corner->code);
    return (Box){corner->whole.x, all.y, corner->whole.width, all.height};
}

/* The caption has a line after the other words, level with the code's far edge if they allow. */
static CornerPlan plan_beside(const Layout *panel, const LinkCorner *corner, double height)
{
    const double quiet = QR_QUIET_ZONE * MODULE;
    CornerPlan plan = {.room = whole_width(corner, panel->room)};
    const double words = plan.room.height - panel->room.height;
    const double start = fmax(words, corner->code.height - quiet - 0.8 * height);
    take_from_edge(corner, &plan.room, start);
    const Box line = take_from_edge(corner, &plan.room, height);
    take_from_edge(corner, &plan.room, fmax(0, corner->code.height - start - height));
    plan.caption = (Box){panel->room.x, line.y, panel->room.width, line.height};
    plan.across = corner->code.x > panel->room.x ? ALIGN_END : ALIGN_START;
    return plan;
}

/* The caption is in the code's own column. */
static CornerPlan plan_in_column(const Layout *panel, const LinkCorner *corner, double height)
{
    CornerPlan plan = {.room = whole_width(corner, panel->room), .across = ALIGN_CENTRE};
    take_from_edge(corner, &plan.room, corner->code.height);
    const Box lines = take_from_edge(corner, &plan.room, height);
    take_from_edge(corner, &plan.room, fmax(0, plan.room.height - panel->room.height));
    plan.caption = (Box){corner->code.x, lines.y, corner->code.width, lines.height};
    return plan;
}

static double scale_in(const Layout *panel, Box room)
{
    return fit_recipe(&panel->subject.puzzle->recipe, room, &panel->look).scale;
}

static void draw_caption(Layout *panel, const LinkCorner *corner, const char *caption)
{
    Type type = layout_quiet(panel, CAPTION_SIZE);
    type.paragraph = true;
    TextMeasurer *measurer = panel->page->measurer;
    const CornerPlan beside =
        plan_beside(panel, corner, text_height(measurer, caption, type, panel->room.width));
    CornerPlan plan =
        plan_in_column(panel, corner, text_height(measurer, caption, type, corner->code.width));

    const bool saves_height = beside.room.height > plan.room.height;
    const double gain = panel->subject.chapter->settings->mazes.corridor > 0 ? 1 : WORTH_MOVING;
    if (scale_in(panel, panel->room) >
        gain * scale_in(panel, saves_height ? beside.room : plan.room))
        plan.room = panel->room;
    else if (saves_height)
        plan = beside;
    page_text(panel->page, plan.caption, caption, type_aligned(type, plan.across));
    panel->room = plan.room;
}

void link_corner_draw(Layout *panel, const LinkCorner *corner, Captions captions, double label_size)
{
    const bool plays = layout_link(panel)->target == LINK_TO_PLAY;
    g_autofree char *caption =
        layout_words(panel, plays ? WORD_LINK_PLAY_LABEL : WORD_LINK_ANSWER_LABEL);
    if (captions.note && !captions.pointer)
        captions.pointer = g_steal_pointer(&caption);
    captions.are_gathered = !corner->at_foot;
    panel_draw(panel, captions, label_size, INFINITY);
    draw_caption(panel, corner, caption ? caption : "");
}

bool link_corner_is_cramped(const LinkCorner *corner)
{
    return fmin(corner->whole.width, corner->whole.height) < corner->least_room;
}

void link_corner_paint(const Layout *layout, const LinkCorner *corner, const Recipe *recipe)
{
    if (box_is_empty(corner->code))
        return;
    const Link *link = layout_link(layout);
    g_autofree char *address = link_address(link, recipe);
    qr_code_draw(layout->page, corner->code, address, link->version);
}
