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
    const bool is_owed =
        !kind->answers && !figures->is_turned && is_owed_frame(layout->subject.design);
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
static Figures arrange(Layout *layout, Stance stance, const Figures *english)
{
    for (;;) {
        const Figures figures = maze_frames_draw(*layout, stance);
        const double least = least_squeeze(layout, &figures, english);
        if (layout->squeeze <= least)
            return figures;
        if (!layout_yield_margin(layout))
            layout->squeeze = fmax(least, layout->squeeze * SQUEEZE_STEP);
    }
}

Stance maze_room_choose_stance(const Layout *layout)
{
    const PageKind *kind = layout->leaf->detail;
    const Recipe *recipe = &document_puzzle(layout->document, layout->leaf->puzzles.first)->recipe;
    if (kind->answers || !stance_matters(recipe))
        return stances[0];
    Frame frames[STANCE_COUNT] = {0};
    for (size_t i = 0; i < STANCE_COUNT; i++) {
        if (!stance_is_open(layout->document, layout->leaf->chapter, stances[i]))
            continue;
        frames[i] = maze_frames_draw(*layout, stances[i]).figures[0].frame;
        if (frame_corridor(&frames[i], recipe) >= stance_wanted_corridor(recipe, &frames[i].look))
            break;
    }
    return stances[maze_stance(frames, recipe)];
}

Figures maze_room_make(Layout *layout, Stance stance)
{
    const PageKind *kind = layout->leaf->detail;
    Figures english = {.count = 0};
    if (!kind->answers && layout->subject.design->english &&
        layout->leaf->chapter->promised.x > 0) {
        Layout trial = layout_in_english(layout);
        english = arrange(&trial, stance, &english);
    }
    return arrange(layout, stance, &english);
}

Figures maze_room_utmost(Layout layout, Stance stance)
{
    layout_yield_margin(&layout);
    layout.squeeze = fmin(layout.squeeze, SQUEEZE_TO_PRINT);
    return maze_frames_draw(layout, stance);
}
