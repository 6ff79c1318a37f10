#include "settings/themed.h"

bool themed_is_chosen(const Options *options, OptionId id)
{
    const Origin origin = options_get(options, id)->origin;
    const bool is_template =
        origin == ORIGIN_TEMPLATE && options_get(options, OPTION_TEMPLATE)->choice >= 0;
    const bool is_dressed = origin == ORIGIN_BOOK && options_has(options, OPTION_STARTER) &&
                            options_get(options, OPTION_THEME)->origin == ORIGIN_USER &&
                            options_get(options, OPTION_THEME)->theme;
    return options_has(options, id) && !is_template && !is_dressed;
}

const Theme *themed_theme(const Options *options, uint32_t turn)
{
    return options_turn(options, OPTION_THEME, turn)->theme;
}

bool themed_gives(const Options *options, OptionId id, uint32_t turn)
{
    const Theme *theme = themed_theme(options, turn);
    if (!theme || !options_has(theme->values, id))
        return false;
    const bool is_common = options_get(theme->values, id)->origin == ORIGIN_CONFIG;
    return is_common ? !options_has(options, id) : !themed_is_chosen(options, id);
}

uint32_t themed_turn(const Options *options, uint32_t turn)
{
    return turn / MAX(1, options_get(options, OPTION_THEME)->list_length);
}

const Value *themed_value(const Options *options, OptionId id, uint32_t turn)
{
    return themed_gives(options, id, turn)
               ? options_turn(themed_theme(options, turn)->values, id, themed_turn(options, turn))
               : options_turn(options, id, turn);
}

const char *themed_words(const Options *options, const Theme *theme, const char *key,
                         const char *words)
{
    if (!theme->is_built_in)
        return words;
    g_autofree char *section = g_strconcat("theme ", theme->name, NULL);
    return language_words(options_language(options), section, key, words);
}
