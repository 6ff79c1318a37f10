#include "document/class_set.h"

#include <string.h>

#include "document/chooser.h"
#include "document/class_seats.h"
#include "document/loose_sheets.h"
#include "document/sheet_layout.h"
#include "document/sheets.h"
#include "options/wish.h"
#include "output/typesetter.h"

/* What a class takes where nothing else is said, whichever template it has. */
static bool set_defaults(Options *options, Error *error)
{
    options_ensure_seed(options);
    return (options_has(options, OPTION_LEVEL) ||
            options_set(options, "level", "4", ORIGIN_CONFIG, error)) &&
           (options_has(options, OPTION_ANSWERS_PER_PAGE) ||
            options_set(options, "answers-per-page", "9", ORIGIN_CONFIG, error)) &&
           options_set(options, "name-line", "yes", ORIGIN_CONFIG, error);
}

/* The document keeps it, since its puzzles point at the names. */
static const Roster *load_roster(Document *document, Error *error)
{
    const Request *request = document->request;
    const Options *options = document->options;
    const RosterOptions reading = {
        .columns = {[FIELD_NAME] = options_text(options, OPTION_NAME_COLUMN),
                    [FIELD_LEVEL] = options_text(options, OPTION_LEVEL_COLUMN),
                    [FIELD_GROUP] = options_text(options, OPTION_CLASS_COLUMN)},
        .everyone = options_flag(options, OPTION_EVERYONE),
    };
    Roster *roster = NULL;
    if (request->input)
        roster = roster_decode(request->input, "the roster", &reading, request->reporter, error);
    else if (request->argument_count > 0)
        roster = roster_read(request->arguments[0], &reading, request->reporter, error);
    else
        error_request(error, "give a roster: a list of names, a CSV file or a workbook");
    return roster ? document_keep(document, roster, (GDestroyNotify)roster_destroy) : NULL;
}

static bool prints_names(const Document *document)
{
    const Options *options = document->options;
    return options_has(options, OPTION_KEY) ||
           (!document->request->pageless &&
            (options_flag(options, OPTION_NAME_LINE) || options_flag(options, OPTION_ANSWERS) ||
             strstr(sheet_title(document, false), "{name}") ||
             strstr(options_text(options, OPTION_FOOTER), "{name}")));
}

/* Drawing would find a missing font too, but late, and without the row. */
static bool check_names(const Document *document, const Roster *roster, Error *error)
{
    g_autoptr(Typesetter) typesetter = typesetter_create();
    const char *font = document->look.font;
    if (!text_check(typesetter_measurer(typesetter), "", font, error))
        return false;
    for (size_t i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        if (!text_check(typesetter_measurer(typesetter), pupil->name, font, error) ||
            !text_check(typesetter_measurer(typesetter), pupil->group, font, error)) {
            spreadsheet_blame(roster->sheet, pupil->line, error);
            return false;
        }
    }
    return true;
}

typedef struct {
    Chooser chooser;
    uint32_t per_pupil, total;
    GHashTable *chosen; /* from a series to the index of its first puzzle, plus one */
} Dealer;

static bool choose_puzzle(Dealer *dealer, const Seat *seat, uint32_t index, Puzzle *puzzle,
                          Error *error)
{
    Wish wish = options_wish(dealer->chooser.options, index, dealer->per_pupil);
    if (seat->level != LEVEL_NONE)
        wish.level = seat->level;
    return chooser_choose(&dealer->chooser, seat->series, index + 1, wish, puzzle, error);
}

/* With --same many seats share a series, and only the first pays for choosing. */
static bool deal(Dealer *dealer, const Seat *seat, Error *error)
{
    Document *document = dealer->chooser.document;
    const uint32_t twin = GPOINTER_TO_UINT(g_hash_table_lookup(dealer->chosen, &seat->series));
    g_hash_table_insert(dealer->chosen, (void *)&seat->series,
                        GUINT_TO_POINTER(document->puzzles->len + 1));
    for (uint32_t i = 0; i < dealer->per_pupil; i++) {
        Puzzle puzzle;
        if (!report_progress(document->request->reporter, "choosing", document->puzzles->len,
                             dealer->total, error))
            return false;
        if (twin)
            puzzle = *document_puzzle(document, twin - 1 + i);
        else if (!choose_puzzle(dealer, seat, i, &puzzle, error))
            return false;
        puzzle.name = seat->pupil ? seat->pupil->name : NULL;
        puzzle.group = seat->pupil && *seat->pupil->group ? seat->pupil->group : NULL;
        if (!document_add_puzzle(document, &puzzle, error))
            return false;
    }
    return true;
}

static bool deal_all(Document *document, const GArray *seats, uint32_t per_pupil, Error *error)
{
    const Point extent = typical_extent(document->options);
    g_autoptr(GHashTable) chosen = g_hash_table_new(g_int64_hash, g_int64_equal);
    Dealer dealer = {sheets_chooser(document, extent), per_pupil, seats->len * per_pupil, chosen};
    for (size_t i = 0; i < seats->len; i++)
        if (!deal(&dealer, &g_array_index(seats, Seat, i), error))
            return false;
    sheets_lay_out(document, per_pupil, extent);
    return true;
}

bool plan_class(Document *document, Error *error)
{
    Options *options = document->request->options;
    const Roster *roster = set_defaults(options, error) ? load_roster(document, error) : NULL;
    g_autoptr(GArray) seats = roster ? class_seats(roster, options, error) : NULL;
    if (!seats)
        return false;

    const uint32_t per_pupil = sheets_count(options);
    return document_expect(document, (uint64_t)seats->len * per_pupil, error) &&
           (!prints_names(document) || check_names(document, roster, error)) &&
           sheets_prepare(document, seats->len * per_pupil, per_pupil, error) &&
           deal_all(document, seats, per_pupil, error);
}
