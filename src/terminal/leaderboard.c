#include "terminal/leaderboard.h"

#include "terminal/bars.h"
#include "terminal/scores.h"
#include "terminal/screen.h"

enum { TABLE_COLUMNS = 48, TABLE_ROWS = MOST_LEADERS + 3 };

/* Clears the screen, and returns where the rest goes. */
static Place draw_heading(const Arcade *arcade)
{
    const Place window = bars_window().size;
    Place place = {MAX((window.column - TABLE_COLUMNS) / 2, 0),
                   1 + MAX((window.row - TABLE_ROWS) / 2, 0)};
    g_autofree char *heading =
        g_strdup_printf("Game over: %u points, at level %u", arcade->score, arcade->level);
    screen_clear();
    bars_draw_header("Arcade", "", "");
    screen_put(place, INK_STRONG, heading);
    place.row += 2;
    return place;
}

static void draw_prompt(const Arcade *arcade, unsigned rank, const char *name, const char *usual)
{
    Place place = draw_heading(arcade);
    g_autofree char *news = g_strdup_printf("That is number %u on the leaderboard!", rank);
    screen_put(place, INK_GUIDE, news);
    place.row += 2;
    place = screen_put(place, INK_PLAIN, "Your name: ");
    place = screen_put(screen_put(place, INK_STRONG, name), INK_CHOSEN, " ");
    screen_put(place, INK_FAINT, *name ? "" : usual);
    bars_draw_keys((KeyHint[]){{"Enter", "take the place"}, {"Esc", "pass"}, {0}});
    screen_show();
}

static void edit_name(GString *name, gunichar key)
{
    if (key == KEYSTROKE_BACKSPACE && name->len > 0)
        g_string_truncate(name, g_utf8_prev_char(name->str + name->len) - name->str);
    else if (g_unichar_isprint(key) && g_utf8_strlen(name->str, -1) < LEADER_NAME_CHARACTERS)
        g_string_append_unichar(name, key);
}

/* NULL if the player passes. An interrupt takes the name as it stands, so no score is lost. */
static char *ask_name(const Arcade *arcade, unsigned rank)
{
    g_autofree char *login = g_utf8_make_valid(g_get_user_name(), -1);
    g_autoptr(GString) name = g_string_new(NULL);
    for (;;) {
        draw_prompt(arcade, rank, name->str, login);
        const gunichar key = screen_read().key;
        if (key == KEYSTROKE_ESCAPE)
            return NULL;
        if (key == KEYSTROKE_ENTER || key == KEYSTROKE_INTERRUPT)
            return g_strdup(*g_strstrip(name->str) ? name->str : login);
        edit_name(name, key);
    }
}

unsigned leaderboard_offer_place(Session *session, const Arcade *arcade)
{
    g_autoptr(Records) records = session_read_records(session);
    const unsigned rank = records_place_for(records, arcade->score);
    g_autofree char *name = rank ? ask_name(arcade, rank) : NULL;
    g_autoptr(Store) store = name ? session_open_store(session) : NULL;
    if (!store)
        return 0;
    const Leader leader = {name, arcade->score, arcade->level, date_today()};
    const unsigned place = records_add_leader(store_records(store), leader);
    return session_commit(session, store) ? place : 0;
}

Next leaderboard_show(Session *session, const Arcade *arcade, unsigned place)
{
    g_autoptr(Records) records = session_read_records(session);
    g_autofree char *table = scores_describe_leaders(records);
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    for (;;) {
        Place at = draw_heading(arcade);
        for (unsigned i = 0; lines[i]; i++, at.row++)
            screen_put(at, i == 0 ? INK_FAINT : i == place ? INK_CHOSEN : INK_PLAIN, lines[i]);
        bars_draw_keys((KeyHint[]){{"Enter", "menu"}, {"Esc", "quit"}, {0}});
        screen_show();
        const Action action = keymap_read(&session->keymap, screen_read()).action;
        if (action == ACTION_QUIT || action == ACTION_PROCEED || action == ACTION_MENU)
            return action == ACTION_QUIT ? NEXT_QUIT : NEXT_MENU;
    }
}
