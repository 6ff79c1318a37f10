#include "book/contents.h"

#include "book/furniture.h"
#include "output/typesetter.h"

enum {
    ENTRIES_A_PAGE = LEVEL_MARKS + 2, /* every level, the tips and the answers */
    LEADER_STEP = 5,
};

unsigned contents_count_pages(const Book *book)
{
    return (book->chapters->len + 2 + ENTRIES_A_PAGE - 1) / ENTRIES_A_PAGE;
}

Range chapter_levels(const Document *document, const Chapter *chapter)
{
    Range levels = {LEVEL_MARKS, 1};
    for (uint32_t i = 0; i < chapter->puzzles.count; i++) {
        const int level = puzzle_level(document_puzzle(document, chapter->puzzles.first + i));
        levels = (Range){MIN(levels.from, level), MAX(levels.to, level)};
    }
    return levels;
}

static char *describe_mazes(const Document *document, Span span)
{
    const Puzzle *first = document_puzzle(document, span.first);
    const Subject subject = {.puzzle = first,
                             .range = {first->number, first->number + span.count - 1}};
    return book_words(document, span.count > 1 ? OPTION_MAZES_LABEL : OPTION_LABEL, subject);
}

static char *describe_levels(const Document *document, Range levels)
{
    if (!*options_text(document->options, OPTION_LEVEL_LABEL))
        return g_strdup("");
    return book_words(document, levels.from < levels.to ? OPTION_LEVELS_LABEL : OPTION_LEVEL_LABEL,
                      (Subject){.range = levels});
}

char *chapter_summary(const Document *document, const Chapter *chapter)
{
    g_autofree char *mazes = describe_mazes(document, chapter->puzzles);
    g_autofree char *levels = describe_levels(document, chapter_levels(document, chapter));
    return g_strjoin(*mazes && *levels ? "  ·  " : "", mazes, levels, NULL);
}

/* Takes over the entry's strings. */
static void add_entry(Book *book, Entry entry)
{
    g_array_append_val(book->entries, entry);
}

static void list_levels(const Document *document, Book *book)
{
    for (Span run = {0, 0}; run.first < document->puzzles->len; run.first += run.count) {
        const Puzzle *first = document_puzzle(document, run.first);
        const int level = puzzle_level(first);
        run.count = 1;
        while (run.first + run.count < document->puzzles->len &&
               puzzle_level(first + run.count) == level)
            run.count++;
        add_entry(book, (Entry){describe_levels(document, (Range){level, level}),
                                describe_mazes(document, run), first->page});
    }
}

static void list_chapter(const Document *document, Book *book, const Chapter *chapter)
{
    const Range levels = options_get(chapter->options, OPTION_LEVEL)->range;
    if (chapter->name)
        add_entry(book, (Entry){g_strdup(chapter->name), chapter_summary(document, chapter),
                                chapter->page});
    else if (levels.from < levels.to && *options_text(document->options, OPTION_LEVEL_LABEL))
        list_levels(document, book);
    else
        add_entry(book, (Entry){describe_mazes(document, chapter->puzzles), NULL, chapter->page});
}

void contents_list(const Document *document, Book *book)
{
    if (book->tips_page)
        add_entry(book, (Entry){book_words(document, OPTION_TIPS_TITLE, (Subject){0}), NULL,
                                book->tips_page});
    for (size_t i = 0; i < book->chapters->len; i++)
        list_chapter(document, book, book_chapter(book, i));
    if (book->answers_page)
        add_entry(book, (Entry){book_words(document, OPTION_ANSWERS_TITLE, (Subject){0}), NULL,
                                book->answers_page});
}

/* The dots of all the leaders stand in the same columns. */
static void draw_leader(const Folio *folio, double from, double to, double y)
{
    for (int i = (int)(from / LEADER_STEP) + 2; i + 1 < to / LEADER_STEP; i++)
        page_circle(folio->page, (Point){i * LEADER_STEP, y}, 0.6);
    page_fill(folio->page, folio_quiet_type(folio, SMALL_TYPE).color);
}

static bool measure_last_text(const Page *page, Typesetter *typesetter, Box *ink, Error *error)
{
    SetText set;
    if (!typesetter_set(typesetter, page_item(page, page->items->len - 1), &set, error))
        return false;
    *ink = set.ink;
    return true;
}

static bool draw_entry(const Folio *folio, Typesetter *typesetter, const Entry *entry, Box row,
                       Error *error)
{
    const Type type = look_heading(folio->look, 5 + 11 * folio->zoom);
    const Type small = folio_quiet_type(folio, 6 + 4.5 * folio->zoom);
    Box line = box_take_top(&row, MIN(line_height(type), 0.58 * row.height));
    page_link(folio->page, line, entry->page);
    if (entry->note)
        page_text(folio->page, box_take_top(&row, MIN(line_height(small), row.height)), entry->note,
                  small);

    Box title_ink, number_ink;
    Type figures = type;
    figures.across = ALIGN_END;
    g_autofree char *number = g_strdup_printf("%u", entry->page);
    page_text(folio->page, box_take_right(&line, 2.6 * type.size), number, figures);
    if (!measure_last_text(folio->page, typesetter, &number_ink, error))
        return false;
    page_text(folio->page, line, entry->title, type);
    if (!measure_last_text(folio->page, typesetter, &title_ink, error))
        return false;
    draw_leader(folio, title_ink.x + title_ink.width, number_ink.x,
                number_ink.y + number_ink.height - 0.6);
    return true;
}

bool contents_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                   Error *error)
{
    (void)grids;
    const Book *book = leaf->detail;
    const size_t first = (leaf->number - book->contents_page) * ENTRIES_A_PAGE;
    Folio folio = folio_open(document, &document->look, leaf->number, page);
    g_autofree char *title = book_words(document, OPTION_CONTENTS_TITLE, (Subject){0});
    folio_foot(&folio, leaf, title);
    if (first == 0)
        folio_bookmark(&folio, title, 0);

    const size_t count = MIN(book->entries->len - first, ENTRIES_A_PAGE);
    const double spare = (double)(ENTRIES_A_PAGE - count) / ENTRIES_A_PAGE;
    folio.room = box_inset(folio.room, 0.08 * folio.room.width, 0);
    box_take_top(&folio.room, 0.2 * spare * folio.room.height);
    folio_heading(&folio, title);
    box_take_top(&folio.room, 0.04 * folio.room.height);

    g_autoptr(Typesetter) typesetter = typesetter_create();
    const double height = folio.room.height / MAX(count, ENTRIES_A_PAGE - 2);
    for (size_t i = first; i < first + count; i++) {
        const Entry *entry = &g_array_index(book->entries, Entry, i);
        const Box row = box_take_top(&folio.room, entry->note ? height : 0.8 * height);
        if (*entry->title && !draw_entry(&folio, typesetter, entry, row, error))
            return false;
    }
    return true;
}
