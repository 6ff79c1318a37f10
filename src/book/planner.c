/* The pages are laid out first: their number decides a printer's margins, those the frames, and
 * the frames the mazes. */
#include "book/planner.h"

#include "book/answer_pages.h"
#include "book/contents.h"
#include "book/front_pages.h"
#include "book/panel.h"
#include "book/puzzle_pages.h"
#include "book/selection.h"
#include "book/tips.h"
#include "document/printer.h"
#include "options/wish.h"

static void chapter_destroy(void *thing)
{
    Chapter *chapter = thing;
    options_destroy(chapter->options);
    g_free(chapter->name);
    g_free(chapter->place);
    g_free(chapter);
}

static void entry_clear(void *thing)
{
    Entry *entry = thing;
    g_free(entry->title);
    g_free(entry->note);
}

static void book_destroy(void *thing)
{
    Book *book = thing;
    g_ptr_array_unref(book->chapters);
    g_array_unref(book->entries);
    g_free(book);
}

static Book *book_create(Document *document)
{
    Book *book = g_new0(Book, 1);
    book->chapters = g_ptr_array_new_with_free_func(chapter_destroy);
    book->entries = g_array_new(false, false, sizeof(Entry));
    g_array_set_clear_func(book->entries, entry_clear);
    return document_keep(document, book, book_destroy);
}

/* Gives each chapter its span of puzzles. */
static bool count_mazes(const Document *document, const Book *book, Span *all, Error *error)
{
    *all = (Span){0, 0};
    for (size_t i = 0; i < book->chapters->len; i++) {
        Chapter *chapter = book_chapter(book, i);
        chapter->puzzles = (Span){all->count, options_number(chapter->options, OPTION_COUNT)};
        all->count += chapter->puzzles.count;
    }
    return document_expect(document, all->count, error);
}

/* In the book itself, which is the first part. */
static uint32_t next_page(const Document *document)
{
    return document->leaves->len + 1;
}

static void add_front_pages(Document *document, Book *book)
{
    const Options *options = document->options;
    if (options_flag(options, OPTION_TITLE_PAGE))
        document_add_leaf(document, (Leaf){.draw = title_page_draw});
    if (options_flag(options, OPTION_COPYRIGHT_PAGE))
        document_add_leaf(document, (Leaf){.draw = copyright_page_draw});
    if (options_flag(options, OPTION_CONTENTS)) {
        book->contents_page = next_page(document);
        for (unsigned i = 0; i < contents_count_pages(book); i++)
            document_add_leaf(document, (Leaf){.draw = contents_draw, .detail = book});
    }
    if (options_flag(options, OPTION_TIPS)) {
        book->tips_page = next_page(document);
        document_add_leaf(document, (Leaf){.draw = tips_draw});
    }
}

/* Adds leaves like `model` until its puzzles are used up. */
static void add_maze_pages(Document *document, Leaf model, unsigned per_page, bool blank_backs)
{
    const Span all = model.puzzles;
    for (uint32_t done = 0; done < all.count; done += per_page) {
        model.puzzles = (Span){all.first + done, MIN(per_page, all.count - done)};
        document_add_leaf(document, model);
        if (blank_backs)
            document_turn_leaf(document);
    }
}

static void add_chapter(Document *document, Chapter *chapter)
{
    const bool blank_backs = options_flag(document->options, OPTION_BLANK_BACKS);
    const bool has_page = chapter->name && options_flag(document->options, OPTION_CHAPTER_PAGES);
    if (has_page || blank_backs)
        document_turn_leaf(document);
    chapter->page = next_page(document);
    if (has_page)
        document_add_leaf(document, (Leaf){.draw = chapter_page_draw, .detail = chapter});
    if (blank_backs)
        document_turn_leaf(document);
    add_maze_pages(document, (Leaf){puzzles_draw, chapter->puzzles, chapter, 0},
                   options_per_page(chapter->options, OPTION_PER_PAGE), blank_backs);
}

/* Returns the number of pages in the book itself. */
static uint32_t lay_out(Document *document, Book *book, Span all)
{
    const Options *options = document->options;
    const unsigned answers_a_page = options_per_page(options, OPTION_ANSWERS_PER_PAGE);
    const bool has_key = options_has(options, OPTION_KEY);
    const bool has_answers = options_flag(options, OPTION_ANSWERS) &&
                             (!has_key || options_asked(options, OPTION_ANSWERS));

    document_begin_part(document, (Part){.destination = OPTION_OUTPUT,
                                         .puzzles = all,
                                         .shows_puzzles = true,
                                         .shows_answers = has_answers});
    add_front_pages(document, book);
    for (size_t i = 0; i < book->chapters->len; i++)
        add_chapter(document, book_chapter(book, i));
    if (has_answers) {
        if (options_flag(options, OPTION_DUPLEX))
            document_turn_leaf(document);
        book->answers_page = next_page(document);
        add_maze_pages(document, (Leaf){answers_draw, all, book, 0}, answers_a_page, false);
    }

    const uint32_t page_count = document->leaves->len;
    if (has_key) {
        document_begin_part(
            document, (Part){.destination = OPTION_KEY, .puzzles = all, .shows_answers = true});
        add_maze_pages(document, (Leaf){key_draw, all, book, 0}, answers_a_page, false);
    }
    return page_count;
}

/* Tells each puzzle its two pages. An answer in the book counts before one in the key. */
static void cross_refer(const Document *document)
{
    for (size_t i = 0; i < document->leaves->len; i++) {
        const Leaf *leaf = &g_array_index(document->leaves, Leaf, i);
        for (uint32_t j = 0; j < leaf->puzzles.count; j++) {
            Puzzle *puzzle = document_puzzle(document, leaf->puzzles.first + j);
            if (leaf->draw == puzzles_draw)
                puzzle->page = leaf->number;
            else if (!puzzle->answer_page)
                puzzle->answer_page = leaf->number;
        }
    }
}

static bool check_options(const Document *document, Error *error)
{
    const Options *options = document->options;
    if (options_get(options, OPTION_ANSWERS_PER_PAGE)->origin == ORIGIN_USER &&
        !options_flag(options, OPTION_ANSWERS) && !options_has(options, OPTION_KEY))
        return error_option(error, "answers-per-page",
                            "--answers-per-page has no effect without --answers or --key");

    const OptionId id = document_splits(document, OPTION_KEY) ? OPTION_KEY : OPTION_OUTPUT;
    return !document_splits(document, id) ||
           error_option(error, option_name(id),
                        "a book is not split by placeholders; give --%s a plain name, and its SVG "
                        "or PNG pages are numbered",
                        option_name(id));
}

bool plan_book(Document *document, const Manuscript *manuscript, Error *error)
{
    const Options *options = document->options;
    Book *book = book_create(document);
    Span all;
    options_ensure_seed(document->request->options);
    if (!check_options(document, error) ||
        !manuscript_read_chapters(manuscript, options, book, error) ||
        !count_mazes(document, book, &all, error) ||
        !printer_prepare(document, lay_out(document, book, all), error))
        return false;

    for (size_t i = 0; i < book->chapters->len; i++)
        book_chapter(book, i)->look = document_look(document, book_chapter(book, i)->options);
    if (!selection_make(document, book, error))
        return false;
    cross_refer(document);
    contents_list(document, book);

    const OptionId title = options_has(options, OPTION_TITLE) ? OPTION_TITLE : OPTION_BOOK_TITLE;
    document->title = document_keep(document, book_words(document, title, (Subject){0}), g_free);
    document->has_links = true;
    const bool prints_answers =
        document_puzzle(document, 0)->answer_page && !document->request->pageless;
    return !prints_answers || answers_check(document, book, error);
}
