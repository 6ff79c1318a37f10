#include "layout/maze_page.h"

#include "layout/maze_room.h"

static const double SQUEEZE_FOR_LABELS = 0.7;

static bool draw_figure(const Layout *layout, const PlannedFigure *planned, bool answer,
                        Error *error)
{
    Figure figure;
    Maze *maze = maze_create(&planned->recipe, layout->grids, error);
    bool drawn =
        maze && story_place(layout, &planned->story, maze, &planned->frame, &figure, error);
    if (drawn) {
        drawn = figure_paint(layout->page, &figure, answer, error);
        story_finish(layout, &planned->story, &figure);
        link_corner_paint(layout, &planned->corner, &planned->recipe);
        figure_clear(&figure);
    }
    maze_destroy(maze);
    return drawn;
}

static bool try_maze_page(Layout *layout, Stance stance, Error *error)
{
    const PageKind *kind = layout->leaf->detail;
    const Figures figures = maze_room_make(layout, stance);
    if (kind->add_bookmarks)
        kind->add_bookmarks(layout);
    for (unsigned i = 0; i < figures.count; i++) {
        const bool is_previous = i >= layout->leaf->puzzles.count;
        if (!draw_figure(layout, &figures.figures[i], kind->answers || is_previous, error))
            return is_previous ? error_prefix(error, "the previous answer: ") : false;
    }
    if (figures.is_turned)
        page_end_group(layout->page);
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
            if (try_maze_page(&trial, (Stance){yield, false}, &(Error){0}))
                return true;
        }
        layout_yield_margin(layout);
        layout->squeeze = SQUEEZE_FOR_LABELS;
        return try_maze_page(layout, (Stance){YIELD_PICTURES, false}, error);
    }
    return try_maze_page(layout, maze_room_choose_stance(layout), error);
}

Leaf maze_page_plan(const Document *document, const PageKind *kind, Span puzzles)
{
    const Chapter *chapter = document_chapter_of(document, puzzles.first);
    const bool mixes_chapters = kind->answers && chapter->settings->name;
    return (Leaf){draw_maze_page, kind, mixes_chapters ? NULL : chapter, puzzles, .number = 1};
}

void maze_pages_add(Document *document, const PageKind *kind, Span puzzles, bool blank_backs)
{
    const unsigned per_page = maze_frames_per_page(document, kind, puzzles.first);
    for (uint32_t done = 0; done < puzzles.count; done += per_page) {
        document_add_leaf(document,
                          maze_page_plan(document, kind, span_piece(puzzles, done, per_page)));
        if (blank_backs)
            document_turn_leaf(document);
    }
}

const PageKind *maze_page_kind(const Leaf *leaf)
{
    return leaf->draw == draw_maze_page ? leaf->detail : NULL;
}
