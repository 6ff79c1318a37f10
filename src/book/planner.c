#include "book/planner.h"

#include "book/certificate.h"
#include "book/contents.h"
#include "book/front_pages.h"
#include "book/maze_pages.h"
#include "book/ornaments.h"
#include "book/own_pages.h"
#include "book/selection.h"
#include "book/tips.h"
#include "document/levels.h"

static void entry_clear(void *thing)
{
    ContentsEntry *entry = thing;
    g_free(entry->title);
    g_free(entry->note);
}

static Book *book_create(Document *document)
{
    Book *book = document_keep(document, g_new0(Book, 1), g_free);
    book->entries = g_array_new(false, false, sizeof(ContentsEntry));
    g_array_set_clear_func(book->entries, entry_clear);
    document_keep(document, book->entries, (GDestroyNotify)g_array_unref);
    return book;
}

/* In the book itself, which is the first part. */
static uint32_t next_page(const Document *document)
{
    return document->leaves->len + 1;
}

static bool is_two_sided(const Document *document)
{
    return document->settings->pages.duplex || document->settings->press.has_printer;
}

/* A theme has a picture to colour in for the page that would be blank, unless that is wanted. */
static void turn_leaf(Document *document, const Design *design)
{
    const Settings *settings = document->settings;
    const bool may_color = design->theme && !settings->pages.blank_backs &&
                           *settings->design.words[WORD_COLORING_TITLE];
    const uint32_t page = next_page(document);
    const Picture *picture = may_color ? theme_pair(design->theme, page / 2)->start : NULL;
    if (picture && picture->drawing && page % 2 == 0)
        document_add_leaf(document, (Leaf){.draw = coloring_page_draw, .detail = picture});
    document_turn_leaf(document);
}

static void add_front_pages(Document *document, Book *book)
{
    const PageSettings *pages = &document->settings->pages;
    own_pages_add(document, pages->front_pages);
    if (pages->title_page && is_two_sided(document))
        document_turn_leaf(document);
    if (pages->title_page)
        document_add_leaf(document, (Leaf){.draw = title_page_draw});
    if (pages->copyright_page)
        document_add_leaf(document, (Leaf){.draw = copyright_page_draw});
    if (pages->contents) {
        book->contents_page = next_page(document);
        for (unsigned i = 0; i < contents_count_pages(document); i++)
            document_add_leaf(document, (Leaf){.draw = contents_draw});
    }
    if (pages->tips) {
        book->tips_page = next_page(document);
        document_add_leaf(document, (Leaf){.draw = tips_draw});
    }
}

static void add_chapter_pages(Document *document, Chapter *chapter)
{
    const PageSettings *pages = &document->settings->pages;
    const bool has_opening = chapter->settings->name && pages->chapter_pages;
    if (has_opening || pages->blank_backs)
        turn_leaf(document, chapter->settings->designs);
    chapter->page = next_page(document);
    if (has_opening)
        document_add_leaf(document, (Leaf){.draw = chapter_page_draw, .chapter = chapter});
    if (pages->blank_backs)
        document_turn_leaf(document);
    maze_pages_add(document, &book_puzzles, chapter->puzzles, pages->blank_backs);
}

static void add_book_pages(Document *document, Book *book)
{
    const PageSettings *pages = &document->settings->pages;
    const Span all = {0, document->puzzles->len};
    document_begin_part(document, (Part){.destination = DESTINATION_OUTPUT,
                                         .puzzles = all,
                                         .shows_puzzles = true,
                                         .shows_answers = pages->answers});
    add_front_pages(document, book);
    for (size_t i = 0; i < document->chapters->len; i++)
        add_chapter_pages(document, document_chapter(document, i));
    if (pages->answers) {
        if (pages->duplex)
            document_turn_leaf(document);
        book->answers_page = next_page(document);
        maze_pages_add(document, &book_answers, all, false);
    }
    if (pages->certificate) {
        if (is_two_sided(document))
            turn_leaf(document, &document->settings->design);
        document_add_leaf(document, (Leaf){.draw = certificate_draw});
    }
    own_pages_add(document, pages->back_pages);
}

static bool add_pages(Document *document, Error *error)
{
    const Settings *settings = document->settings;
    uint64_t count = 0;
    for (size_t i = 0; i < settings->chapters->len; i++)
        count += settings_chapter(settings, i)->mazes.count;
    if (!document_expect(document, count, error))
        return false;
    for (size_t i = 0; i < settings->chapters->len; i++)
        document_add_chapter(document, settings_chapter(settings, i)->mazes.count);

    document->detail = book_create(document);
    document->has_links = true;
    add_book_pages(document, document->detail);
    if (settings->paper.use == PAPER_BOOKLET && settings->pages.title_page)
        document_add_leaf(document, (Leaf){.draw = back_cover_draw, .is_back_cover = true});
    if (settings->files.to[DESTINATION_KEY].name) {
        const Part key = {
            .destination = DESTINATION_KEY, .puzzles = {0, count}, .shows_answers = true};
        document_begin_part(document, key);
        maze_pages_add(document, &book_answers, key.puzzles, false);
    }
    return true;
}

static bool choose_mazes(Document *document, Error *error)
{
    if (!selection_make(document, error) || !levels_settle(document, error))
        return false;
    book_cross_refer(document);
    contents_list(document);
    maze_pages_warn_of_labels(document, &book_answers);
    return true;
}

const Planner planner_book = {add_pages, choose_mazes, NULL};
