#include "sheet/class_set.h"

#include "document/levels.h"
#include "document/lookahead.h"
#include "settings/personal.h"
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
                                          design_mentions(&settings->design, "{name}") ||
                                          design_mentions(&settings->design, "{first}")));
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
        puzzle->given = pupil ? pupil->given : personal_spare_name(chapter);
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

static const char *lesson_of(const Seat *seat)
{
    return seat->pupil ? seat->pupil->lesson : "";
}

static bool is_first_with_lesson(const GArray *seats, const Seat *seat)
{
    const Seat *first = &g_array_index(seats, Seat, 0);
    while (strcmp(lesson_of(first), lesson_of(seat)) != 0)
        first++;
    return first == seat;
}

/* The document keeps what they point into. */
static bool resolve_own(Document *document, const Seat *seat, const Puzzle *puzzle,
                        MazeSettings *mazes, Error *error)
{
    const Request *request = &document->request;
    const Person person = {puzzle->given, lesson_of(seat),
                           request->input ? NULL : request->arguments[0],
                           seat->pupil ? seat->pupil->line : 0};
    const Reporter *reporter =
        is_first_with_lesson(document->detail, seat) ? request->reporter : NULL;
    void *own =
        personal_resolve(settings_chapter(document->settings, 0), person, reporter, mazes, error);
    return own && document_keep(document, own, personal_destroy);
}

/* Seats with one key have the same mazes. */
static SeriesKey twin_key(const Seat *seat, const Puzzle *puzzle, bool is_personal)
{
    return series_branch(series_branch(seat->series, lesson_of(seat)),
                         is_personal ? puzzle->given : "");
}

static MazeSettings at_seats_level(MazeSettings mazes, const Seat *seat)
{
    if (seat->level != LEVEL_NONE)
        mazes.levels = (Range){seat->level, seat->level};
    return mazes;
}

/* Only for a class whose pupils have no options of their own. */
static void *search_ahead(const void *chooser, size_t puzzle, Workspace workspace)
{
    Chooser own = *(const Chooser *)chooser;
    const GArray *seats = own.document->detail;
    const uint32_t per_pupil = own.document->puzzles->len / seats->len, place = puzzle % per_pupil;
    const Seat *seat = &g_array_index(seats, Seat, puzzle / per_pupil);
    const MazeSettings mazes = at_seats_level(*own.mazes, seat);
    own.mazes = &mazes;
    return chooser_search_ahead(&own, seat->series, place + 1, mazes_wish(&mazes, place),
                                workspace.grids);
}

static bool choose_for_seat(const Chooser *chooser, Lookahead *ahead, const Seat *seat,
                            bool is_personal, Span puzzles, Error *error)
{
    Document *document = chooser->document;
    MazeSettings mazes = *chooser->mazes;
    if (is_personal &&
        !resolve_own(document, seat, document_puzzle(document, puzzles.first), &mazes, error))
        return false;
    mazes = at_seats_level(mazes, seat);
    Chooser own = *chooser;
    own.mazes = &mazes;
    for (uint32_t i = 0; i < puzzles.count; i++) {
        Puzzle *puzzle = document_puzzle(document, puzzles.first + i);
        g_autofree Choice *found = lookahead_take(ahead, puzzles.first + i);
        if (!report_progress(document->request.reporter, "choosing", puzzles.first + i,
                             document->puzzles->len, error) ||
            !chooser_choose(&own, seat->series, i + 1, mazes_wish(&mazes, i), found, puzzle,
                            error) ||
            !document_admit(document, &puzzle->recipe.grid, error))
            return false;
    }
    return true;
}

static bool copy_twins(Document *document, const Puzzle *twins, Span puzzles, Error *error)
{
    for (uint32_t i = 0; i < puzzles.count; i++) {
        puzzle_take_maze(document_puzzle(document, puzzles.first + i), &twins[i]);
        if (!document_admit(document, &twins[i].recipe.grid, error))
            return false;
    }
    return true;
}

static bool blame_pupil(const Puzzle *puzzle, Error *error)
{
    if (error->kind == ERROR_REQUEST)
        error_add_prefix(error, "for %.60s: ", puzzle->name ? puzzle->name : "the spares");
    return false;
}

/* With --same many seats share a series, and only the first pays for choosing. The rest copy the
 * puzzles of their twin. */
static bool choose_mazes(Document *document, Error *error)
{
    const GArray *seats = document->detail;
    const uint32_t per_pupil = document->puzzles->len / seats->len;
    const bool is_personal = personal_matters(settings_chapter(document->settings, 0));
    g_autoptr(GHashTable) dealt = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Chooser chooser = chooser_create(document, document_chapter(document, 0));
    sheets_measure(&chooser, &class_key);
    const Tasks tasks = {is_personal ? 0 : document->puzzles->len, .run = search_ahead,
                         .destroy = g_free, .context = &chooser};
    g_autoptr(Lookahead) ahead = lookahead_start_choosing(tasks, document);
    for (uint32_t i = 0; i < seats->len; i++) {
        const Seat *seat = &g_array_index(seats, Seat, i);
        const Span puzzles = {i * per_pupil, per_pupil};
        Puzzle *first = document_puzzle(document, puzzles.first);
        const SeriesKey key = twin_key(seat, first, is_personal);
        const Puzzle *twins = g_hash_table_lookup(dealt, &key);
        if (!(twins ? copy_twins(document, twins, puzzles, error)
                    : choose_for_seat(&chooser, ahead, seat, is_personal, puzzles, error)))
            return is_personal && blame_pupil(first, error);
        g_hash_table_insert(dealt, g_memdup2(&key, sizeof key), first);
    }
    return levels_settle(document, error);
}

const Planner planner_class = {add_pages, choose_mazes, NULL};
