#include "sheet/loose_sheets.h"

#include <string.h>

#include "document/levels.h"
#include "document/lookahead.h"
#include "document/maze_checks.h"
#include "maze/code.h"
#include "maze/daily.h"
#include "sheet/sheets.h"

static bool add_sheets(Document *document, uint64_t count, Error *error)
{
    if (!document_expect(document, count, error))
        return false;
    document_add_chapter(document, count);
    sheets_add_pages(document, &sheet_answers, 0);
    return true;
}

static bool add_series(Document *document, Error *error)
{
    const MazeSettings *mazes = &settings_chapter(document->settings, 0)->mazes;
    if (mazes->count - 1 > SERIES_LAST_NUMBER - mazes->first)
        return error_option(error, "first",
                            "a series ends at maze 1,000,000; lower --first or --count");
    return add_sheets(document, mazes->count, error);
}

typedef struct {
    const Chooser *chooser;
    uint32_t first; /* puzzle */
} Stretch;

static void *search_ahead(const void *context, size_t index, Workspace workspace)
{
    const Stretch *stretch = context;
    const ChapterSettings *settings = stretch->chooser->chapter->settings;
    const uint32_t place = stretch->first + index;
    return chooser_search_ahead(stretch->chooser, settings->series,
                                document_puzzle(stretch->chooser->document, place)->number,
                                mazes_wish(&settings->mazes, place), workspace.grids);
}

static bool choose_from_series(Document *document, Span puzzles, Error *error)
{
    const ChapterSettings *settings = settings_chapter(document->settings, 0);
    Chooser chooser = chooser_create(document, document_chapter(document, 0));
    sheets_measure(&chooser, &sheet_answers);
    const Stretch stretch = {&chooser, puzzles.first};
    g_autoptr(Lookahead) ahead = lookahead_start_choosing(
        (Tasks){puzzles.count, .run = search_ahead, .destroy = g_free, .context = &stretch},
        document);
    for (uint32_t i = puzzles.first; i < puzzles.first + puzzles.count; i++) {
        Puzzle *puzzle = document_puzzle(document, i);
        g_autofree Choice *found = lookahead_take(ahead, i - puzzles.first);
        if (!report_progress(document->request.reporter, "choosing", i - puzzles.first,
                             document->puzzles->len, error) ||
            !chooser_choose(&chooser, settings->series, puzzle->number,
                            mazes_wish(&settings->mazes, i), found, puzzle, error) ||
            !document_admit(document, &puzzle->recipe.grid, error))
            return false;
    }
    return true;
}

static bool choose_series(Document *document, Error *error)
{
    return choose_from_series(document, (Span){0, document->puzzles->len}, error) &&
           levels_settle(document, error);
}

/* For mazes that the page had no say in. */
static bool check_given(Document *document, Error *error)
{
    Chapter *chapter = document_chapter(document, 0);
    Chooser chooser = {
        .document = document, .chapter = chapter, .mazes = &chapter->settings->mazes};
    chapter->extent = grid_spec_extent(&document_puzzle(document, 0)->recipe.grid);
    sheets_measure(&chooser, &sheet_answers);
    for (size_t i = 0; i < document->puzzles->len; i++) {
        const Recipe *recipe = &document_puzzle(document, i)->recipe;
        if (!document_admit(document, &recipe->grid, error) || !maze_check(&chooser, recipe, error))
            return false;
    }
    return levels_settle(document, error);
}

static bool add_days(Document *document, Error *error)
{
    const DaySettings days = document->settings->days;
    if (days.first + (int64_t)(days.count - 1) * days.every > DATE_LAST)
        return error_option(error, "days", "the calendar ends on 9999-12-31; ask for fewer days");
    if (document->settings->pages.previous_answer &&
        days.first - days.every * MIN(days.count,
                                      (int32_t)settings_chapter(document->settings, 0)->per_page) <
            DATE_FIRST)
        return error_option(error, "date",
                            "the calendar begins on 0001-01-01, so there is no previous answer");
    if (!add_sheets(document, days.count, error))
        return false;
    for (int32_t i = 0; i < days.count; i++) {
        Puzzle *puzzle = document_puzzle(document, i);
        puzzle->date = days.first + i * days.every;
        puzzle->recipe = daily_recipe(puzzle->date);
        if (puzzle->design->theme) /* so that a run each morning meets new characters */
            puzzle->design = chapter_design(settings_chapter(document->settings, 0),
                                            (puzzle->date - DATE_FIRST) / days.every);
    }
    return true;
}

/* The shell splits a code that was typed with spaces, so a run of groups is put back together. */
static char *take_code(const Request *request, size_t *next)
{
    enum { GROUP = 4 };
    GString *code = g_string_new(request->arguments[(*next)++]);
    const bool is_split = code->len <= GROUP;
    while (is_split && *next < request->argument_count &&
           strlen(request->arguments[*next]) <= GROUP)
        g_string_append_printf(code, " %s", request->arguments[(*next)++]);
    return g_string_free(code, FALSE);
}

static bool add_codes(Document *document, Error *error)
{
    const Request *request = &document->request;
    const MazeSettings *mazes = &settings_chapter(document->settings, 0)->mazes;
    g_autoptr(GPtrArray) codes = g_ptr_array_new_with_free_func(g_free);
    for (size_t next = 0; next < request->argument_count;)
        g_ptr_array_add(codes, take_code(request, &next));
    if (codes->len == 0)
        return error_request(error, "give the code that is printed beside the maze");
    if (!add_sheets(document, codes->len, error))
        return false;
    for (size_t i = 0; i < codes->len; i++)
        if (!mazes_read_code(mazes, codes->pdata[i], &document_puzzle(document, i)->recipe, error))
            return false;
    return true;
}

const Planner planner_series = {add_series, choose_series, choose_from_series};
const Planner planner_days = {add_days, check_given, NULL};
const Planner planner_codes = {add_codes, check_given, NULL};
