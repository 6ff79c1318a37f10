#include "terminal/arcade_run.h"

#include "terminal/leaderboard.h"
#include "terminal/scores.h"
#include "terminal/stage.h"

static void set_shape(Recipe *recipe, const Arcade *arcade, const Tiling *tiling)
{
    recipe->grid = (GridSpec){.tiling = tiling, .size = arcade_size(arcade, tiling)};
}

/* Unless a shape was chosen, three take turns, as far as the style and the weave allow. */
static bool choose_maze(Session *session, const Arcade *arcade, Recipe *recipe, Error *error)
{
    static const Tiling *const turns[] = {&tiling_square, &tiling_hexagon, &tiling_square,
                                          &tiling_circle};
    Wish wish = session_wish(session);
    wish.level = LEVEL_NONE;
    wish.is_size_loose = true;
    wish.recipe.style = wish.recipe.style ? wish.recipe.style : &style_digging;
    set_shape(&wish.recipe, arcade, wish.recipe.grid.tiling);

    Recipe varied = wish.recipe;
    set_shape(&varied, arcade, turns[(arcade->level - 1) % G_N_ELEMENTS(turns)]);
    if (!options_has(session->settings.options, OPTION_SHAPE) && recipe_check(&varied, error))
        wish.recipe = varied;
    return session_choose(session, &wish, recipe, error);
}

static Next win(Stage *stage, Arcade *arcade)
{
    const Progress progress = stage->game->progress;
    const uint32_t points = arcade_win(arcade, stage->game);
    g_autofree char *time = scores_format_time(progress.elapsed, true);
    g_autofree char *verdict =
        g_strdup_printf("Solved in %s and %u move%s: +%u points. Score %u.", time, progress.moves,
                        plural(progress.moves), points, arcade->score);
    return stage_conclude(stage, verdict, "next level");
}

static Next lose(Stage *stage, Arcade *arcade, Error *error)
{
    const uint32_t points = arcade_lose(arcade);
    g_autofree char *verdict =
        g_strdup_printf("Time is up: you lose a life and %u points. Score %u, lives %u.", points,
                        arcade->score, arcade->lives);
    g_clear_pointer(&stage->message, g_free);
    if (!game_show_answer(stage->game, error))
        return NEXT_FAILED;
    return stage_conclude(stage, verdict, arcade->lives ? "try again" : "leaderboard");
}

static Next play_level(Session *session, Arcade *arcade, Error *error)
{
    Recipe recipe;
    if (!choose_maze(session, arcade, &recipe, error))
        return NEXT_FAILED;
    g_autoptr(Stage) stage = stage_create(session, &recipe, true, error);
    if (!stage || !arcade_start_level(arcade, stage->maze, error))
        return NEXT_FAILED;
    stage->arcade = arcade;
    g_snprintf(stage->title, sizeof stage->title, "Arcade level %u", arcade->level);

    while (arcade->time_left > 0) {
        const Action action = stage_step(stage);
        if (game_is_solved(stage->game))
            return win(stage, arcade);
        if (action == ACTION_QUIT || action == ACTION_MENU)
            return action == ACTION_QUIT ? NEXT_QUIT : NEXT_MENU;
    }
    return lose(stage, arcade, error);
}

Next arcade_run(Session *session, Error *error)
{
    Arcade arcade = arcade_begin();
    Next next = NEXT_MAZE;
    while (next == NEXT_MAZE && arcade.lives > 0)
        next = play_level(session, &arcade, error);

    session_set_farewell(session, "Arcade: %u points, at level %u.", arcade.score, arcade.level);
    const unsigned place = leaderboard_offer_place(session, &arcade);
    if (next == NEXT_FAILED || (!place && next != NEXT_MAZE))
        return next;
    return leaderboard_show(session, &arcade, place);
}
