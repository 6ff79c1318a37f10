#include "layout/maze_trials.h"

#include "figure/cell_text.h"
#include "figure/lesson_paint.h"
#include "layout/maze_page.h"
#include "layout/maze_room.h"

/* Under --corridor, how far words shrink before a QR code costs a maze any cells. */
static const double SQUEEZE_FOR_LINK = 0.8;

/* By laying out the chapter's first page of this kind, and throwing it away. */
static Frame measure_frame(const Chooser *chooser, const PageKind *kind, Stance stance)
{
    const Document *document = chooser->document;
    const Leaf leaf = maze_page_plan(document, kind, span_piece(chooser->chapter->puzzles, 0, 1));
    g_autoptr(Page) page = page_create(document->measurer);
    const Layout opened = layout_open(document, &leaf, NULL, page);
    Layout layout = layout_in_english(&opened);
    if (chooser->mazes->corridor_text && !kind->answers && layout_link(&layout)) {
        layout_yield_margin(&layout);
        layout.squeeze = SQUEEZE_FOR_LINK;
    }
    Frame frame = maze_room_make(&layout, stance).figures[0].frame;
    frame.utmost = maze_room_utmost(layout, stance).figures[0].frame.box;
    return frame;
}

static void measure_stances(const Chooser *chooser, const PageKind *kind, Frame *frames)
{
    frames[0] = measure_frame(chooser, kind, stances[0]);
    for (size_t i = 1; i < STANCE_COUNT && !kind->answers; i++)
        if (stance_is_open(chooser->document, chooser->chapter, stances[i]))
            frames[i] = measure_frame(chooser, kind, stances[i]);
}

/* The first puzzle tries them on, so that the frames do not hang on how many mazes there are. */
static void measure_other_designs(Chooser *chooser, const PageKind *kind)
{
    const ChapterSettings *chapter = chooser->chapter->settings;
    const uint32_t count = chapter->design_count - 1;
    Puzzle *first = document_puzzle(chooser->document, chooser->chapter->puzzles.first);
    const Design *own = first->design;
    Frame *frames =
        document_keep(chooser->document, g_new0(Frame, (size_t)count * STANCE_COUNT + 1), g_free);
    for (uint32_t i = 0; i < count; i++) {
        first->design = chapter_design(chapter, i + 1);
        measure_stances(chooser, kind, frames + (size_t)i * STANCE_COUNT);
    }
    first->design = own;
    chooser->others = frames;
    chooser->other_count = count;
}

void maze_pages_measure(Chooser *chooser, const PageKind *puzzles, const PageKind *answers)
{
    const bool pageless = chooser->document->settings->files.pageless;
    if (!pageless || chooser->mazes->corridor_text)
        measure_stances(chooser, puzzles ? puzzles : answers, chooser->puzzles);
    if (chooser->mazes->corridor_text)
        measure_other_designs(chooser, puzzles ? puzzles : answers);
    if (!pageless && answers)
        chooser->answer = measure_frame(chooser, answers, stances[0]);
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
    const Figures figures = maze_room_make(&layout, maze_room_choose_stance(&layout));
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

static bool check_links(const Document *document, const Leaf *leaf, Error *error)
{
    g_autoptr(Page) page = page_create(document->measurer);
    Layout layout = layout_open(document, leaf, NULL, page);
    const Figures figures = maze_room_make(&layout, maze_room_choose_stance(&layout));
    return !link_corner_is_cramped(&figures.figures->corner) ||
           error_option(error, "link",
                        "there is no room for a QR code that a phone can read beside each maze; "
                        "use %sa larger --paper, or leave out --link",
                        leaf->chapter->settings->per_page > 1 ? "a lower --per-page or " : "");
}

/* A chapter's first page speaks for the rest. */
bool maze_pages_check_links(const Document *document, Error *error)
{
    for (size_t i = 0; !document->settings->files.pageless && i < document->leaves->len; i++) {
        const Leaf *leaf = document_leaf(document, i);
        const PageKind *kind = maze_page_kind(leaf);
        if (!kind || kind->answers || !leaf->chapter->settings->link.url)
            continue;
        if (leaf->puzzles.first == leaf->chapter->puzzles.first &&
            !check_links(document, leaf, error))
            return chapter_blame(leaf->chapter->settings, error);
    }
    return true;
}
