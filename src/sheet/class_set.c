#include "sheet/class_set.h"

#include "document/levels.h"
#include "sheet/class_seats.h"
#include "sheet/sheets.h"

/* The pupil and the class over each answer, and the level and the code under it. */
static Captions caption_key(const Layout *panel)
{
    const Puzzle *puzzle = panel->subject.puzzle;
    const char *const *words = panel->subject.design->words;
    if (!*words[WORD_ANSWER_LABEL] && !*words[WORD_CODE_LABEL])
        return (Captions){0};
    const bool has_several = panel->subject.chapter->settings->mazes.count > 1;
    return (Captions){
        .label = puzzle->name ? g_strdup(puzzle->name) : layout_words(panel, WORD_SPARE_LABEL),
        .aside = g_strdup(puzzle->group),
        .note = wording_join(has_several ? layout_words(panel, WORD_ANSWER_LABEL) : g_strdup(""),
                             layout_words(panel, WORD_LEVEL_LABEL)),
        .pointer = layout_words(panel, WORD_CODE_LABEL),
    };
}

static const PageKind class_key = {
    .answers = true, .has_title = true, .is_miniature = true, .captions = caption_key};

/* The document keeps it, since its puzzles point at the names. */
static const Roster *load_roster(Document *document, Error *error)
{
    const Request *request = &document->request;
    const RosterOptions *reading = &document->settings->class_set.roster;
    Roster *roster = NULL;
    if (request->input)
        roster = roster_decode(request->input, "the roster", reading, request->reporter, error);
    else if (request->argument_count > 0)
        roster = roster_read(request->arguments[0], reading, request->reporter, error);
    else
        error_request(error, "give a roster: a list of names, a CSV file or a workbook");
    return roster ? document_keep(document, roster, (GDestroyNotify)roster_destroy) : NULL;
}

static bool prints_names(const Settings *settings)
{
    return settings->files.to[DESTINATION_KEY].name ||
           (!settings->files.pageless && (settings->pages.name_line || settings->pages.answers ||
                                          design_mentions(&settings->design, "{name}")));
}

/* Drawing would find a missing font too, but late, and without the row. */
static bool check_names(const Document *document, const Roster *roster, Error *error)
{
    const char *font = document->settings->design.look.font;
    if (!text_check(document->measurer, "", font, error))
        return false;
    for (size_t i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        if (!text_check(document->measurer, pupil->name, font, error) ||
            !text_check(document->measurer, pupil->group, font, error)) {
            spreadsheet_blame(roster->sheet, pupil->line, error);
            return false;
        }
    }
    return true;
}

static void name_puzzles(const Document *document, const GArray *seats)
{
    const ChapterSettings *chapter = settings_chapter(document->settings, 0);
    for (uint32_t i = 0; i < document->puzzles->len; i++) {
        const Pupil *pupil = g_array_index(seats, Seat, i / chapter->mazes.count).pupil;
        Puzzle *puzzle = document_puzzle(document, i);
        puzzle->number = i % chapter->mazes.count + 1;
        puzzle->design = chapter_design(chapter, puzzle->number - 1);
        puzzle->name = pupil ? pupil->name : NULL;
        puzzle->group = pupil && *pupil->group ? pupil->group : NULL;
    }
}

static bool add_pages(Document *document, Error *error)
{
    const Settings *settings = document->settings;
    const MazeSettings *mazes = &settings_chapter(settings, 0)->mazes;
    const Roster *roster = load_roster(document, error);
    GArray *seats = roster ? class_seats(roster, mazes, &settings->class_set, error) : NULL;
    if (!seats)
        return false;
    document->detail = document_keep(document, seats, (GDestroyNotify)g_array_unref);
    if (!document_expect(document, (uint64_t)seats->len * mazes->count, error) ||
        (prints_names(settings) && !check_names(document, roster, error)))
        return false;
    document_add_chapter(document, seats->len * mazes->count);
    name_puzzles(document, seats);
    sheets_add_pages(document, &class_key, mazes->count);
    return true;
}

/* With --same many seats share a series, and only the first pays for choosing. The rest copy the
 * puzzle of their `twin`. */
static bool choose_puzzle(const Chooser *chooser, const Seat *seat, const Puzzle *twin,
                          Puzzle *puzzle, Error *error)
{
    if (twin) {
        puzzle_take_maze(puzzle, twin);
        return true;
    }
    MazeSettings mazes = *chooser->mazes;
    if (seat->level != LEVEL_NONE)
        mazes.levels = (Range){seat->level, seat->level};
    Chooser own = *chooser;
    own.mazes = &mazes;
    return chooser_choose(&own, seat->series, puzzle->number,
                          mazes_wish(&mazes, puzzle->number - 1), puzzle, error);
}

static bool choose_mazes(Document *document, Error *error)
{
    const GArray *seats = document->detail;
    const uint32_t total = document->puzzles->len, per_pupil = total / seats->len;
    g_autoptr(GHashTable) dealt = g_hash_table_new(g_int64_hash, g_int64_equal);
    Chooser chooser = chooser_create(document, document_chapter(document, 0));
    sheets_measure(&chooser, &class_key);
    for (uint32_t i = 0; i < total; i++) {
        Seat *seat = &g_array_index(seats, Seat, i / per_pupil);
        const Puzzle *twins = g_hash_table_lookup(dealt, &seat->series);
        Puzzle *puzzle = document_puzzle(document, i);
        if (!report_progress(document->request.reporter, "choosing", i, total, error) ||
            !choose_puzzle(&chooser, seat, twins ? &twins[i % per_pupil] : NULL, puzzle, error) ||
            !document_admit(document, &puzzle->recipe.grid, error))
            return false;
        if (puzzle->number == per_pupil)
            g_hash_table_insert(dealt, &seat->series, puzzle + 1 - per_pupil);
    }
    return levels_settle(document, error);
}

const Planner planner_class = {add_pages, choose_mazes, NULL};
