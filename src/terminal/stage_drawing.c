#include "terminal/stage_drawing.h"

#include "terminal/bars.h"
#include "terminal/picture.h"
#include "terminal/scores.h"
#include "terminal/screen.h"

enum { LAST_SECONDS = 5, KEY_COLUMNS = 26, LIST_COLUMNS = 66 };

static const char *key_for(const Stage *stage, Action action)
{
    return keymap_name(&stage->session->keymap, action);
}

static void draw_maze(Stage *stage)
{
    const Grid *grid = stage->maze->grid;
    const Keymap *keymap = &stage->session->keymap;
    const Window window = bars_window();
    view_aim(&stage->view, grid, window, grid_centre(grid, game_position(stage->game)));
    g_autoptr(Canvas) canvas = canvas_create(window.size.column, window.size.row);
    picture_draw_game(canvas, &stage->view, stage->game);
    if (keymap->diagonals && !stage->view.far && !stage->verdict) {
        gunichar symbols[DIRECTION_COUNT];
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
            symbols[direction] = keymap_symbol(keymap, direction);
        picture_draw_signposts(canvas, &stage->view, stage->game, symbols);
    }
    screen_put_canvas(1, canvas);
}

/* The player's own letters for four directions, and then the keys that always work. */
static char *spell_keys(const Keymap *keymap, const Direction order[4], const char *others)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 4 && keymap->letters[order[i]]; i++)
        g_string_append_unichar(text, keymap->letters[order[i]]);
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", others);
    return g_string_free(text, false);
}

static void draw_key_list(const Stage *stage)
{
    const Keymap *keymap = &stage->session->keymap;
    g_autofree char *straight = spell_keys(keymap, keymap_order, "hjkl, arrows");
    g_autofree char *diagonal = spell_keys(keymap, keymap_order + 4, "yubn, 7913");
    const KeyHint lines[] = {
        {straight, "move one cell"},
        {keymap->diagonals ? diagonal : NULL, "move on a diagonal"},
        {"Shift and a direction", "run to the next fork"},
        {key_for(stage, ACTION_UNDO), "undo"},
        {key_for(stage, ACTION_RESTART), "go back to the start"},
        {key_for(stage, ACTION_ZOOM), "zoom out and in"},
        {key_for(stage, ACTION_HINT), "a hint of a few cells"},
        {key_for(stage, ACTION_ANSWER), "the answer, when pressed twice"},
        {key_for(stage, ACTION_SAVE), "save this maze as a PDF"},
        {key_for(stage, ACTION_PAUSE), "pause"},
        {key_for(stage, ACTION_MENU), "go to the menu"},
        {key_for(stage, ACTION_QUIT), stage->arcade ? "end the run" : "quit, and keep the game"},
    };
    const Place window = bars_window().size;
    Place place = {MAX((window.column - LIST_COLUMNS) / 2, 0) + KEY_COLUMNS,
                   MAX((window.row - (int)G_N_ELEMENTS(lines)) / 2, 1)};
    screen_put(place, INK_CHOSEN, " Paused ");
    place.row++;
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (!lines[i].key)
            continue;
        place.row++;
        screen_put((Place){place.column - 2 - screen_measure(lines[i].key), place.row}, INK_STRONG,
                   lines[i].key);
        screen_put(place, INK_PLAIN, lines[i].meaning);
    }
}

static void draw_arcade_status(const Stage *stage)
{
    const Arcade *arcade = stage->arcade;
    const Milliseconds seconds = (arcade->time_left + SECOND - 1) / SECOND;
    g_autofree char *time = scores_format_time(seconds * SECOND, false);
    g_autofree char *countdown = g_strdup_printf(" %s left ", time);
    g_autofree char *status =
        g_strdup_printf("Score %u   Lives %u   %s left", arcade->score, arcade->lives, time);
    bars_draw_header(stage->title, stage->code, status);
    if (seconds <= LAST_SECONDS)
        screen_put((Place){screen_size().column - screen_measure(countdown), 0}, INK_BAD_NEWS,
                   countdown);
}

static void draw_header(const Stage *stage)
{
    const Progress *progress = &stage->game->progress;
    if (stage->verdict) {
        bars_draw_banner(game_is_solved(stage->game) ? INK_GOOD_NEWS : INK_BAD_NEWS, stage->verdict,
                         stage->code);
    } else if (stage->arcade) {
        draw_arcade_status(stage);
    } else {
        g_autofree char *time = scores_format_time(progress->elapsed, false);
        g_autofree char *status = g_strdup_printf(
            "%sMoves %u   Time %s", progress->aided ? "Aided   " : "", progress->moves, time);
        bars_draw_header(stage->title, stage->code, status);
    }
}

static void draw_footer(const Stage *stage)
{
    const KeyHint zoom = {"Tab", stage->view.far ? "zoom in" : "zoom out"};
    const KeyHint menu = {key_for(stage, ACTION_MENU), "menu"}, quit = {"Esc", "quit"};
    if (stage->message)
        bars_draw_message(stage->message_ink, stage->message);
    else if (stage->cover)
        bars_draw_message(INK_FAINT, "Any key goes back to the maze.");
    else if (stage->verdict)
        bars_draw_keys((KeyHint[]){{"Enter", stage->proceed},
                                   {key_for(stage, ACTION_SAVE), "save as PDF"},
                                   zoom,
                                   menu,
                                   quit,
                                   {0}});
    else
        bars_draw_keys((KeyHint[]){{"Arrows", "move"},
                                   {"Shift", "run"},
                                   zoom,
                                   {key_for(stage, ACTION_HINT), "hint"},
                                   {key_for(stage, ACTION_PAUSE), "pause"},
                                   {key_for(stage, ACTION_HELP), "keys"},
                                   quit,
                                   {0}});
}

void stage_draw(Stage *stage)
{
    screen_clear();
    if (stage->cover)
        draw_key_list(stage);
    else
        draw_maze(stage);
    draw_header(stage);
    draw_footer(stage);
    screen_show();
}
