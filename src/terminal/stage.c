#include "terminal/stage.h"

#include "terminal/animation.h"
#include "terminal/printout.h"
#include "terminal/screen.h"
#include "terminal/stage_drawing.h"

/* A run glides for the eye to follow, but only so far. */
enum { GLIDE_STEP = 14, LONGEST_GLIDE = 60 };

Stage *stage_create(Session *session, const Recipe *recipe, bool animated, Error *error)
{
    animated &= session->settings.animation > 0;
    Stage *stage = g_new0(Stage, 1);
    stage->session = session;
    stage->maze = (animated ? maze_create_recorded : maze_create)(recipe, session->grids, error);
    stage->game = stage->maze ? game_create(stage->maze, error) : NULL;
    if (!stage->game ||
        (animated && !animation_play(stage->maze, session->settings.animation, error))) {
        stage_destroy(stage);
        return NULL;
    }
    code_format(recipe, stage->code);
    session->keymap.diagonals = recipe->grid.tiling != &tiling_square;
    stage->last_tick = screen_clock();
    if (stage->maze->tunnel_count > 0)
        stage_say(stage, INK_PLAIN, "Paths go under the double walls: walk straight into one.");
    return stage;
}

void stage_destroy(Stage *stage)
{
    if (!stage)
        return;
    game_destroy(stage->game);
    maze_destroy(stage->maze);
    g_free(stage->message);
    g_free(stage->verdict);
    g_free(stage);
}

void stage_say(Stage *stage, Ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(stage->message);
    stage->message = g_strdup_vprintf(format, arguments);
    stage->message_ink = ink;
    va_end(arguments);
}

static void move(Stage *stage, Intent intent)
{
    if (!game_move(stage->game, intent.direction)) {
        stage_say(stage, INK_STRONG, "A wall is in the way.");
        return;
    }
    for (unsigned steps = 0; intent.action == ACTION_RUN && game_run_on(stage->game); steps++) {
        if (steps < LONGEST_GLIDE && !screen_peek(0)) {
            stage_draw(stage);
            screen_peek(GLIDE_STEP);
        }
    }
}

static const char *cost_of_help(const Stage *stage)
{
    return stage->arcade ? "scores no points" : "sets no best time";
}

static bool give_hint(Stage *stage, Error *error)
{
    stage_say(stage, INK_PLAIN, "Hint: follow the marks. With help, this maze %s.",
              cost_of_help(stage));
    return game_show_hint(stage->game, error);
}

static bool give_answer(Stage *stage, Error *error)
{
    if (stage->answer_armed) {
        stage_say(stage, INK_PLAIN, "The answer: follow the marks.");
        return game_show_answer(stage->game, error);
    }
    stage_say(stage, INK_STRONG, "Press %s again to see the answer. This maze then %s.",
              keymap_name(&stage->session->keymap, ACTION_ANSWER), cost_of_help(stage));
    return true;
}

static bool save_sheet(Stage *stage, Error *error)
{
    g_autofree char *path =
        printout_save(stage->session->settings.options, stage->code, stage->mask_file,
                      stage->mask_text, stage->maze->recipe.secret.text, error);
    if (path)
        stage_say(stage, INK_GOOD_NEWS, "Saved this maze as %s", path);
    stage->last_tick = screen_clock();
    return path;
}

static bool play(Stage *stage, Intent intent, Error *error)
{
    if (intent.action == ACTION_MOVE || intent.action == ACTION_RUN)
        move(stage, intent);
    else if (intent.action == ACTION_UNDO && !game_undo(stage->game))
        stage_say(stage, INK_PLAIN, "There is nothing to undo.");
    else if (intent.action == ACTION_RESTART && game_return_to_start(stage->game))
        stage_say(stage, INK_PLAIN, "Back at the start. Backspace undoes that.");
    else if (intent.action == ACTION_PAUSE || intent.action == ACTION_HELP)
        stage->cover = intent.action;
    else if (intent.action == ACTION_HINT)
        return give_hint(stage, error);
    else if (intent.action == ACTION_ANSWER)
        return give_answer(stage, error);
    return true;
}

static bool perform(Stage *stage, Intent intent, Error *error)
{
    if (intent.action == ACTION_SAVE)
        return save_sheet(stage, error);
    if (intent.action == ACTION_ZOOM)
        stage->view.far = !stage->view.far;
    return stage->verdict || play(stage, intent, error);
}

/* Any key lifts the cover. Only a pause passes on the keys that leave the maze. */
static Action uncover(Stage *stage, Keystroke keystroke, Action action)
{
    const bool leaves = action == ACTION_QUIT || action == ACTION_MENU;
    const bool passes =
        keystroke.key == KEYSTROKE_INTERRUPT || (stage->cover == ACTION_PAUSE && leaves);
    stage->cover = ACTION_NONE;
    return passes ? action : ACTION_NONE;
}

static Action handle(Stage *stage, Keystroke keystroke)
{
    const Intent intent = keymap_read(&stage->session->keymap, keystroke);
    g_clear_pointer(&stage->message, g_free);
    if (stage->cover)
        return uncover(stage, keystroke, intent.action);

    Error error;
    if (!perform(stage, intent, &error))
        stage_say(stage, INK_BAD_NEWS, "%s", error.message);
    stage->answer_armed = intent.action == ACTION_ANSWER && !stage->answer_armed;
    return intent.action;
}

static void tick(Stage *stage)
{
    const Milliseconds now = screen_clock(), passed = now - stage->last_tick;
    stage->last_tick = now;
    if (stage->cover || stage->verdict)
        return;
    game_tick(stage->game, passed);
    if (stage->arcade)
        arcade_tick(stage->arcade, passed);
}

Action stage_step(Stage *stage)
{
    const char *warning = session_take_warning(stage->session);
    if (warning)
        stage_say(stage, INK_BAD_NEWS, "%s", warning);
    if (!screen_peek(0))
        stage_draw(stage);

    const bool clock_runs = !stage->cover && !stage->verdict;
    const Keystroke keystroke = clock_runs ? screen_wait(SECOND / 4) : screen_read();
    if (keystroke.key == KEYSTROKE_RESUMED && clock_runs)
        stage->cover = ACTION_PAUSE;
    tick(stage);
    return keystroke.key == KEYSTROKE_NOTHING || keystroke.key == KEYSTROKE_RESUMED
               ? ACTION_NONE
               : handle(stage, keystroke);
}

Next stage_conclude(Stage *stage, const char *verdict, const char *proceed)
{
    stage->verdict = g_strdup(verdict);
    stage->proceed = proceed;
    stage->view.far |= stage->view.scrolls;
    for (;;) {
        const Action action = stage_step(stage);
        if (action == ACTION_QUIT)
            return NEXT_QUIT;
        if (action == ACTION_MENU || action == ACTION_PROCEED)
            return action == ACTION_MENU ? NEXT_MENU : NEXT_MAZE;
    }
}
