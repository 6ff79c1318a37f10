#include "terminal/menu.h"

#include "maze/daily.h"
#include "terminal/arcade_run.h"
#include "terminal/bars.h"
#include "terminal/form.h"
#include "terminal/round.h"
#include "terminal/scores.h"
#include "terminal/screen.h"

typedef enum {
    ITEM_NEW,
    ITEM_FIRST_FIELD,
    ITEM_DAILY = ITEM_FIRST_FIELD + FIELD_COUNT,
    ITEM_ARCADE,
    ITEM_CONTINUE,
    ITEM_SCORES,
    ITEM_QUIT,
    ITEM_COUNT,
} Item;

static const char *const labels[ITEM_COUNT] = {
    "New maze",   "  Shape", "  Size",   "  Style", "  Animation",
    "Daily maze", "Arcade",  "Continue", "Scores",  "Quit",
};

static const char *const logo[] = {
    "┌─┬─┐ ┌──┐ ───┐ ┌──╴ ┌──┐ ┌──┐ ┌──╴ ┌──╴ ┌──╴",
    "│ │ │ ├──┤ ┌──┘ ├─╴  ├──┘ ├─┬┘ ├─╴  └──┐ └──┐",
    "╵ ╵ ╵ ╵  ╵ └─── └──╴ ╵    ╵ └╴ └──╴ ╶──┘ ╶──┘",
};

enum { MENU_COLUMNS = 47, LABEL_COLUMNS = 15, LOGO_ROWS = G_N_ELEMENTS(logo) + 1 };

typedef struct {
    Session *session;
    Records *records;
    Form form;
    Item item;
    guint game;    /* which of the unfinished ones Continue offers */
    char *trouble; /* shown until the next key */
} Menu;

static bool is_field(Item item)
{
    return item >= ITEM_FIRST_FIELD && item < ITEM_DAILY;
}

static const SavedGame *offered_game(const Menu *menu)
{
    const GArray *games = menu->records->unfinished;
    return games->len ? &g_array_index(games, SavedGame, menu->game % games->len) : NULL;
}

static char *describe_daily(const Records *records)
{
    const Date today = date_today();
    const uint32_t streak = records_streak(records, today);
    const char *news =
        records_run_of_days(records, today) ? "solved" : daily_recipe(today).grid.tiling->name;
    return streak ? g_strdup_printf("%s today; streak %u day%s", news, streak, plural(streak))
                  : g_strdup_printf("%s today", news);
}

static char *describe_arcade(const Records *records)
{
    if (records->leaders->len == 0)
        return g_strdup("race the countdown");
    const Leader *best = &g_array_index(records->leaders, Leader, 0);
    return g_strdup_printf("beat %u by %s", best->score, best->name);
}

static char *describe_game(const SavedGame *game)
{
    if (!game)
        return g_strdup("no unfinished game");
    char date[DATE_ISO_SIZE];
    if (game->daily != DATE_NONE)
        date_format_iso(game->daily, date);
    g_autofree char *time = scores_format_time(game->progress.elapsed, false);
    return g_strdup_printf("%s, at %s", game->daily != DATE_NONE ? date : game->code, time);
}

static char *describe(const Menu *menu, Item item)
{
    if (is_field(item))
        return g_strdup(menu->form.values[item - ITEM_FIRST_FIELD]);
    if (item == ITEM_DAILY)
        return describe_daily(menu->records);
    if (item == ITEM_ARCADE)
        return describe_arcade(menu->records);
    return item == ITEM_CONTINUE ? describe_game(offered_game(menu)) : g_strdup("");
}

static bool has_choices(const Menu *menu, Item item)
{
    return is_field(item) || (item == ITEM_CONTINUE && menu->records->unfinished->len > 1);
}

static void draw_item(const Menu *menu, Item item, Place place)
{
    const bool is_chosen = item == menu->item, turns = is_chosen && has_choices(menu, item);
    g_autofree char *label = g_strdup_printf("%c %-12s", is_chosen ? '>' : ' ', labels[item]);
    g_autofree char *detail = describe(menu, item);
    screen_put(place, is_chosen ? INK_CHOSEN : is_field(item) ? INK_PLAIN : INK_STRONG, label);
    place.column += LABEL_COLUMNS;
    place = screen_put(place, INK_TRAIL, turns ? "< " : "  ");
    place = screen_put(place, is_field(item) ? INK_PLAIN : INK_FAINT, detail);
    screen_put(place, INK_TRAIL, turns ? " >" : "");
}

static void draw_footer(const Menu *menu)
{
    const Field field = (Field)(menu->item - ITEM_FIRST_FIELD);
    const KeyHint hints[] = {
        {"Digits", field == FIELD_SIZE ? "type a size, as in 30x12" : "type the seconds"},
        {"Arrows", "choose"},
        {"Enter", "go"},
        {"Esc", "quit"},
        {0},
    };
    if (menu->trouble)
        bars_draw_message(INK_BAD_NEWS, menu->trouble);
    else
        bars_draw_keys(field == FIELD_SIZE || field == FIELD_ANIMATION ? hints : hints + 1);
}

static void draw(const Menu *menu)
{
    const Place window = bars_window().size;
    const int spare_rows = window.row - (LOGO_ROWS + ITEM_COUNT + 1);
    const bool has_logo = spare_rows >= 0 && window.column >= MENU_COLUMNS && !screen_is_ascii();
    Place place = {MAX((window.column - MENU_COLUMNS) / 2, 0), 1 + MAX(spare_rows / 2, 0)};
    screen_clear();
    bars_draw_header("mazepress", "", "");
    for (size_t i = 0; has_logo && i < G_N_ELEMENTS(logo); i++)
        screen_put((Place){place.column + 2, place.row + i}, INK_TRAIL, logo[i]);
    place.row += has_logo ? LOGO_ROWS : MIN(window.row - 1 - (int)menu->item, 0);
    for (Item item = 0; item < ITEM_COUNT; item++, place.row++) {
        place.row += item == ITEM_DAILY && spare_rows >= 0;
        if (place.row >= 1 && place.row <= window.row)
            draw_item(menu, item, place);
    }
    draw_footer(menu);
    screen_show();
}

static void show_scores(const Menu *menu)
{
    g_autofree char *text = scores_describe(menu->records, date_today());
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int top = 0;;) {
        const int count = g_strv_length(lines), rows = bars_window().size.row - 1;
        top = CLAMP(top, 0, MAX(count - rows, 0));
        screen_clear();
        bars_draw_header("Scores", "", top + rows < count ? "more below" : "");
        for (int row = 0; row < rows && top + row < count; row++)
            screen_put((Place){1, 2 + row}, INK_PLAIN, lines[top + row]);
        bars_draw_keys((KeyHint[]){{"Arrows", "scroll"}, {"Enter", "menu"}, {0}});
        screen_show();

        const Intent intent = keymap_read(&menu->session->keymap, screen_read());
        if (intent.action == ACTION_MOVE)
            top += (intent.direction == DIRECTION_DOWN) - (intent.direction == DIRECTION_UP);
        else if (intent.action != ACTION_NONE)
            return;
    }
}

static void reload(Menu *menu)
{
    menu->session->keymap.diagonals = false;
    records_destroy(menu->records);
    menu->records = session_read_records(menu->session);
    menu->game = 0;
}

static Next start_game(Menu *menu, Error *error)
{
    const SavedGame *game = offered_game(menu);
    if (menu->item == ITEM_DAILY)
        return round_play_daily(menu->session, date_today(), error);
    if (menu->item == ITEM_ARCADE)
        return arcade_run(menu->session, error);
    if (menu->item == ITEM_CONTINUE)
        return game ? round_continue(menu->session, game->code, error) : NEXT_MENU;
    return form_play(&menu->form, menu->session, error);
}

static Next choose(Menu *menu)
{
    if (menu->item == ITEM_QUIT)
        return NEXT_QUIT;
    if (menu->item == ITEM_SCORES) {
        show_scores(menu);
        return NEXT_MENU;
    }
    Error error;
    const Next next = start_game(menu, &error);
    if (next == NEXT_FAILED)
        menu->trouble = g_strdup(error.message);
    reload(menu);
    return next;
}

static void steer(Menu *menu, Direction direction)
{
    const int step = direction == DIRECTION_DOWN || direction == DIRECTION_RIGHT ? 1 : -1;
    if (direction == DIRECTION_UP || direction == DIRECTION_DOWN)
        menu->item = (menu->item + ITEM_COUNT + step) % ITEM_COUNT;
    else if (is_field(menu->item))
        form_turn(&menu->form, (Field)(menu->item - ITEM_FIRST_FIELD), step);
    else if (has_choices(menu, menu->item))
        menu->game += menu->records->unfinished->len + step;
}

static Next handle(Menu *menu, Keystroke keystroke)
{
    if (keystroke.key == KEYSTROKE_NOTHING)
        return NEXT_MENU;
    g_clear_pointer(&menu->trouble, g_free);
    if (is_field(menu->item) &&
        form_type(&menu->form, (Field)(menu->item - ITEM_FIRST_FIELD), keystroke.key))
        return NEXT_MENU;

    const Intent intent = keymap_read(&menu->session->keymap, keystroke);
    if (intent.action == ACTION_MOVE || intent.action == ACTION_RUN)
        steer(menu, intent.direction);
    if (intent.action == ACTION_PROCEED)
        return choose(menu);
    return intent.action == ACTION_QUIT ? NEXT_QUIT : NEXT_MENU;
}

void menu_run(Session *session)
{
    Menu menu = {.session = session, .form = form_begin(session)};
    reload(&menu);
    do {
        if (!menu.trouble)
            menu.trouble = g_strdup(session_take_warning(session));
        draw(&menu);
    } while (handle(&menu, screen_read()) != NEXT_QUIT);
    records_destroy(menu.records);
    g_free(menu.trouble);
}
