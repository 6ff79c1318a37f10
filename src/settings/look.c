#include "settings/look.h"

#include "base/length.h"
#include "options/words.h"

/* Where the frame has room. Every millimetre of it takes two from a square maze. */
static const double CHARACTER_SIZE = 31 * MILLIMETRE;

/* --font replaces a template's or a theme's fonts, both of them. */
static const char *title_font(const Options *options, uint32_t turn)
{
    const Value *own = themed_value(options, OPTION_TITLE_FONT, turn);
    const Value *font = themed_value(options, OPTION_FONT, turn);
    const bool is_replaced =
        themed_gives(options, OPTION_TITLE_FONT, turn)
            ? themed_is_chosen(options, OPTION_FONT) || own->origin < font->origin
            : own->origin < font->origin && !themed_gives(options, OPTION_FONT, turn);
    return *own->text && !is_replaced ? own->text : font->text;
}

/* The ink decides all colours but those that the user chose. */
static Color color_of(const Options *options, OptionId id, uint32_t turn)
{
    const Color color = themed_value(options, id, turn)->color;
    const PictureInk ink = options_turn(options, OPTION_INK, turn)->choice;
    if (ink == PICTURE_IN_COLOR || themed_is_chosen(options, id))
        return color;
    if (id == OPTION_ANSWER_COLOR)
        return color_mix(COLOR_BLACK, COLOR_WHITE, 0.5);
    if (ink == PICTURE_IN_OUTLINE)
        return id == OPTION_FLOOR_COLOR ? COLOR_WHITE : COLOR_BLACK;
    const double lightness = color_lightness(color);
    return color_mix(COLOR_BLACK, COLOR_WHITE,
                     id == OPTION_FLOOR_COLOR ? lightness : lightness / 2);
}

/* About how many cells stand side by side across a page. */
static double count_across(const Options *options)
{
    const Value *size = options_get(options, OPTION_SIZE);
    const double level = (double)options_get(options, OPTION_LEVEL)->range.to / LEVEL_UNIT;
    const double cells = level > 0 && !options_has(options, OPTION_SIZE) ? 3 * level
                         : size->size.named >= 0 ? tiling_square.named_sizes[size->size.named]
                                                 : size->size.cells.columns;
    return cells * sqrt(options_per_page(options, OPTION_PER_PAGE));
}

/* Roads and waves take room from the corridors, so a theme has them only in open mazes. Roads also
 * hide the outline by which a child knows a silhouette. */
static DrawingId drawing_of(const Options *options, uint32_t turn)
{
    enum { MOST_ACROSS = 16 };
    const DrawingId drawing = themed_value(options, OPTION_DRAWING, turn)->choice;
    const Value *mask = options_turn(options, OPTION_MASK, turn);
    const bool hides_outline = drawing == DRAWING_PATHS && (mask->mask || mask->is_themes ||
                                                            options_has(options, OPTION_MASK_TEXT));
    const bool needs_room =
        count_across(options) > MOST_ACROSS || options_has(options, OPTION_MESSAGE);
    const bool gives_way = themed_gives(options, OPTION_DRAWING, turn) &&
                           drawing != DRAWING_LINES && (hides_outline || needs_room);
    const bool reveals =
        options_has(options, OPTION_REVEAL) || options_has(options, OPTION_REVEAL_PICTURE);
    if (reveals && themed_gives(options, OPTION_DRAWING, turn))
        return DRAWING_LINES; /* its cells are as many as the page can hold */
    return gives_way ? DRAWING_ROUNDED : drawing;
}

static bool keeps_colors(const Options *options, uint32_t turn)
{
    return themed_is_chosen(options, OPTION_WALL_COLOR) ||
           themed_is_chosen(options, OPTION_ANSWER_COLOR) ||
           (themed_gives(options, OPTION_ANSWER_COLOR, turn) &&
            options_turn(options, OPTION_INK, turn)->choice == PICTURE_IN_COLOR);
}

Look look_resolve(const Options *options, uint32_t turn, const Pair *pair)
{
    const Artwork art = artwork_resolve(options, turn, pair);
    const Markers markers = options_turn(options, OPTION_MARKERS, turn)->choice;
    const bool has_characters = pair || options_turn(options, OPTION_START, turn)->picture ||
                                options_turn(options, OPTION_FINISH, turn)->picture;
    const Color floor = color_of(options, OPTION_FLOOR_COLOR, turn);
    const double wall = options_get(options, OPTION_WALL)->length;
    return (Look){
        .drawing = drawing_of(options, turn),
        .outline = options_has(options, OPTION_OUTLINE)
                       ? OUTLINE_SMOOTH + options_turn(options, OPTION_OUTLINE, turn)->choice
                       : OUTLINE_SUITED,
        .corridor = options_has(options, OPTION_CORRIDOR)
                        ? options_get(options, OPTION_CORRIDOR)->length
                        : 0,
        .wall = options_has(options, OPTION_WALL) ? fmax(wall, THINNEST_LINE) : 0,
        .has_any_ground = options_flag(options, OPTION_TRANSPARENT),
        .wall_weight = themed_value(options, OPTION_WALL_WEIGHT, turn)->number / 100.0,
        .wall_color = color_of(options, OPTION_WALL_COLOR, turn),
        .answer_color = color_of(options, OPTION_ANSWER_COLOR, turn),
        .text_color = color_of(options, OPTION_TEXT_COLOR, turn),
        .accent_color = color_of(options, OPTION_ACCENT_COLOR, turn),
        .keeps_colors = keeps_colors(options, turn),
        .has_floor = floor != COLOR_WHITE,
        .floor_color = floor,
        .markers = has_characters && (art.start || art.finish) ? MARKERS_HAMSTER : markers,
        .marker_size = has_characters && (art.start || art.finish) ? CHARACTER_SIZE : 0,
        .art = art,
        .start_label = options_words(options, OPTION_START_LABEL),
        .finish_label = options_words(options, OPTION_FINISH_LABEL),
        .language = options_language(options),
        .font = themed_value(options, OPTION_FONT, turn)->text,
        .title_font = title_font(options, turn),
        .cell_font = options_text(options, OPTION_CELL_FONT),
        .times_sign = options_words(options, OPTION_TIMES_SIGN),
        .divide_sign = options_words(options, OPTION_DIVIDE_SIGN),
        .text_scale = options_number(options, OPTION_TEXT_SIZE) / 100.0,
        .thinnest_line = THINNEST_LINE,
    };
}
