#include "layout/maze_room.h"

#include "document/maze_checks.h"

/* How far words shrink: at a time, to spare a maze a refusal, and to keep a promise. */
static const double SQUEEZE_STEP = 0.94, SQUEEZE_TO_PRINT = 0.5, SQUEEZE_TO_PROMISE = 0.2;

/* Under --corridor, a maze among pictures is chosen for the room that they leave. */
static bool is_owed_frame(const Design *design)
{
    const Artwork *art = &design->look.art;
    return !design->tells_story && !art->collect && !art->logo && art->border.kind == BORDER_NONE;
}

static bool holds(Box box, double width, double height)
{
    return fmin(box.width - width, box.height - height) >= -1e-9;
}

/* `english` has the frames that a translated page's mazes were chosen for, or none. */
static bool keeps_promise(const Layout *layout, const Figures *figures, const Figures *english)
{
    for (unsigned i = 0; i < MIN(english->count, figures->count); i++) {
        const Box owed = english->figures[i].frame.box;
        if (!holds(figures->figures[i].frame.box, owed.width, owed.height))
            return false;
    }
    const PageKind *kind = layout->leaf->detail;
    const bool is_owed = !kind->answers && is_owed_frame(layout->subject.design);
    for (uint32_t i = 0; is_owed && i < layout->leaf->puzzles.count; i++) {
        const Point promised = layout->leaf->chapter->promised;
        const Box box = figures->figures[i].frame.box;
        if (promised.x > 0 && !holds(box, promised.x, promised.y))
            return false;
    }
    return true;
}

static bool are_clear(const Figures *figures)
{
    for (unsigned i = 0; i < figures->count; i++) {
        const Frame *frame = &figures->figures[i].frame;
        const Fit fit = fit_recipe(&figures->figures[i].recipe, frame->box, &frame->look);
        if (!fit_is_clear(&fit))
            return false;
    }
    return true;
}

static bool keep_corridor(const Layout *layout, const Figures *figures)
{
    const double corridor = layout->leaf->chapter->settings->mazes.corridor;
    for (uint32_t i = 0; corridor > 0 && i < layout->leaf->puzzles.count; i++) {
        const PlannedFigure *figure = &figures->figures[i];
        if (frame_corridor(&figure->frame, &figure->recipe) < corridor)
            return false;
    }
    return true;
}

/* QR codes take some of the promised frame, so a page with them owes only the corridor. */
static double least_squeeze(const Layout *layout, const Figures *figures, const Figures *english)
{
    const PageKind *kind = layout->leaf->detail;
    const bool has_links = !kind->answers && layout_link(layout);
    if (!(has_links ? keep_corridor(layout, figures) : keeps_promise(layout, figures, english)))
        return SQUEEZE_TO_PROMISE;
    return are_clear(figures) ? 1 : SQUEEZE_TO_PRINT;
}

/* A spare margin, and then the words, give way to a maze that could not otherwise be printed, and
 * to --corridor, which is a promise about the printed page. */
static Figures arrange(Layout *layout, Yield yield, const Figures *english)
{
    for (;;) {
        const Figures figures = maze_frames_draw(*layout, yield);
        const double least = least_squeeze(layout, &figures, english);
        if (layout->squeeze <= least)
            return figures;
        if (!layout_yield_margin(layout))
            layout->squeeze = fmax(least, layout->squeeze * SQUEEZE_STEP);
    }
}

Figures maze_room_make(Layout *layout, Yield yield)
{
    const PageKind *kind = layout->leaf->detail;
    Figures english = {.count = 0};
    if (!kind->answers && layout->subject.design->english &&
        layout->leaf->chapter->promised.x > 0) {
        Layout trial = layout_in_english(layout);
        english = arrange(&trial, yield, &english);
    }
    return arrange(layout, yield, &english);
}

Figures maze_room_utmost(Layout layout)
{
    layout_yield_margin(&layout);
    layout.squeeze = fmin(layout.squeeze, SQUEEZE_TO_PRINT);
    return maze_frames_draw(layout, YIELD_NOTHING);
}
