#include "book/maze_pages.h"

#include "book/book.h"

static char *point_to(const Layout *panel, WordId word, uint32_t page)
{
    Subject subject = panel->subject;
    subject.page = page;
    return wording(panel->document, word, subject);
}

static Captions caption_puzzle(const Layout *panel)
{
    const Puzzle *puzzle = panel->subject.puzzle;
    const bool in_book = panel->document->settings->pages.answers;
    const bool in_key = panel->document->settings->files.to[DESTINATION_KEY].name;
    const WordId pointer = in_book ? WORD_ANSWER_PAGE_LABEL : WORD_KEY_PAGE_LABEL;
    return (Captions){
        .label = layout_words(panel, WORD_LABEL),
        .aside = layout_words(panel, WORD_LEVEL_LABEL),
        .marks = *puzzle->design->words[WORD_LEVEL_LABEL] ? puzzle->level : LEVEL_NONE,
        .note = layout_words(panel, WORD_CODE_LABEL),
        .pointer = in_book || in_key ? point_to(panel, pointer, puzzle->answer_page) : NULL,
        .link = in_book ? puzzle->answer_page : 0,
    };
}

static Captions caption_answer(const Layout *panel)
{
    const uint32_t page = panel->subject.puzzle->page;
    return (Captions){.label = point_to(panel, WORD_ANSWER_LABEL, page),
                      .aside = point_to(panel, WORD_MAZE_PAGE_LABEL, page),
                      .link = page};
}

static void bookmark_puzzles(const Layout *layout)
{
    const Leaf *leaf = layout->leaf;
    const char *chapter = leaf->chapter->settings->heading;
    if (leaf->chapter->page == leaf->number)
        layout_bookmark(layout, chapter, 0);
    for (uint32_t i = 0; i < leaf->puzzles.count; i++) {
        const Puzzle *puzzle = document_puzzle(layout->document, leaf->puzzles.first + i);
        const Layout panel = layout_for_puzzle(layout, puzzle, layout->room);
        g_autofree char *label = layout_words(&panel, WORD_LABEL);
        layout_bookmark(layout, label, chapter ? 1 : 0);
    }
}

static void bookmark_answers(const Layout *layout)
{
    g_autofree char *title = layout_words(layout, WORD_ANSWERS_TITLE);
    if (layout->leaf->puzzles.first == 0)
        layout_bookmark(layout, title, 0);
}

const PageKind book_puzzles = {.captions = caption_puzzle, .add_bookmarks = bookmark_puzzles};
const PageKind book_answers = {.answers = true,
                               .has_title = true,
                               .is_miniature = true,
                               .captions = caption_answer,
                               .add_bookmarks = bookmark_answers};

/* An answer in the book counts before one in the key. */
void book_cross_refer(const Document *document)
{
    for (size_t i = 0; i < document->leaves->len; i++) {
        const Leaf *leaf = document_leaf(document, i);
        for (uint32_t j = 0; j < leaf->puzzles.count; j++) {
            Puzzle *puzzle = document_puzzle(document, leaf->puzzles.first + j);
            if (leaf->detail == &book_puzzles)
                puzzle->page = leaf->number;
            else if (!puzzle->answer_page)
                puzzle->answer_page = leaf->number;
        }
    }
}
