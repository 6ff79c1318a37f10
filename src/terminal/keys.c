#include "terminal/keys.h"

#include <string.h>

static const struct {
    gunichar key, spare_key;
    const char *name, *spare_name;
} bindings[ACTION_COUNT] = {
    [ACTION_UNDO] = {KEYSTROKE_BACKSPACE, 0, "Backspace", NULL},
    [ACTION_ZOOM] = {KEYSTROKE_TAB, 0, "Tab", NULL},
    [ACTION_PROCEED] = {KEYSTROKE_ENTER, 0, "Enter", NULL},
    [ACTION_QUIT] = {KEYSTROKE_ESCAPE, 'q', "Esc", NULL},
    [ACTION_HELP] = {'?', KEYSTROKE_F1, "?", "F1"},
    [ACTION_HINT] = {'i', KEYSTROKE_F1 + 1, "i", "F2"},
    [ACTION_ANSWER] = {'v', KEYSTROKE_F1 + 2, "v", "F3"},
    [ACTION_RESTART] = {'r', KEYSTROKE_F1 + 3, "r", "F4"},
    [ACTION_PAUSE] = {'p', KEYSTROKE_F1 + 4, "p", "F5"},
    [ACTION_SAVE] = {'o', KEYSTROKE_F1 + 5, "o", "F6"},
    [ACTION_MENU] = {'m', KEYSTROKE_F1 + 6, "m", "F7"},
};

/* In the order of Direction. They work beside the player's own letters. */
static const char vi_keys[] = "kulnjbhy", keypad_keys[] = "89632147";

const Direction keymap_order[DIRECTION_COUNT] = {
    DIRECTION_UP,      DIRECTION_LEFT,     DIRECTION_DOWN,      DIRECTION_RIGHT,
    DIRECTION_UP_LEFT, DIRECTION_UP_RIGHT, DIRECTION_DOWN_LEFT, DIRECTION_DOWN_RIGHT,
};

static const char *with_usual_diagonals(const char *keys)
{
    static const char *const layouts[] = {"wasdqezc", "zqsdaewc"};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
        if (strlen(keys) == 4 && g_str_has_prefix(layouts[i], keys))
            return layouts[i];
    return keys;
}

bool keymap_parse(const char *text, Keymap *keymap, Error *error)
{
    g_autofree char *lower = g_utf8_strdown(text, -1);
    const char *next = with_usual_diagonals(lower);
    const long count = g_utf8_strlen(next, -1);
    bool valid = count == 4 || count == DIRECTION_COUNT;
    *keymap = (Keymap){0};
    for (long i = 0; valid && i < count; i++) {
        const gunichar letter = g_utf8_get_char(next);
        next = g_utf8_next_char(next);
        valid = g_unichar_isgraph(letter) && !g_utf8_strchr(next, -1, letter);
        keymap->letters[keymap_order[i]] = letter;
    }
    if (!valid)
        return error_option(error, "keys",
                            "--keys \"%s\" is not four or eight different keys; name up, left, "
                            "down and right, as in --keys zqsd",
                            text);
    return true;
}

static bool find_direction(const Keymap *keymap, gunichar key, Direction *found)
{
    const int stride = keymap->diagonals ? 1 : 2;
    for (*found = 0; *found < DIRECTION_COUNT; *found += stride)
        if (key == keymap->letters[*found])
            return true;
    for (*found = 0; *found < DIRECTION_COUNT; *found += stride)
        if (key == KEYSTROKE_UP + *found || key == (gunichar)vi_keys[*found] ||
            key == (gunichar)keypad_keys[*found])
            return true;
    return false;
}

Intent keymap_read(const Keymap *keymap, Keystroke keystroke)
{
    const gunichar key = g_unichar_tolower(keystroke.key);
    Direction direction;
    if (key && find_direction(keymap, key, &direction))
        return (Intent){keystroke.shift || key != keystroke.key ? ACTION_RUN : ACTION_MOVE,
                        direction};
    for (Action action = 0; key && action < ACTION_COUNT; action++)
        if (key == bindings[action].key || key == bindings[action].spare_key)
            return (Intent){.action = action};
    return (Intent){.action = key == KEYSTROKE_INTERRUPT ? ACTION_QUIT : ACTION_NONE};
}

const char *keymap_name(const Keymap *keymap, Action action)
{
    const Intent intent = keymap_read(keymap, (Keystroke){.key = bindings[action].key});
    return intent.action == action ? bindings[action].name : bindings[action].spare_name;
}

gunichar keymap_symbol(const Keymap *keymap, Direction direction)
{
    static const gunichar arrows[] = {U'↑', U'→', U'↓', U'←'};
    if (direction % 2 == 0)
        return arrows[direction / 2];
    const gunichar letter = keymap->letters[direction];
    return letter ? letter : (gunichar)keypad_keys[direction];
}
