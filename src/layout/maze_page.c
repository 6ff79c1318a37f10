#include "layout/maze_page.h"

#include "figure/cell_text.h"
#include "figure/lesson_paint.h"

/* How far words shrink: at a time, to spare a maze a refusal, and to keep a promise. */
static const double SQUEEZE_STEP = 0.94, SQUEEZE_TO_PRINT = 0.5, SQUEEZE_TO_PROMISE = 0.2;
static const double SQUEEZE_FOR_LABELS = 0.7;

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

/* A spare margin, and then the words, give way to a maze that could not otherwise be printed, and
 * to --corridor, which is a promise about the printed page. */
static Figures arrange(Layout *layout, Yield yield, const Figures *english)
{
    for (;;) {
        const Figures figures = maze_frames_draw(*layout, yield);
        const double least = !keeps_promise(layout, &figures, english) ? SQUEEZE_TO_PROMISE
                             : !are_clear(&figures)                    ? SQUEEZE_TO_PRINT
                                                                       : 1;
        if (layout->squeeze <= least)
            return figures;
        if (!layout_yield_margin(layout))
            layout->squeeze = fmax(least, layout->squeeze * SQUEEZE_STEP);
    }
}

static bool draw_figure(const Layout *layout, const PlannedFigure *planned, bool answer,
                        Error *error)
{
    const Frame *frame = &planned->frame;
    Figure figure;
    Maze *maze = maze_create(&planned->recipe, layout->grids, error);
    bool drawn = maze && figure_place(&figure, maze, frame->box, &frame->look,
                                      layout->page->measurer, error);
    if (drawn) {
        drawn = figure_paint(layout->page, &figure, answer, error);
        story_finish(layout, &planned->story, &figure);
        figure_clear(&figure);
    }
    maze_destroy(maze);
    return drawn;
}

static bool try_maze_page(Layout *layout, Yield yield, Error *error)
{
    const PageKind *kind = layout->leaf->detail;
    Figures english = {.count = 0};
    if (!kind->answers && layout->subject.design->english &&
        layout->leaf->chapter->promised.x > 0) {
        Layout trial = layout_in_english(layout);
        english = arrange(&trial, yield, &english);
    }
    const Figures figures = arrange(layout, yield, &english);
    if (kind->add_bookmarks)
        kind->add_bookmarks(layout);
    for (unsigned i = 0; i < figures.count; i++) {
        const bool is_previous = i >= layout->leaf->puzzles.count;
        if (!draw_figure(layout, &figures.figures[i], kind->answers || is_previous, error))
            return is_previous ? error_prefix(error, "the previous answer: ") : false;
    }
    return true;
}

static bool sets_lesson(const Layout *layout)
{
    const PageKind *kind = layout->leaf->detail;
    const Span puzzles = layout->leaf->puzzles;
    for (uint32_t i = 0; !kind->answers && i < puzzles.count; i++)
        if (document_puzzle(layout->document, puzzles.first + i)->recipe.lesson.kind)
            return true;
    return false;
}

/* No look may change a lesson, so the pictures and then the words give way before it is refused. */
static bool draw_maze_page(Layout *layout, Error *error)
{
    if (sets_lesson(layout)) {
        for (Yield yield = YIELD_NOTHING; yield <= YIELD_PICTURES; yield++) {
            Layout trial = *layout;
            if (try_maze_page(&trial, yield, &(Error){0}))
                return true;
        }
        layout_yield_margin(layout);
        layout->squeeze = SQUEEZE_FOR_LABELS;
        return try_maze_page(layout, YIELD_PICTURES, error);
    }
    return try_maze_page(layout, YIELD_NOTHING, error);
}

static Leaf plan_leaf(const Document *document, const PageKind *kind, Span puzzles)
{
    const Chapter *chapter = document_chapter_of(document, puzzles.first);
    const bool mixes_chapters = kind->answers && chapter->settings->name;
    return (Leaf){draw_maze_page, kind, mixes_chapters ? NULL : chapter, puzzles, .number = 1};
}

void maze_pages_add(Document *document, const PageKind *kind, Span puzzles, bool blank_backs)
{
    const unsigned per_page = maze_frames_per_page(document, kind, puzzles.first);
    for (uint32_t done = 0; done < puzzles.count; done += per_page) {
        document_add_leaf(document, plan_leaf(document, kind, span_piece(puzzles, done, per_page)));
        if (blank_backs)
            document_turn_leaf(document);
    }
}

/* By laying out the chapter's first page of this kind, and throwing it away. */
static Frame measure_frame(const Chooser *chooser, const PageKind *kind)
{
    const Document *document = chooser->document;
    const Leaf leaf = plan_leaf(document, kind, span_piece(chooser->chapter->puzzles, 0, 1));
    g_autoptr(Page) page = page_create(document->measurer);
    const Layout opened = layout_open(document, &leaf, NULL, page);
    Layout layout = layout_in_english(&opened);
    Frame frame = arrange(&layout, YIELD_NOTHING, &(Figures){.count = 0}).figures[0].frame;
    layout_yield_margin(&layout);
    layout.squeeze = fmin(layout.squeeze, SQUEEZE_TO_PRINT);
    frame.utmost = maze_frames_draw(layout, YIELD_NOTHING).figures[0].frame.box;
    return frame;
}

void maze_pages_measure(Chooser *chooser, const PageKind *puzzles, const PageKind *answers)
{
    const bool pageless = chooser->document->settings->files.pageless;
    if (!pageless || chooser->mazes->corridor_text)
        chooser->puzzle = measure_frame(chooser, puzzles ? puzzles : answers);
    if (!pageless && answers)
        chooser->answer = measure_frame(chooser, answers);
}

/* A maze that cannot be placed is refused when it is drawn. */
static bool loses_labels(const Document *document, const PlannedFigure *planned)
{
    const Recipe *recipe = &planned->recipe;
    if (!recipe->lesson.kind && recipe->secret.kind != SECRET_MESSAGE)
        return false;
    Error reported_later;
    Figure figure;
    bool loses = false;
    Maze *maze = maze_create(recipe, document->grids, &reported_later);
    if (maze && figure_place(&figure, maze, planned->frame.box, &planned->frame.look,
                             document->measurer, &reported_later)) {
        loses = recipe->lesson.kind ? !lesson_is_readable(&figure, document->measurer)
                                    : !cell_text_is_printable(&figure, document->measurer);
        figure_clear(&figure);
    }
    maze_destroy(maze);
    return loses;
}

static bool leaf_loses_labels(const Document *document, const Leaf *leaf)
{
    g_autoptr(Page) page = page_create(document->measurer);
    Layout layout = layout_open(document, leaf, NULL, page);
    const Figures figures = arrange(&layout, YIELD_NOTHING, &(Figures){.count = 0});
    for (unsigned i = 0; i < figures.count; i++)
        if (loses_labels(document, &figures.figures[i]))
            return true;
    return false;
}

void maze_pages_warn_of_labels(const Document *document, const PageKind *answers)
{
    for (size_t i = 0; document->smallest_text > 0 && i < document->leaves->len; i++) {
        const Leaf *leaf = document_leaf(document, i);
        if (leaf->detail != answers || !leaf_loses_labels(document, leaf))
            continue;
        report_warning(document->request.reporter,
                       "labels under the printer's %g pt are left out of the answers, which still "
                       "show the route; %s makes them larger",
                       document->smallest_text,
                       document->settings->pages.answers_per_page > 1 ? "a lower --answers-per-page"
                                                                      : "a larger --paper");
        return;
    }
}
