#include "book/answer_pages.h"

#include "book/panel.h"
#include "book/puzzle_pages.h"
#include "figure/figure.h"
#include "page/frames.h"

static const Chapter *chapter_of(const Book *book, uint32_t puzzle)
{
    size_t index = book->chapters->len - 1;
    while (book_chapter(book, index)->puzzles.first > puzzle)
        index--;
    return book_chapter(book, index);
}

/* An answer is its chapter's maze in small, so it takes no words and no wall of a fixed width. */
static Look answer_look(const Book *book, uint32_t puzzle)
{
    Look look = chapter_of(book, puzzle)->look;
    look.start_label = look.finish_label = "";
    look.wall = 0;
    return look;
}

/* Every answer page has the heading's room, so that all answers come out alike. */
static Box take_answers_heading(Folio *folio, Type *type)
{
    const bool has_heading = *options_text(folio->document->options, OPTION_ANSWERS_TITLE);
    *type = look_heading(folio->look, 18);
    const Box heading = box_take_top(&folio->room, has_heading ? line_height(*type) : 0);
    box_take_top(&folio->room, has_heading ? 2 * CAPTION_GAP : 0);
    return heading;
}

/* Answers are shaped like the first chapter's frames. */
static Panel answer_panel(const Folio *folio, const Book *book, unsigned index)
{
    const Options *options = folio->document->options;
    const Box model = puzzle_frame(folio->document, book_chapter(book, 0));
    const Arrangement arrangement =
        frames_arrange(folio->room, options_per_page(options, OPTION_ANSWERS_PER_PAGE),
                       (Point){model.width, model.height}, 2 * panel_caption_line(folio));
    const Box box = frames_box(folio->room, arrangement, index);
    Panel panel =
        panel_divide(folio, box, panel_is_wide(folio, box) ? SMALL_TYPE + 2 : SMALL_TYPE + 0.5,
                     has_either_words(options, OPTION_ANSWER_LABEL, OPTION_MAZE_PAGE_LABEL));

    /* In a tall frame, keep the answer near its label. */
    const double needed = box.width * (MAX(model.height / model.width, 1) + 0.15);
    panel.figure.height = MIN(panel.figure.height, needed);
    return panel;
}

bool answers_check(const Document *document, const Book *book, Error *error)
{
    Type type;
    Folio folio = folio_open(document, &document->look, 1, NULL);
    folio_take_foot(&folio);
    take_answers_heading(&folio, &type);
    const Box frame = answer_panel(&folio, book, 0).figure;
    for (uint32_t i = 0; i < document->puzzles->len; i++) {
        const Puzzle *puzzle = document_puzzle(document, i);
        const Look look = answer_look(book, i);
        const Fit fit = fit_recipe(&puzzle->recipe, frame, &look);
        if (!fit_is_clear(&fit))
            return error_option(error, "answers-per-page",
                                "the answer to maze %u would be too small to print; choose a "
                                "lower --answers-per-page, a larger --paper or smaller mazes",
                                puzzle->number);
    }
    return true;
}

static void label_answer(const Folio *folio, Panel panel, const Puzzle *puzzle, bool links)
{
    if (panel.head.height == 0)
        return;
    const Subject subject = {.puzzle = puzzle, .page = puzzle->page};
    Type type = folio_quiet_type(folio, SMALL_TYPE);
    type.across = ALIGN_END;
    folio_rule(folio, panel.rule);
    if (links)
        page_link(folio->page, panel.head, puzzle->page);
    folio_write(folio, box_take_right(&panel.head, 0.44 * panel.head.width), OPTION_MAZE_PAGE_LABEL,
                subject, type);
    folio_write(folio, panel.head, OPTION_ANSWER_LABEL, subject, panel.label);
}

static bool draw_answers(Folio folio, const Leaf *leaf, bool links, GridCache *grids, Error *error)
{
    g_autofree char *title = book_words(folio.document, OPTION_ANSWERS_TITLE, (Subject){0});
    Type type;
    folio_foot(&folio, leaf, title);
    const Box heading = take_answers_heading(&folio, &type);
    page_text(folio.page, heading, title, type);
    if (leaf->puzzles.first == 0)
        folio_bookmark(&folio, title, 0);

    for (unsigned i = 0; i < leaf->puzzles.count; i++) {
        const Puzzle *puzzle = document_puzzle(folio.document, leaf->puzzles.first + i);
        const Panel panel = answer_panel(&folio, leaf->detail, i);
        const Look look = answer_look(leaf->detail, leaf->puzzles.first + i);
        label_answer(&folio, panel, puzzle, links);
        if (!figure_draw_recipe(folio.page, &puzzle->recipe, grids, true, panel.figure, &look,
                                error))
            return false;
    }
    return true;
}

bool answers_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                  Error *error)
{
    const Folio folio = folio_open(document, &document->look, leaf->number, page);
    return draw_answers(folio, leaf, true, grids, error);
}

bool key_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
              Error *error)
{
    const Folio folio = folio_open(document, &document->look, leaf->number, page);
    return draw_answers(folio, leaf, false, grids, error);
}
