#include "terminal/scores.h"

#include <string.h>

#include "maze/series.h"
#include "options/catalogue.h"
#include "terminal/screen.h"

char *scores_format_time(Milliseconds time, bool tenths)
{
    const int64_t seconds = time / SECOND;
    GString *text = g_string_new(NULL);
    if (seconds >= 3600)
        g_string_printf(text, "%" G_GINT64_FORMAT ":", seconds / 3600);
    g_string_append_printf(text, "%0*d:%02d", text->len ? 2 : 1, (int)(seconds / 60 % 60),
                           (int)(seconds % 60));
    if (tenths)
        g_string_append_printf(text, ".%d", (int)(time % SECOND * 10 / SECOND));
    return g_string_free(text, false);
}

char *scores_name_size(const char *shape, const char *label)
{
    const int index = names_index(shape_name, shape);
    const char *twists = label + strcspn(label, ",");
    g_autofree char *size = g_strndup(label, twists - label);
    for (NamedSize name = 0; index >= 0 && name < SIZE_COUNT; name++) {
        const Recipe named = {
            .grid = {tilings[index], size_named(tilings[index], NULL, name), NULL}};
        g_autofree char *its_size = records_size_label(&named);
        if (strcmp(its_size, size) == 0)
            return g_strconcat(size_name(name), twists, NULL);
    }
    return g_strdup(label);
}

static void describe_tallies(GString *text, const GArray *tallies)
{
    if (tallies->len == 0) {
        g_string_append(text, "No mazes solved yet.\n");
        return;
    }
    g_string_append(text,
                    "Shape     Size                    Goals  Unaided       Best    Average\n");
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = &g_array_index(tallies, Tally, i);
        g_autofree char *size = scores_name_size(tally->shape, tally->size);
        g_autofree char *best = scores_format_time(tally->best, true);
        g_autofree char *average = scores_format_time(tally->total / tally->goals, true);
        g_string_append_printf(text, "%-9s %-22s %6u %8u %10s %10s\n", tally->shape, size,
                               tally->goals, tally->unaided, tally->unaided ? best : "-", average);
    }
}

char *scores_describe_leaders(const Records *records)
{
    if (records->leaders->len == 0)
        return g_strdup("No arcade scores yet.\n");
    GString *text = g_string_new("    Arcade top ten     Score  Level  Date\n");
    for (guint i = 0; i < records->leaders->len; i++) {
        const Leader *leader = &g_array_index(records->leaders, Leader, i);
        const int padding = MAX(LEADER_NAME_CHARACTERS - screen_measure(leader->name), 0);
        char date[DATE_ISO_SIZE];
        date_format_iso(leader->date, date);
        g_string_append_printf(text, "%2u. %s%*s %7u %6u  %s\n", i + 1, leader->name, padding, "",
                               leader->score, leader->level, date);
    }
    return g_string_free(text, false);
}

static void describe_unfinished(GString *text, const GArray *games)
{
    for (guint i = 0; i < games->len; i++) {
        const SavedGame *game = &g_array_index(games, SavedGame, i);
        g_autofree char *time = scores_format_time(game->progress.elapsed, false);
        g_string_append_printf(text, "%sUnfinished: %s, after %s and %u move%s\n", i ? "" : "\n",
                               game->code, time, game->progress.moves,
                               plural(game->progress.moves));
    }
}

char *scores_describe(const Records *records, Date today)
{
    GString *text = g_string_new(NULL);
    g_autofree char *leaders = scores_describe_leaders(records);
    const uint32_t streak = records_streak(records, today);
    describe_tallies(text, records->tallies);
    g_string_append_printf(text, "\nDaily streak: %u day%s (longest %u; %u solved in all)\n\n%s",
                           streak, plural(streak), records_longest_streak(records),
                           records->days->len, leaders);
    describe_unfinished(text, records->unfinished);
    return g_string_free(text, false);
}
