/* A pupil's series comes from the seed and from the pupil's own row, never from its place. Teachers
 * keep seeds, so nothing that goes into a series here may change. */
#include "sheet/class_seats.h"

/* So that "ANA O'NEILL" keeps her maze as "Ana O’Neill". */
static char *fold(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autofree char *normal = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKC);
    GString *folded = g_string_new(NULL);
    for (const char *c = normal; *c; c = g_utf8_next_char(c)) {
        const gunichar character = g_utf8_get_char(c);
        const bool is_dash = g_utf8_strchr("‐‒–—", -1, character);
        const bool is_apostrophe = g_utf8_strchr("‘’ʼ`", -1, character);
        g_string_append_unichar(folded, is_dash ? '-' : is_apostrophe ? '\'' : character);
    }
    return g_string_free(folded, false);
}

static SeriesKey branch_number(SeriesKey key, uint32_t number)
{
    char text[sizeof "4294967295"];
    g_snprintf(text, sizeof text, "%u", number);
    return series_branch(key, text);
}

/* All who are at one level share this, whether the roster or the options put them there. */
static SeriesKey level_series(const MazeSettings *mazes, Level level)
{
    const Range range = level ? (Range){level, level} : mazes->levels;
    const SeriesKey key = series_branch(series_key(mazes->seed), "class");
    return branch_number(branch_number(key, range.from), range.to);
}

/* Only pupils whose name, group and level are all alike are told apart by their order. */
static SeriesKey pupil_series(SeriesKey level, const char *group, const char *name,
                              GHashTable *namesakes)
{
    g_autofree char *folded = fold(name);
    const SeriesKey key = series_branch(series_branch(level, group), folded);
    const uint32_t occurrence = GPOINTER_TO_UINT(g_hash_table_lookup(namesakes, &key)) + 1;
    g_hash_table_insert(namesakes, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(occurrence));
    return branch_number(key, occurrence);
}

static uint32_t group_number(GHashTable *groups, const char *group)
{
    if (!g_hash_table_contains(groups, group))
        g_hash_table_insert(groups, g_strdup(group), GUINT_TO_POINTER(g_hash_table_size(groups)));
    return GPOINTER_TO_UINT(g_hash_table_lookup(groups, group));
}

static bool read_level(const Roster *roster, const Pupil *pupil, Level *level, Error *error)
{
    /* A Japanese keyboard types wide digits. */
    g_autofree char *text = g_utf8_normalize(pupil->level, -1, G_NORMALIZE_NFKC);
    return !*text || level_parse(text, level, error) ||
           spreadsheet_refuse(
               roster->sheet, pupil->line, error,
               "the level \"%s\" is not a number from 1 to 13; correct it, leave "
               "it empty, or give --level-column none if the column means something else",
               pupil->level);
}

static int compare_groups(const void *a, const void *b)
{
    return (int)((const Seat *)a)->group - (int)((const Seat *)b)->group;
}

static bool seat_pupils(const Roster *roster, const MazeSettings *mazes,
                        const ClassSettings *settings, GArray *seats, Error *error)
{
    g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) namesakes =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (size_t i = 0; i < roster->pupils->len; i++) {
        Seat seat = {.pupil = roster_pupil(roster, i)};
        if (!read_level(roster, seat.pupil, &seat.level, error))
            return false;
        g_autofree char *group = fold(seat.pupil->group);
        g_autofree char *seed_group = fold(seat.pupil->seed_group);
        seat.group = group_number(groups, group);
        seat.series = level_series(mazes, seat.level);
        if (!settings->same)
            seat.series = pupil_series(seat.series, seed_group, seat.pupil->seed_name, namesakes);
        g_array_append_val(seats, seat);
    }
    g_array_sort(seats, compare_groups); /* which is stable */
    return true;
}

GArray *class_seats(const Roster *roster, const MazeSettings *mazes, const ClassSettings *settings,
                    Error *error)
{
    g_autoptr(GArray) seats = g_array_new(false, false, sizeof(Seat));
    if (!seat_pupils(roster, mazes, settings, seats, error))
        return NULL;
    for (uint32_t spare = 1; spare <= settings->spares; spare++) {
        Seat seat = {.series = level_series(mazes, LEVEL_NONE)};
        if (!settings->same)
            seat.series = branch_number(series_branch(seat.series, "spare"), spare);
        g_array_append_val(seats, seat);
    }
    return g_steal_pointer(&seats);
}
