#include "terminal/form.h"

#include <string.h>

#include "options/catalogue.h"
#include "terminal/round.h"

#define FIT "fit the window"
#define BY_LEVEL "as the level needs"
#define NO_ANIMATION "none"

enum { MOST_TYPED = 11 };

static const char *size_choice(size_t index)
{
    return index == 0 ? FIT : size_name(index - 1);
}

static const char *animation_choice(size_t index)
{
    static const char *const times[] = {NO_ANIMATION, "1 s", "3 s", "5 s", "10 s", "30 s", NULL};
    return times[index];
}

static const struct {
    NameList choices;
    const char *typed; /* the characters that it takes */
} fields[FIELD_COUNT] = {
    [FIELD_SHAPE] = {shape_name, ""},
    [FIELD_SIZE] = {size_choice, "0123456789x"},
    [FIELD_STYLE] = {style_name, ""},
    [FIELD_ANIMATION] = {animation_choice, "0123456789.,"},
};

static void fill(Form *form, Field field, const char *value)
{
    g_strlcpy(form->values[field], value, FIELD_TEXT_SIZE);
}

Form form_begin(const Session *session)
{
    const Options *options = session->settings.options;
    Form form = {0};
    fill(&form, FIELD_SHAPE, options_text(options, OPTION_SHAPE));
    fill(&form, FIELD_SIZE, session->settings.fits_window ? FIT : BY_LEVEL);
    if (options_has(options, OPTION_SIZE))
        fill(&form, FIELD_SIZE, options_text(options, OPTION_SIZE));
    fill(&form, FIELD_STYLE, options_text(options, OPTION_STYLE));
    fill(&form, FIELD_ANIMATION,
         session->settings.animation ? options_text(options, OPTION_ANIMATE) : NO_ANIMATION);
    return form;
}

void form_turn(Form *form, Field field, int step)
{
    const NameList choices = fields[field].choices;
    int count = 1;
    while (choices(count))
        count++;
    const int index = names_index(choices, form->values[field]);
    fill(form, field, choices(index < 0 ? 0 : (index + count + step) % count));
    form->changed[field] = true;
}

bool form_type(Form *form, Field field, gunichar key)
{
    const char *accepted = fields[field].typed;
    const bool is_accepted = key > 0 && key < KEYSTROKE_BACKSPACE && strchr(accepted, (int)key);
    if (!*accepted || !(is_accepted || key == KEYSTROKE_BACKSPACE))
        return false;

    char *value = form->values[field];
    size_t length = value[strspn(value, accepted)] ? 0 : strlen(value); /* typing ends a choice */
    if (is_accepted && length < MOST_TYPED)
        value[length++] = (char)key;
    else if (!is_accepted && length > 0)
        length--;
    value[length] = '\0';
    if (length == 0)
        fill(form, field, fields[field].choices(0));
    form->changed[field] = true;
    return true;
}

static bool apply_field(Session *session, Field field, const char *value, Error *error)
{
    if (field == FIELD_ANIMATION)
        return session_set_animation(session, strcmp(value, NO_ANIMATION) ? value : "0", error);
    if (field == FIELD_SIZE) {
        session->settings.fits_window = strcmp(value, FIT) == 0;
        return session->settings.fits_window ||
               options_set(session->settings.options, "size", value, ORIGIN_USER, error);
    }
    return options_set(session->settings.options, field == FIELD_SHAPE ? "shape" : "style", value,
                       ORIGIN_USER, error);
}

static bool apply(const Form *form, Session *session, Error *error)
{
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (form->changed[field] && !apply_field(session, field, form->values[field], error))
            return false;
    return true;
}

Next form_play(const Form *form, Session *session, Error *error)
{
    const Settings usual = session->settings;
    g_autoptr(Options) options = options_derive(usual.options);
    session->settings.options = options;
    const Next next = apply(form, session, error) ? round_play_series(session, error) : NEXT_FAILED;
    session->settings = usual;
    return next;
}
