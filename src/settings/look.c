#include "settings/look.h"

/* By the user, that is, and not by a built-in template. */
static bool is_chosen(const Options *options, OptionId id)
{
    const bool built_in = options_get(options, id)->origin == ORIGIN_TEMPLATE &&
                          options_get(options, OPTION_TEMPLATE)->choice >= 0;
    return options_has(options, id) && !built_in;
}

/* --font replaces a template's fonts, both of them. */
static const char *title_font(const Options *options)
{
    const Value *own = options_get(options, OPTION_TITLE_FONT);
    const Value *font = options_get(options, OPTION_FONT);
    return *own->text && own->origin >= font->origin ? own->text : font->text;
}

Look look_resolve(const Options *options, uint32_t turn)
{
    const double wall = options_get(options, OPTION_WALL)->length;
    return (Look){
        .drawing = options_turn(options, OPTION_DRAWING, turn)->choice,
        .outline = options_has(options, OPTION_OUTLINE)
                       ? OUTLINE_SMOOTH + options_turn(options, OPTION_OUTLINE, turn)->choice
                       : OUTLINE_SUITED,
        .corridor = options_has(options, OPTION_CORRIDOR)
                        ? options_get(options, OPTION_CORRIDOR)->length
                        : 0,
        .wall = options_has(options, OPTION_WALL) ? fmax(wall, THINNEST_LINE) : 0,
        .wall_weight = options_turn(options, OPTION_WALL_WEIGHT, turn)->number / 100.0,
        .wall_color = options_turn(options, OPTION_WALL_COLOR, turn)->color,
        .answer_color = options_turn(options, OPTION_ANSWER_COLOR, turn)->color,
        .text_color = options_turn(options, OPTION_TEXT_COLOR, turn)->color,
        .accent_color = options_turn(options, OPTION_ACCENT_COLOR, turn)->color,
        .keeps_colors =
            is_chosen(options, OPTION_WALL_COLOR) || is_chosen(options, OPTION_ANSWER_COLOR),
        .markers = options_turn(options, OPTION_MARKERS, turn)->choice,
        .start_label = options_text(options, OPTION_START_LABEL),
        .finish_label = options_text(options, OPTION_FINISH_LABEL),
        .font = options_text(options, OPTION_FONT),
        .title_font = title_font(options),
        .text_scale = options_number(options, OPTION_TEXT_SIZE) / 100.0,
        .thinnest_line = THINNEST_LINE,
    };
}
