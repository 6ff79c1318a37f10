#include "sheet/sheets.h"

static Captions label_and_code(const Layout *panel, WordId label)
{
    const bool is_daily = panel->subject.puzzle->date != DATE_NONE;
    return (Captions){.label = layout_words(panel, is_daily ? WORD_DAILY_LABEL : label),
                      .aside = layout_words(panel, WORD_CODE_LABEL)};
}

static Captions caption_puzzle(const Layout *panel)
{
    return label_and_code(panel, WORD_LABEL);
}

static Captions caption_answer(const Layout *panel)
{
    return label_and_code(panel, WORD_ANSWER_LABEL);
}

static const PageKind sheet_puzzles = {.has_title = true, .captions = caption_puzzle};
const PageKind sheet_answers = {.answers = true, .has_title = true, .captions = caption_answer};

static void add_puzzle_pages(Document *document, Span puzzles, uint32_t per_pupil)
{
    const PageSettings *pages = &document->settings->pages;
    const uint32_t step = per_pupil ? per_pupil : puzzles.count;

    /* The next day's sheet would put a puzzle's answer on its back. */
    const bool blank_backs = pages->blank_backs || (pages->duplex && pages->previous_answer);
    for (uint32_t done = 0; done < puzzles.count; done += step) {
        maze_pages_add(document, &sheet_puzzles, span_piece(puzzles, done, step), blank_backs);
        if (pages->duplex && (per_pupil || pages->answers))
            document_turn_leaf(document);
        document_leaf(document, document->leaves->len - 1)->ends_pupil = per_pupil > 0;
    }
}

static void add_parts(Document *document, Part part, const PageKind *answers, uint32_t per_pupil)
{
    const Settings *settings = document->settings;
    const Chapter *chapter = document_chapter(document, 0);
    const unsigned per_page =
        settings->pages.puzzles ? chapter->settings->per_page : settings->pages.answers_per_page;
    uint32_t step = chapter->puzzles.count;
    if (settings->files.to[part.destination].splits)
        step = per_pupil ? per_pupil : per_page;

    for (uint32_t done = 0; done < chapter->puzzles.count; done += step) {
        part.puzzles = span_piece(chapter->puzzles, done, step);
        document_begin_part(document, part);
        if (part.shows_puzzles)
            add_puzzle_pages(document, part.puzzles, per_pupil);
        if (part.shows_answers)
            maze_pages_add(document, answers, part.puzzles, false);
    }
}

void sheets_add_pages(Document *document, const PageKind *answers, uint32_t per_pupil)
{
    const Settings *settings = document->settings;
    const Part main = {.destination = DESTINATION_OUTPUT,
                       .shows_puzzles = settings->pages.puzzles,
                       .shows_answers = settings->pages.answers};
    const Part key = {.destination = DESTINATION_KEY, .shows_answers = true};
    add_parts(document, main, answers, per_pupil);
    if (settings->files.to[DESTINATION_KEY].name)
        add_parts(document, key, answers, per_pupil);
}

void sheets_measure(Chooser *chooser, const PageKind *answers)
{
    const Settings *settings = chooser->document->settings;
    const bool has_answers = settings->pages.answers || settings->files.to[DESTINATION_KEY].name;
    maze_pages_measure(chooser, settings->pages.puzzles ? &sheet_puzzles : NULL,
                       has_answers ? answers : NULL);
}
