/* The sizes here decide the frames, and so the rows of a filled maze: a change to one changes the
 * mazes of every book. */
#include "book/puzzle_pages.h"

#include "book/panel.h"
#include "figure/figure.h"
#include "page/frames.h"

static Panel puzzle_panel(const Folio *folio, const Options *options, unsigned index)
{
    const unsigned count = options_per_page(options, OPTION_PER_PAGE);
    const Arrangement arrangement =
        frames_arrange(folio->room, count, (Point){1, 1}, 3 * panel_caption_line(folio));
    const Box box = frames_box(folio->room, arrangement, index);
    const double label_size = count == 1 ? 18 : panel_is_wide(folio, box) ? 12 : SMALL_TYPE + 1;
    Panel panel = panel_divide(folio, box, label_size,
                               has_either_words(options, OPTION_LABEL, OPTION_LEVEL_LABEL));

    const unsigned lines = panel_is_wide(folio, box) ? 1 : 3; /* a long code takes two */
    if (has_either_words(options, OPTION_CODE_LABEL, OPTION_ANSWER_PAGE_LABEL)) {
        panel.tail = box_take_bottom(&panel.figure, lines * panel_caption_line(folio));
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
        if (panel_is_wide(folio, panel.head)) {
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
    const bool wide = panel_is_wide(folio, tail);
    Type type = folio_quiet_type(folio, SMALL_TYPE);
    const Box pointer = wide ? box_take_right(&tail, 0.45 * tail.width)
                             : box_take_top(&tail, panel_caption_line(folio));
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

bool puzzles_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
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
        if (!figure_draw_recipe(page, &puzzle->recipe, grids, false, panel.figure, folio.look,
                                error))
            return false;
    }
    return true;
}
