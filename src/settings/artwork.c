#include "settings/artwork.h"

#include "picture/builtin.h"

static bool has_own_markers(const Options *options)
{
    return themed_is_chosen(options, OPTION_MARKERS) &&
           options_get(options, OPTION_MARKERS)->origin >=
               options_get(options, OPTION_THEME)->origin;
}

const Pair *artwork_pair(const Options *options, uint32_t turn, uint32_t chapter)
{
    const Theme *theme = themed_theme(options, turn);
    if (!theme || has_own_markers(options))
        return NULL;

    /* One of the theme's own pictures brings the rest of its pair. */
    const Picture *start = options_turn(options, OPTION_START, turn)->picture;
    const Picture *finish = options_turn(options, OPTION_FINISH, turn)->picture;
    const Pair *in_turn = theme_pair(theme, themed_turn(options, turn) + chapter);
    for (size_t i = 0; i < theme->pairs->len; i++) {
        const Pair *pair = theme_pair(theme, i);
        if (start ? pair->start == start : pair->finish == finish)
            return pair;
    }
    return in_turn;
}

static const Picture *choose_end(const Options *options, OptionId id, uint32_t turn,
                                 const Pair *pair)
{
    const bool is_start = id == OPTION_START;
    const Origin markers = options_get(options, OPTION_MARKERS)->origin;
    if (options_has(options, id) && options_get(options, id)->origin >= markers)
        return options_turn(options, id, turn)->picture;
    if (pair)
        return is_start ? pair->start : pair->finish;
    if (options_turn(options, OPTION_MARKERS, turn)->choice == MARKERS_HAMSTER)
        return builtin_picture(is_start ? "hamster" : "flag");
    return NULL;
}

/* Each maze begins one further on in the list. */
static Scenery choose_scenery(const Options *options, uint32_t turn)
{
    const bool is_themes = themed_gives(options, OPTION_SCENERY, turn);
    const Options *from = is_themes ? themed_theme(options, turn)->values : options;
    const uint32_t first = is_themes ? themed_turn(options, turn) : turn;
    const unsigned length = MAX(1, options_get(from, OPTION_SCENERY)->list_length);
    Scenery scenery = {0};
    for (unsigned i = 0; i < MIN(length, MOST_SCENERY); i++) {
        const Picture *picture = options_turn(from, OPTION_SCENERY, first + i)->picture;
        if (picture)
            scenery.pictures[scenery.count++] = picture;
    }
    return scenery;
}

Artwork artwork_resolve(const Options *options, uint32_t turn, const Pair *pair)
{
    const Picture *start = choose_end(options, OPTION_START, turn, pair);
    const Picture *finish = choose_end(options, OPTION_FINISH, turn, pair);
    const bool needs_goal = start && !finish && !options_has(options, OPTION_FINISH);
    return (Artwork){
        .start = start,
        .finish = needs_goal ? builtin_picture("flag") : finish,
        .collect = themed_value(options, OPTION_COLLECT, turn)->picture,
        .logo = themed_value(options, OPTION_LOGO, turn)->picture,
        .scenery = choose_scenery(options, turn),
        .border = themed_gives(options, OPTION_BORDER, turn)
                      ? themed_theme(options, turn)->border
                      : options_turn(options, OPTION_BORDER, turn)->border,
        .ink = options_turn(options, OPTION_INK, turn)->choice,
    };
}
