/* The sizes here decide the frames, and so the rows of a filled maze: a change to one changes the
 * mazes of every book. */
#include "book/maze_pages.h"

#include "book/furniture.h"
#include "options/catalogue.h"
#include "page/figure.h"
#include "page/frames.h"

enum {
    WIDE_PANEL = 200, /* a narrower one has no room for two captions on a line */
    CAPTION_GAP = 4,
};

/* One maze's share of a page. */
typedef struct {
    Box head, rule, figure, tail;
    Type label;
} Panel;

unsigned mazes_per_page(const Options *options, OptionId id)
{
    return per_page_count(options_get(options, id)->choice);
}

static bool has_either(const Options *options, OptionId one, OptionId other)
{
    return *options_text(options, one) || *options_text(options, other);
}

static bool is_wide(const Folio *folio, Box box)
{
    return box.width >= WIDE_PANEL * folio->look->text_scale;
}

static double small_line(const Folio *folio)
{
    return line_height(look_text(folio->look, SMALL_TYPE));
}

static Panel divide(const Folio *folio, Box box, double label_size, bool has_head)
{
    Panel panel = {.label = look_heading(folio->look, label_size)};
    panel.head = box_take_top(&box, has_head ? line_height(panel.label) : 0);
    panel.rule = box_take_top(&box, has_head ? CAPTION_GAP : 0);
    box_take_top(&box, has_head ? CAPTION_GAP : 0);
    panel.figure = box;
    return panel;
}

static Panel puzzle_panel(const Folio *folio, const Options *options, unsigned index)
{
    const unsigned count = mazes_per_page(options, OPTION_PER_PAGE);
    const Arrangement arrangement =
        frames_arrange(folio->room, count, (Point){1, 1}, 3 * small_line(folio));
    const Box box = frames_box(folio->room, arrangement, index);
    const double label_size = count == 1 ? 18 : is_wide(folio, box) ? 12 : SMALL_TYPE + 1;
    Panel panel =
        divide(folio, box, label_size, has_either(options, OPTION_LABEL, OPTION_LEVEL_LABEL));

    const unsigned lines = is_wide(folio, box) ? 1 : 3; /* a long code takes two */
    if (has_either(options, OPTION_CODE_LABEL, OPTION_ANSWER_PAGE_LABEL)) {
        panel.tail = box_take_bottom(&panel.figure, lines * small_line(folio));
        box_take_bottom(&panel.figure, CAPTION_GAP);
    }
    return panel;
}

Box puzzle_frame(const Document *document, const Chapter *chapter)
{
    Folio folio = folio_open(document, &chapter->look, 1, NULL);
    folio_take_foot(&folio);
    return puzzle_panel(&folio, chapter->options, 0).figure;
}

static void draw_head(const Folio *folio, Panel panel, Subject subject)
{
    Type type = folio_quiet_type(folio, SMALL_TYPE);
    type.size = MAX(type.size, 0.58 * panel.label.size);
    type.across = ALIGN_END;
    if (*options_text(subject.chapter->options, OPTION_LEVEL_LABEL)) {
        if (is_wide(folio, panel.head)) {
            const double width = MIN(LEVEL_MARKS * 1.1 * type.size, panel.head.width / 3);
            folio_level_marks(folio, box_take_right(&panel.head, width),
                              puzzle_level(subject.puzzle));
            box_take_right(&panel.head, CAPTION_GAP);
        }
        folio_write(folio, box_take_right(&panel.head, 0.42 * panel.head.width), OPTION_LEVEL_LABEL,
                    subject, type);
    }
    folio_write(folio, panel.head, OPTION_LABEL, subject, panel.label);
    if (panel.rule.height > 0)
        folio_rule(folio, panel.rule);
}

static void draw_tail(const Folio *folio, Box tail, Subject subject)
{
    const bool in_book = subject.chapter->book->answers_page > 0;
    const bool wide = is_wide(folio, tail);
    Type type = folio_quiet_type(folio, SMALL_TYPE);
    const Box pointer =
        wide ? box_take_right(&tail, 0.45 * tail.width) : box_take_top(&tail, small_line(folio));
    type.across = wide ? ALIGN_END : ALIGN_START;
    subject.page = subject.puzzle->answer_page;
    if (subject.page && tail.height > 0) {
        folio_write(folio, pointer, in_book ? OPTION_ANSWER_PAGE_LABEL : OPTION_KEY_PAGE_LABEL,
                    subject, type);
        if (in_book)
            page_link(folio->page, pointer, subject.page);
    }
    type.across = ALIGN_START;
    type.paragraph = !wide;
    type.down = wide ? ALIGN_CENTRE : ALIGN_START;
    folio_write(folio, tail, OPTION_CODE_LABEL, subject, type);
}

static void add_bookmarks(const Folio *folio, const Leaf *leaf, Subject subject)
{
    const Chapter *chapter = subject.chapter;
    if (chapter->name && chapter->page == leaf->number &&
        subject.puzzle == document_puzzle(folio->document, leaf->puzzles.first))
        page_bookmark(folio->page, chapter->name, 0);
    g_autofree char *label = book_words(folio->document, OPTION_LABEL, subject);
    folio_bookmark(folio, label, chapter->name ? 1 : 0);
}

bool puzzles_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
                  Error *error)
{
    const Chapter *chapter = leaf->detail;
    Folio folio = folio_open(document, &chapter->look, leaf->number, page);
    folio_foot(&folio, leaf, chapter->name);
    for (unsigned i = 0; i < leaf->puzzles.count; i++) {
        const Puzzle *puzzle = document_puzzle(document, leaf->puzzles.first + i);
        const Subject subject = {.chapter = chapter, .puzzle = puzzle};
        const Panel panel = puzzle_panel(&folio, chapter->options, i);
        add_bookmarks(&folio, leaf, subject);
        draw_head(&folio, panel, subject);
        draw_tail(&folio, panel.tail, subject);
        if (!figure_draw_recipe(page, &puzzle->recipe, workshop, false, panel.figure, folio.look,
                                error))
            return false;
    }
    return true;
}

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
        frames_arrange(folio->room, mazes_per_page(options, OPTION_ANSWERS_PER_PAGE),
                       (Point){model.width, model.height}, 2 * small_line(folio));
    const Box box = frames_box(folio->room, arrangement, index);
    Panel panel = divide(folio, box, is_wide(folio, box) ? SMALL_TYPE + 2 : SMALL_TYPE + 0.5,
                         has_either(options, OPTION_ANSWER_LABEL, OPTION_MAZE_PAGE_LABEL));

    /* In a tall frame, keep the answer near its label. */
    const double needed = box.width * (MAX(model.height / model.width, 1) + 0.15);
    panel.figure.height = MIN(panel.figure.height, needed);
    return panel;
}

static Fit answer_fit(const Document *document, uint32_t puzzle, Box frame, const Look *look)
{
    const Recipe *recipe = &document_puzzle(document, puzzle)->recipe;
    return fit_maze(recipe, grid_spec_extent(&recipe->grid), frame, look);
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
        const Fit fit = answer_fit(document, i, frame, &look);
        if (!fit_check(&fit, &look, error))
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

static bool draw_answers(Folio folio, const Leaf *leaf, bool links, Workshop *workshop,
                         Error *error)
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
        if (!figure_draw_recipe(folio.page, &puzzle->recipe, workshop, true, panel.figure, &look,
                                error))
            return false;
    }
    return true;
}

bool answers_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
                  Error *error)
{
    const Folio folio = folio_open(document, &document->look, leaf->number, page);
    return draw_answers(folio, leaf, true, workshop, error);
}

bool key_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
              Error *error)
{
    const Folio folio = folio_open(document, &document->look, leaf->number, page);
    return draw_answers(folio, leaf, false, workshop, error);
}
