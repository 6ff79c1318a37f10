#include "terminal/opening.h"

#include "maze/code.h"
#include "settings/mazes.h"
#include "terminal/arcade_run.h"
#include "terminal/round.h"

#define IN(mode) (1U << MODE_##mode)

/* The modes in which an option has an effect. The first of these that is asked for chooses the
 * first of its modes; options that are not listed serve every mode. */
static const struct {
    OptionId option;
    unsigned modes;
} uses[] = {
    {OPTION_CONTINUE, IN(CONTINUE)},
    {OPTION_ARCADE, IN(ARCADE)},
    {OPTION_DAILY, IN(DAILY)},
    {OPTION_DATE, IN(DAILY)},
    {OPTION_SIZE, IN(NEW)},
    {OPTION_LEVEL, IN(NEW)},
    {OPTION_MASK, IN(NEW) | IN(CODE)},
    {OPTION_MASK_FILL, IN(NEW) | IN(CODE)},
    {OPTION_MASK_TEXT, IN(NEW) | IN(CODE)},
    {OPTION_REVEAL, IN(NEW) | IN(CODE)},
    {OPTION_REVEAL_PICTURE, IN(NEW) | IN(CODE)},
    {OPTION_SYMMETRY, IN(NEW) | IN(ARCADE)},
    {OPTION_WINDING, IN(NEW) | IN(ARCADE)},
    {OPTION_SHAPE, IN(NEW) | IN(ARCADE)},
    {OPTION_STYLE, IN(NEW) | IN(ARCADE)},
    {OPTION_SEED, IN(NEW) | IN(ARCADE)},
    {OPTION_FIRST, IN(NEW) | IN(ARCADE)},
    {OPTION_DOORS, IN(NEW) | IN(ARCADE)},
    {OPTION_WEAVE, IN(NEW) | IN(ARCADE)},
    {OPTION_BRAID, IN(NEW) | IN(ARCADE)},
    {OPTION_ANIMATE, IN(NEW) | IN(CODE) | IN(DAILY) | IN(ARCADE)},
};

static bool is_asked(const Options *options, OptionId id)
{
    return options_asked(options, id) &&
           (option_table[id].type != TYPE_FLAG || options_flag(options, id));
}

static Mode choose_mode(const Request *request)
{
    if (request->argument_count > 0)
        return MODE_CODE;
    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++)
        if (is_asked(request->options, uses[i].option))
            return (Mode)g_bit_nth_lsf(uses[i].modes, -1);
    return MODE_MENU;
}

static bool check_uses(const Options *options, Mode mode, Error *error)
{
    static const char *const reasons[] = {
        [MODE_CODE] = "a code, which decides the whole maze",
        [MODE_DAILY] = "the daily maze, which its date decides",
        [MODE_ARCADE] = "--arcade, which chooses its own mazes",
        [MODE_CONTINUE] = "--continue, which resumes a saved game",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
        const char *name = option_table[uses[i].option].name;
        if (is_asked(options, uses[i].option) && !(uses[i].modes & 1U << mode))
            return error_option(error, name, "--%s has no effect with %s; leave one out", name,
                                reasons[mode]);
    }
    return true;
}

static bool read_code(const Request *request, Recipe *recipe, Error *error)
{
    const MazeSettings mazes = mazes_resolve(request->options);
    if (!mazes_read_code(&mazes, request->arguments[0], recipe, error))
        return false;
    const Mask *mask = recipe->grid.mask;
    bool is_given = mask && mask->id == 0;
    for (unsigned i = 0; i < MAX(mazes.masks->list_length, 1); i++)
        is_given |= value_turn(mazes.masks, i)->mask == mask;
    const OptionId id =
        options_asked(request->options, OPTION_MASK) ? OPTION_MASK : OPTION_MASK_TEXT;
    return is_given || !options_asked(request->options, id) ||
           error_option(error, option_name(id), "--%s has no effect with this code; leave it out",
                        option_name(id));
}

/* What a level or a secret is to choose cannot be checked yet. */
static bool check_first_maze(const Options *options, Error *error)
{
    const Wish wish = options_wish(options, 0, 1);
    return wish.level != LEVEL_NONE || secret_is_drawn(&wish.recipe.secret) ||
           recipe_check(&wish.recipe, error);
}

static bool check_no_lesson(const Lesson *lesson, Error *error)
{
    return !lesson->kind ||
           error_option(error, "lesson",
                        "the terminal cannot play a lesson; print it, or write a field with "
                        "-o lesson.html and play that in a browser");
}

static bool check_secret(const Options *options, const Reporter *reporter, Error *error)
{
    const SecretSettings secrets = secrets_resolve(options);
    for (uint32_t turn = 0; turn < MAX_TURNS; turn++) {
        const Secret secret = secrets_turn(&secrets, turn);
        const bool is_message = secret.kind == SECRET_MESSAGE;
        if (is_message || (secret.kind == SECRET_PICTURE && !secret.picture->id))
            return error_option(error, secret_option(secret.kind),
                                "the terminal cannot play %s; print it, or write it with "
                                "-o maze.html and play that in a browser",
                                is_message ? "a message" : "a hidden picture from a file");
    }
    return secrets_check(options, reporter, error);
}

bool opening_read(const Request *request, Opening *opening, Error *error)
{
    *opening = (Opening){.mode = choose_mode(request),
                         .date = options_get(request->options, OPTION_DATE)->date};
    if (!check_uses(request->options, opening->mode, error) ||
        !check_secret(request->options, request->reporter, error))
        return false;
    if (!check_no_lesson(&options_get(request->options, OPTION_LESSON)->lesson, error))
        return false;
    if (opening->mode == MODE_CODE)
        return read_code(request, &opening->recipe, error) &&
               check_no_lesson(&opening->recipe.lesson, error);
    return opening->mode != MODE_NEW || check_first_maze(request->options, error);
}

Next opening_play(Session *session, const Opening *opening, Error *error)
{
    switch (opening->mode) {
    case MODE_NEW:
        return round_play_series(session, error);
    case MODE_CODE:
        return round_play_recipe(session, &opening->recipe, error);
    case MODE_DAILY:
        return round_play_daily(session, opening->date, error);
    case MODE_ARCADE:
        return arcade_run(session, error);
    case MODE_CONTINUE:
        return round_continue(session, NULL, error);
    case MODE_MENU:
        break;
    }
    return NEXT_MENU;
}
