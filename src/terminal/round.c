#include "terminal/round.h"

#include "input/lettered_mask.h"
#include "input/mask_file.h"
#include "maze/daily.h"
#include "settings/mazes.h"
#include "terminal/bars.h"
#include "terminal/scores.h"
#include "terminal/stage.h"

/* At most this much play is lost if the program is killed outright. */
enum { SAVE_INTERVAL = 10 * SECOND };

typedef struct {
    Recipe recipe;
    Date daily;             /* or DATE_NONE */
    const char *mask_file;  /* or NULL */
    const SavedGame *saved; /* or NULL */
    bool in_series;
    const char *mask_text; /* or NULL */
} Round;

static void keep(const Stage *stage, const Round *round)
{
    const Progress progress = stage->game->progress;
    if (progress.moves == 0 && !progress.aided)
        return;
    g_autoptr(Store) store = session_open_store(stage->session);
    if (!store)
        return;
    g_autofree char *trail = game_encode_trail(stage->game);
    records_keep_game(store_records(store),
                      (SavedGame){(char *)stage->code, (char *)round->mask_file, round->daily,
                                  trail, progress, (char *)round->mask_text,
                                  (char *)round->recipe.secret.text});
    if (session_commit(stage->session, store))
        session_set_farewell(stage->session, "Kept %s; go on with: mazepress play --continue",
                             stage->code);
}

static void record_goal(const Stage *stage, const Round *round, GString *verdict)
{
    g_autoptr(Store) store = session_open_store(stage->session);
    if (!store)
        return;
    Records *records = store_records(store);
    records_forget_game(records, stage->code);
    if (records_add_goal(records, &round->recipe, stage->game->progress))
        g_string_append(verdict, " A new best time!");
    if (round->daily != DATE_NONE) {
        records_add_day(records, round->daily);
        const uint32_t streak = records_run_of_days(records, round->daily);
        g_string_append_printf(verdict, " Streak: %u day%s.", streak, plural(streak));
    }
    session_commit(stage->session, store);
}

static Next celebrate(Stage *stage, const Round *round)
{
    const Progress progress = stage->game->progress;
    g_autofree char *time = scores_format_time(progress.elapsed, true);
    g_autoptr(GString) verdict = g_string_new(NULL);
    g_string_printf(verdict, "Solved in %s and %u move%s%s.", time, progress.moves,
                    plural(progress.moves), progress.aided ? ", with help" : "");
    record_goal(stage, round, verdict);
    session_set_farewell(stage->session, "%s: %s", stage->code, verdict->str);

    const Next next =
        stage_conclude(stage, verdict->str, round->in_series ? "next maze" : "more mazes");
    return next == NEXT_MAZE && !round->in_series ? NEXT_MENU : next;
}

static Next play_out(Stage *stage, const Round *round)
{
    Milliseconds kept_at = stage->game->progress.elapsed;
    while (!game_is_solved(stage->game)) {
        const Action action = stage_step(stage);
        const bool leaves = action == ACTION_QUIT || action == ACTION_MENU;
        const Milliseconds elapsed = stage->game->progress.elapsed;
        if (leaves || action == ACTION_PAUSE ||
            (elapsed - kept_at >= SAVE_INTERVAL && !game_is_solved(stage->game))) {
            keep(stage, round);
            kept_at = elapsed;
        }
        if (leaves)
            return action == ACTION_QUIT ? NEXT_QUIT : NEXT_MENU;
    }
    return celebrate(stage, round);
}

static void write_title(Stage *stage, const Round *round)
{
    if (round->daily != DATE_NONE) {
        char date[DATE_ISO_SIZE];
        date_format_iso(round->daily, date);
        g_snprintf(stage->title, sizeof stage->title, "Daily maze %s", date);
    } else {
        const char *shape = round->recipe.grid.tiling->name;
        g_autofree char *label = records_size_label(&round->recipe);
        g_autofree char *size = scores_name_size(shape, label);
        g_snprintf(stage->title, sizeof stage->title, "%s %s", shape, size);
        stage->title[0] = g_ascii_toupper(stage->title[0]);
    }
}

/* With no size given the maze should fit, but a level or a silhouette may need more cells. */
static bool should_zoom_out(const Session *session, const Round *round)
{
    const Settings *settings = &session->settings;
    const bool has_size = !settings->fits_window && options_has(settings->options, OPTION_SIZE);
    const Window window = bars_window();
    const GridSpec *grid = &round->recipe.grid;
    return round->in_series && !has_size && !view_holds(window, grid) &&
           view_holds_from_afar(window, grid);
}

static Next play(Session *session, const Round *round, Error *error)
{
    const SavedGame *saved = round->saved;
    records_destroy(session_read_records(session)); /* to hear of any trouble before the game */
    g_autoptr(Stage) stage = stage_create(session, &round->recipe, !saved, error);
    if (!stage)
        return NEXT_FAILED;
    stage->mask_file = round->mask_file;
    stage->mask_text = round->mask_text;
    stage->view.far = should_zoom_out(session, round);
    write_title(stage, round);
    session_set_farewell(session, "Play this maze again with: mazepress play %s", stage->code);
    if (saved && game_resume(stage->game, saved->trail, saved->progress, error))
        stage_say(stage, INK_PLAIN, "Welcome back. You are where you left off.");
    else if (saved)
        report_warning(&session->reporter, "%s, so the game starts again", error->message);
    return play_out(stage, round);
}

/* The file or the letters that a recipe's mask came from; NULL if it has none of the user's. */
static const char *find_mask_source(const Session *session, const Recipe *recipe)
{
    if (!recipe->grid.mask || recipe->grid.mask->id)
        return NULL;
    char code[CODE_SIZE];
    code_format(recipe, code);
    const Value *masks = mazes_resolve(session->settings.options).masks;
    for (unsigned i = 0; i < MAX(masks->list_length, 1); i++)
        if (code_parse(code, value_turn(masks, i)->mask, &(Recipe){0}, &(Error){0}))
            return value_turn(masks, i)->text;
    return NULL;
}

static Next play_fresh(Session *session, const Recipe *recipe, bool in_series, Error *error)
{
    const char *source = find_mask_source(session, recipe);
    const bool is_lettered = source && recipe->grid.mask->least_across;
    /* In full, since the game may be continued from another folder. */
    g_autofree char *mask_file =
        source && !is_lettered ? g_canonicalize_filename(source, NULL) : NULL;
    const Round round = {*recipe, DATE_NONE, mask_file,
                         NULL,    in_series, is_lettered ? source : NULL};
    return play(session, &round, error);
}

Next round_play_series(Session *session, Error *error)
{
    Next next = NEXT_MAZE;
    while (next == NEXT_MAZE) {
        Wish wish = session_wish(session);
        wish.is_size_loose |= session->settings.fits_window;
        if (session->settings.fits_window)
            wish.recipe.grid.size = view_largest_size(bars_window(), wish.recipe.grid);
        Recipe recipe;
        if (!session_choose(session, &wish, &recipe, error))
            return NEXT_FAILED;
        next = play_fresh(session, &recipe, true, error);
    }
    return next;
}

/* A code holds no date, so a daily maze of the past year is known by comparing. */
static Date find_day(const Recipe *recipe)
{
    enum { DAYS_BACK = 366 };
    char code[CODE_SIZE], daily_code[CODE_SIZE];
    code_format(recipe, code);
    const Date today = date_today();
    for (Date day = today; day >= today - DAYS_BACK; day--) {
        const Recipe daily = daily_recipe(day);
        code_format(&daily, daily_code);
        if (g_str_equal(code, daily_code))
            return day;
    }
    return DATE_NONE;
}

Next round_play_recipe(Session *session, const Recipe *recipe, Error *error)
{
    const Date day = find_day(recipe);
    return day == DATE_NONE ? play_fresh(session, recipe, false, error)
                            : round_play_daily(session, day, error);
}

Next round_play_daily(Session *session, Date date, Error *error)
{
    Round round = {.recipe = daily_recipe(date), .daily = date};
    char code[CODE_SIZE];
    code_format(&round.recipe, code);
    g_autoptr(Records) records = session_read_records(session);
    round.saved = records_find_game(records, code);
    return play(session, &round, error);
}

/* `options` hold what the recipe's secret points to. */
static bool read_saved_code(const SavedGame *saved, const Mask *mask, Options *options,
                            Recipe *recipe, Error *error)
{
    if (saved->reveal && !options_set(options, "reveal", saved->reveal, ORIGIN_USER, error))
        return false;
    const Given given = {.mask = mask, .secret = options_get(options, OPTION_REVEAL)->secret};
    return code_parse_among(saved->code, &given, 1, recipe, error);
}

static Next resume(Session *session, const SavedGame *saved, Error *error)
{
    Mask *mask = saved->mask        ? mask_read(saved->mask, NULL, error)
                 : saved->mask_text ? lettered_mask_create(saved->mask_text, error)
                                    : NULL;
    Round round = {.daily = saved->daily,
                   .mask_file = saved->mask,
                   .saved = saved,
                   .mask_text = saved->mask_text};
    g_autoptr(Options) options = options_create(COMMAND_PLAY);
    Next next = NEXT_FAILED;
    if ((mask || (!saved->mask && !saved->mask_text)) &&
        read_saved_code(saved, mask, options, &round.recipe, error))
        next = play(session, &round, error);
    else
        error_add_prefix(error, "cannot continue %s: ", saved->code);
    if (mask)
        g_ptr_array_add(session->masks, mask);
    return next;
}

Next round_continue(Session *session, const char *code, Error *error)
{
    g_autoptr(Records) records = session_read_records(session);
    const GArray *games = records->unfinished;
    const SavedGame *latest = games->len ? &g_array_index(games, SavedGame, 0) : NULL;
    const SavedGame *saved = code ? records_find_game(records, code) : latest;
    if (saved)
        return resume(session, saved, error);
    error_request(error, "there is no unfinished game; start one with mazepress play");
    return NEXT_FAILED;
}
