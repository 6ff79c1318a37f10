#include "terminal/session.h"

#include "base/length.h"
#include "settings/mazes.h"

enum { LONGEST_ANIMATION = 600 };

/* A range of levels rises over this many mazes, and then stays at its top. */
enum { MAZES_IN_A_RANGE = 10 };

static void keep_warning(void *context, const char *message)
{
    GPtrArray *warnings = context;
    if (!g_ptr_array_find_with_equal_func(warnings, message, g_str_equal, NULL))
        g_ptr_array_add(warnings, g_strdup(message));
}

bool session_set_animation(Session *session, const char *text, Error *error)
{
    const char *rest = text;
    double seconds = 0;
    if (!decimal_scan(&rest, &seconds) || (*rest && !name_equal(rest, "s")) || seconds < 0 ||
        seconds > LONGEST_ANIMATION)
        return error_option(error, "animate",
                            "--animate \"%s\" is not a time; give 0 to %d seconds, as in "
                            "--animate 2.5",
                            text, LONGEST_ANIMATION);
    session->settings.animation = llround(seconds * SECOND);
    return true;
}

/* A seed that is kept for printing would open every game on the same maze. */
static bool replace_config_seed(Options *options, Error *error)
{
    g_autofree char *fresh = g_uuid_string_random();
    return options_get(options, OPTION_SEED)->origin != ORIGIN_CONFIG ||
           options_set(options, option_name(OPTION_SEED), fresh, ORIGIN_USER, error);
}

Session *session_create(const Options *options, Error *error)
{
    Session *session = g_new0(Session, 1);
    session->settings.options = options_derive(options);
    session->settings.fits_window =
        !options_has(options, OPTION_SIZE) && !options_has(options, OPTION_LEVEL);
    session->masks = g_ptr_array_new_with_free_func((GDestroyNotify)mask_destroy);
    session->records_path = store_default_path();
    session->warnings = g_ptr_array_new_with_free_func(g_free);
    session->reporter = (Reporter){.warn = keep_warning, .context = session->warnings};
    if (replace_config_seed(session->settings.options, error) &&
        keymap_parse(options_text(options, OPTION_KEYS), &session->keymap, error) &&
        session_set_animation(session, options_text(options, OPTION_ANIMATE), error))
        session->grids = grid_cache_create(error);
    if (!session->grids)
        g_clear_pointer(&session, session_destroy);
    return session;
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    grid_cache_destroy(session->grids);
    g_ptr_array_unref(session->masks);
    g_ptr_array_unref(session->warnings);
    g_free(session->records_path);
    g_free(session->farewell);
    options_destroy(session->settings.options);
    g_free(session);
}

const char *session_take_warning(Session *session)
{
    const GPtrArray *warnings = session->warnings;
    return session->warnings_shown < warnings->len ? warnings->pdata[session->warnings_shown++]
                                                   : NULL;
}

void session_set_farewell(Session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(session->farewell);
    session->farewell = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static void warn_of_records(Session *session, const Error *error)
{
    report_warning(&session->reporter, "not saving: %s", error->message);
}

Records *session_read_records(Session *session)
{
    Error error;
    Records *records = store_read(session->records_path, &session->reporter, &error);
    if (!records)
        warn_of_records(session, &error);
    return records ? records : records_create();
}

Store *session_open_store(Session *session)
{
    Error error;
    Store *store = store_open(session->records_path, &session->reporter, &error);
    if (!store)
        warn_of_records(session, &error);
    return store;
}

bool session_commit(Session *session, const Store *store)
{
    Error error;
    const bool committed = store_commit(store, &error);
    if (!committed)
        warn_of_records(session, &error);
    return committed;
}

Wish session_wish(const Session *session)
{
    const uint32_t index = session->mazes_chosen;
    return options_wish(session->settings.options, index, MAX(index + 1, MAZES_IN_A_RANGE));
}

bool session_choose(Session *session, const Wish *wish, Recipe *recipe, Error *error)
{
    const SeriesKey key = series_key(options_text(session->settings.options, OPTION_SEED));
    const uint32_t number =
        options_number(session->settings.options, OPTION_FIRST) + session->mazes_chosen;
    Choice choice;
    if (!series_choose(key, number, wish, session->grids, &choice, error))
        return false;
    if (choice.missed)
        report_warning(&session->reporter,
                       "that level is out of this size's reach; leave out --size to reach it");
    session->mazes_chosen++;
    *recipe = choice.recipe;
    return true;
}
