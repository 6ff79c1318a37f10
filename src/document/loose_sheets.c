#include "document/loose_sheets.h"

#include <string.h>

#include "document/sheets.h"
#include "maze/code.h"
#include "maze/daily.h"
#include "options/wish.h"

Point typical_extent(const Options *options)
{
    GridSpec grid = options_wish(options, 0, 1).recipe.grid;
    if (grid.size.columns == 0)
        grid.size = size_named(grid.tiling, grid.mask, SIZE_MEDIUM);

    /* Frames that decide the mazes must not hang on --first, through whose turn it is. */
    Error reported_later;
    const bool mixed = options_get(options, OPTION_SHAPE)->turns.count > 1 && !grid.size.rows;
    if (options_flag(options, OPTION_FILL) || mixed || !grid_spec_check(&grid, &reported_later))
        return (Point){1, 1};
    return grid_spec_extent(&grid);
}

static void warn_if_nothing_fills(const Document *document)
{
    const Options *options = document->options;
    const Turns *shapes = &options_get(options, OPTION_SHAPE)->turns;
    bool fills = false;
    for (unsigned i = 0; i < shapes->count; i++)
        fills |= tilings[shapes->choices[i]]->has_rectangle && !options_has(options, OPTION_MASK);
    if (!fills && options_asked(options, OPTION_FILL) && options_flag(options, OPTION_FILL))
        report_warning(document->request->reporter,
                       "--fill has no effect on a circle or a silhouette, which keeps its shape");
}

typedef struct {
    Chooser chooser;
    SeriesKey key;
    uint32_t count;
    Point extent;
} Series;

static bool choose_puzzle(Series *series, uint32_t index, Puzzle *puzzle, Error *error)
{
    const Options *options = series->chooser.options;
    return chooser_choose(&series->chooser, series->key,
                          options_number(options, OPTION_FIRST) + index,
                          options_wish(options, index, series->count), puzzle, error);
}

/* Grading thousands of mazes takes minutes, and a mistake should not wait for that. So the run is
 * first tried with its last maze, which is the hardest, and its first few over and over. */
static bool rehearse(Series *series, Error *error)
{
    Document *document = series->chooser.document;
    Puzzle samples[REHEARSED_MAZES], last;
    for (uint32_t i = 0; i < REHEARSED_MAZES; i++)
        if (!choose_puzzle(series, i, &samples[i], error))
            return false;
    if (!choose_puzzle(series, series->count - 1, &last, error))
        return false;

    for (uint32_t i = 0; i < series->count; i++)
        g_array_append_val(document->puzzles, samples[i % REHEARSED_MAZES]);
    sheets_lay_out(document, 0, series->extent);
    const bool went_well = document->request->rehearse(document, error);
    g_array_set_size(document->puzzles, 0);
    document_drop_pages(document);
    return went_well;
}

/* A printer pads the pages later, and binds too few for the wait to be long. */
static bool wants_rehearsal(const Document *document, uint32_t count)
{
    return document->request->rehearse && count > 10 * REHEARSED_MAZES &&
           options_has(document->options, OPTION_LEVEL) && !document->printer;
}

bool plan_series(Document *document, Error *error)
{
    const Options *options = document->options;
    const uint32_t count = sheets_count(options);
    if (count - 1 > (uint32_t)(SERIES_LAST_NUMBER - options_number(options, OPTION_FIRST)))
        return error_option(error, "first",
                            "a series ends at maze 1,000,000; lower --first or --count");
    if (!document_expect(document, count, error) || !sheets_prepare(document, count, 0, error))
        return false;

    warn_if_nothing_fills(document);
    options_ensure_seed(document->request->options);
    const Point extent = typical_extent(options);
    Series series = {sheets_chooser(document, extent),
                     series_key(options_text(options, OPTION_SEED)), count, extent};
    if (wants_rehearsal(document, count) && !rehearse(&series, error))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        Puzzle puzzle;
        if (!report_progress(document->request->reporter, "choosing", i, count, error) ||
            !choose_puzzle(&series, i, &puzzle, error) ||
            !document_add_puzzle(document, &puzzle, error))
            return false;
    }
    sheets_lay_out(document, 0, extent);
    return true;
}

/* For puzzles that the page had no say in. */
static bool lay_out_given(Document *document, Error *error)
{
    if (!sheets_prepare(document, document->puzzles->len, 0, error))
        return false;

    const Point extent = grid_spec_extent(&document_puzzle(document, 0)->recipe.grid);
    Chooser chooser = sheets_chooser(document, extent);
    chooser.warned_of_corridor = options_command(document->options) == COMMAND_ANSWER;
    for (size_t i = 0; i < document->puzzles->len; i++)
        if (!chooser_check(&chooser, &document_puzzle(document, i)->recipe, error))
            return false;
    sheets_lay_out(document, 0, extent);
    return true;
}

bool plan_days(Document *document, Error *error)
{
    const Date first = options_get(document->options, OPTION_DATE)->date;
    const int32_t days = options_number(document->options, OPTION_DAYS);
    if (first > DATE_LAST - days + 1)
        return error_option(error, "days", "the calendar ends on 9999-12-31; ask for fewer days");
    if (!document_expect(document, days, error))
        return false;

    for (int32_t i = 0; i < days; i++) {
        const Puzzle puzzle = {
            .recipe = daily_recipe(first + i), .number = i + 1, .date = first + i};
        if (!document_add_puzzle(document, &puzzle, error))
            return false;
    }
    return lay_out_given(document, error);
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

bool plan_codes(Document *document, Error *error)
{
    const Request *request = document->request;
    const Mask *mask = options_get(document->options, OPTION_MASK)->mask;
    if (request->argument_count == 0)
        return error_request(error, "give the code that is printed beside the maze");
    if (!document_expect(document, request->argument_count, error))
        return false;

    for (size_t next = 0; next < request->argument_count;) {
        g_autofree char *code = take_code(request, &next);
        Puzzle puzzle = {.number = document->puzzles->len + 1, .date = DATE_NONE};
        if (!code_parse(code, mask, &puzzle.recipe, error) ||
            !document_add_puzzle(document, &puzzle, error))
            return false;
    }
    return lay_out_given(document, error);
}
