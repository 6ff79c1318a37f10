#include "book/contents.h"

#include "layout/page_frame.h"

/* The count of pages decides a printer's margins, and so the mazes: it may not change. */
enum { ENTRIES_A_PAGE = 12 };

enum { LEADER_STEP = 5 };

unsigned contents_count_pages(const Document *document)
{
    return (document->chapters->len + 2 + ENTRIES_A_PAGE - 1) / ENTRIES_A_PAGE;
}

Range contents_levels(const Document *document, Span puzzles)
{
    Range levels = {INT32_MAX, 0};
    for (uint32_t i = 0; i < puzzles.count; i++) {
        const Level level = document_puzzle(document, puzzles.first + i)->level;
        levels = (Range){MIN(levels.from, level), MAX(levels.to, level)};
    }
    return levels;
}

static Subject subject_of(const Document *document, Span puzzles)
{
    const Puzzle *first = document_puzzle(document, puzzles.first);
    return (Subject){.design = first->design,
                     .chapter = document_chapter_of(document, puzzles.first),
                     .puzzle = first};
}

static char *describe_mazes(const Document *document, Span puzzles)
{
    Subject subject = subject_of(document, puzzles);
    subject.from = subject.puzzle->number;
    subject.to = subject.from + puzzles.count - 1;
    return wording(document, puzzles.count > 1 ? WORD_MAZES_LABEL : WORD_LABEL, subject);
}

static char *describe_levels(const Document *document, Span puzzles)
{
    const Range levels = contents_levels(document, puzzles);
    Subject subject = subject_of(document, puzzles);
    subject.from = (double)levels.from / LEVEL_UNIT;
    subject.to = (double)levels.to / LEVEL_UNIT;
    const bool is_range = levels.from < levels.to && *subject.design->words[WORD_LEVEL_LABEL];
    return wording(document, is_range ? WORD_LEVELS_LABEL : WORD_LEVEL_LABEL, subject);
}

char *contents_summary(const Document *document, const Chapter *chapter)
{
    return wording_join(describe_mazes(document, chapter->puzzles),
                        describe_levels(document, chapter->puzzles));
}

/* Takes over the entry's strings. */
static void add_entry(const Document *document, ContentsEntry entry)
{
    g_array_append_val(((Book *)document->detail)->entries, entry);
}

static void list_levels(const Document *document)
{
    for (Span run = {0, 0}; run.first < document->puzzles->len; run.first += run.count) {
        const Puzzle *first = document_puzzle(document, run.first);
        run.count = 1;
        while (run.first + run.count < document->puzzles->len &&
               first[run.count].level == first->level)
            run.count++;
        add_entry(document, (ContentsEntry){describe_levels(document, run),
                                            describe_mazes(document, run), first->page, NULL});
    }
}

static void list_chapter(const Document *document, const Chapter *chapter)
{
    const ChapterSettings *settings = chapter->settings;
    if (settings->name)
        add_entry(document,
                  (ContentsEntry){g_strdup(settings->heading), contents_summary(document, chapter),
                                  chapter->page, settings->designs});
    else if (mazes_rise(&settings->mazes) && *settings->designs->words[WORD_LEVEL_LABEL])
        list_levels(document);
    else
        add_entry(document, (ContentsEntry){describe_mazes(document, chapter->puzzles), NULL,
                                            chapter->page, NULL});
}

static void list_part(const Document *document, WordId title, uint32_t page)
{
    const Subject subject = {.design = &document->settings->design};
    if (page)
        add_entry(document, (ContentsEntry){wording(document, title, subject), NULL, page, NULL});
}

void contents_list(const Document *document)
{
    const Book *book = document->detail;
    list_part(document, WORD_TIPS_TITLE, book->tips_page);
    for (size_t i = 0; i < document->chapters->len; i++)
        list_chapter(document, document_chapter(document, i));
    list_part(document, WORD_ANSWERS_TITLE, book->answers_page);
}

/* The dots of all the leaders stand in the same columns. */
static void draw_leader(const Layout *layout, Box title, Box number)
{
    const double y = number.y + number.height - 0.6;
    for (int i = (int)((title.x + title.width) / LEADER_STEP) + 2; i + 1 < number.x / LEADER_STEP;
         i++)
        page_circle(layout->page, (Point){i * LEADER_STEP, y}, 0.6);
    page_fill(layout->page, layout_quiet(layout, 8).color);
}

/* Returns where its ink lies. */
static Box write_text(const Layout *layout, Box box, const char *text, Type type)
{
    page_text(layout->page, box, text, type);
    return text_measure(layout->page->measurer, box, text, type).ink;
}

/* In a book with characters, each chapter's stands before its entry. */
static void draw_character(const Layout *layout, const Design *design, Box *row)
{
    const Design *first = document_puzzle(layout->document, 0)->design;
    if (!first->tells_story)
        return;
    Box box = box_take_left(row, 66 * layout->zoom);
    box = (Box){box.x, box.y - 0.08 * box.height, 0.8 * box.width, 0.86 * box.height};
    if (design && design->look.art.start)
        page_picture(layout->page, design->look.art.start, box, look_placing(&layout->look));
}

static void draw_entry(const Layout *layout, const ContentsEntry *entry, Box row)
{
    const Mirror mirror = mirror_begin(layout->page, layout->look.language, row);
    draw_character(layout, entry->design, &row);
    const Type type = layout_heading(layout, 16), small = layout_quiet(layout, 10.5);
    Box line = box_take_top(&row, MIN(line_height(type), 0.58 * row.height));
    page_link(layout->page, line, entry->page);
    if (entry->note)
        page_text(layout->page, box_take_top(&row, MIN(line_height(small), row.height)),
                  entry->note, small);

    g_autofree char *page = g_strdup_printf("%u", entry->page);
    const Box number = write_text(layout, box_take_right(&line, 2.6 * type.size), page,
                                  type_aligned(type, ALIGN_END));
    draw_leader(layout, write_text(layout, line, entry->title, type), number);
    mirror_end(layout->page, mirror);
}

bool contents_draw(Layout *layout, G_GNUC_UNUSED Error *error)
{
    const Book *book = layout->document->detail;
    const unsigned pages = contents_count_pages(layout->document);
    const size_t per_page = MAX(ENTRIES_A_PAGE, (book->entries->len + pages - 1) / pages);
    const size_t first = (layout->leaf->number - book->contents_page) * per_page;
    const size_t count = MIN(book->entries->len - first, per_page);
    g_autofree char *title = layout_words(layout, WORD_CONTENTS_TITLE);
    page_frame_foot(layout, title);
    if (first == 0)
        layout_bookmark(layout, title, 0);

    Box *room = &layout->room;
    *room = box_inset(*room, 0.08 * room->width, 0);
    box_take_top(room, 0.2 * room->height * (double)(per_page - count) / (double)per_page);
    page_frame_heading(layout, title);
    box_take_top(room, 0.04 * room->height);

    const double height = room->height / MAX(count, ENTRIES_A_PAGE - 2);
    for (size_t i = first; i < first + count; i++) {
        const ContentsEntry *entry = &g_array_index(book->entries, ContentsEntry, i);
        const Box row = box_take_top(room, entry->note ? height : 0.8 * height);
        if (*entry->title)
            draw_entry(layout, entry, row);
    }
    return true;
}
