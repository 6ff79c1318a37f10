#include "settings/design.h"

#include <string.h>

#include "options/catalogue.h"
#include "options/words.h"
#include "picture/builtin.h"
#include "settings/look.h"

enum { MOST_DESIGNS = 840 }; /* which any lists of up to eight values go into */

static const OptionId word_options[] = {
#define OPTION(...)
#define WORDS(id, ...) [WORD_##id] = OPTION_##id,
#define TEXT WORDS
#include "options/table.def"
};

/* What goes with each kind of markers. */
static const struct {
    WordId names[2]; /* of the start and the finish, where there is no picture to name */
    bool has_stars;
    uint32_t title_rings;
} manners[] = {
    [MARKERS_NONE] = {{WORD_START_NAME, WORD_FINISH_NAME}, false, 8},
    [MARKERS_ARROWS] = {{WORD_ARROW_NAME, WORD_STAR_NAME}, false, 8},
    [MARKERS_HAMSTER] = {{WORD_ARROW_NAME, WORD_STAR_NAME}, true, 4},
};

/* The least multiple of `count` that `length` goes into. */
static uint32_t make_room(uint32_t count, uint32_t length)
{
    const uint32_t step = count;
    while (length && count % length && count + step <= MOST_DESIGNS)
        count += step;
    return count;
}

static uint32_t count_lists(const Options *options, uint32_t count, uint32_t times)
{
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        count = make_room(count, times * options_get(options, id)->list_length);
    return count;
}

uint32_t design_count_turns(const Options *options)
{
    const uint32_t themes = MAX(1, options_get(options, OPTION_THEME)->list_length);
    uint32_t count = count_lists(options, 1, 1);
    for (uint32_t i = 0; i < themes; i++) {
        const Theme *theme = themed_theme(options, i);
        if (theme)
            count =
                count_lists(theme->values, make_room(count, themes * theme->pairs->len), themes);
    }
    return count;
}

static bool applies(const Options *options, OptionId id)
{
    return option_serves(&option_table[id], options_command(options));
}

static void choose_titles(const Options *options, const char **words)
{
    const Command command = options_command(options);
    const char *given = words[WORD_TITLE];
    /* A page of answers is for many. */
    const bool is_one_pupils = strstr(given, "{name}") || strstr(given, "{first}");
    if (command != COMMAND_BOOK && !*words[WORD_ANSWERS_TITLE])
        words[WORD_ANSWERS_TITLE] = given;
    else if (command != COMMAND_BOOK && !is_one_pupils)
        words[WORD_ANSWERS_SUBTITLE] = given;

    if (command == COMMAND_ANSWER)
        words[WORD_TITLE] = words[WORD_ANSWERS_TITLE];
    else if (!options_has(options, OPTION_TITLE))
        words[WORD_TITLE] = words[command == COMMAND_BOOK    ? WORD_BOOK_TITLE
                                  : command == COMMAND_DAILY ? WORD_DAILY_TITLE
                                                             : WORD_SHEET_TITLE];

    /* The usual subtitle only says what a cover's badge does. */
    if (options_has(options, OPTION_SUBTITLE))
        words[WORD_COVER_SUBTITLE] = words[WORD_SUBTITLE];
}

/* A built-in template's title may speak of its own markers. */
static void choose_sheet_title(const Options *options, uint32_t turn, Design *design)
{
    const char **title = &design->words[WORD_SHEET_TITLE];
    if (!**title || themed_is_chosen(options, OPTION_SHEET_TITLE))
        return;
    if (themed_gives(options, OPTION_SHEET_TITLE, turn))
        *title = themed_words(options, design->theme, "sheet-title",
                              themed_value(options, OPTION_SHEET_TITLE, turn)->text);
    else if (design->look.marker_size > 0 && options_has(options, OPTION_SHEET_TITLE))
        *title = language_words(design->look.language, "words", option_name(OPTION_SHEET_TITLE),
                                option_table[OPTION_SHEET_TITLE].fallback);
}

/* "the beach ball", or NULL for a picture that is not built in or that the language does not name.
 */
static const char *name_built_in(const Options *options, const Picture *picture)
{
    if (builtin_picture(picture->name) != picture)
        return NULL;
    g_autofree char *name = g_strconcat("the ", picture->name, NULL);
    const Language *language = options_language(options);
    const bool is_english = g_str_has_prefix(language_code(language), "en");
    return language_words(language, "pictures", picture->name,
                          is_english ? g_intern_string(g_strdelimit(name, "-", ' ')) : NULL);
}

static void choose_name(const Options *options, const Pair *pair, WordId word, Design *design)
{
    const bool is_start = word == WORD_START_NAME;
    const Picture *picture = is_start ? design->look.art.start : design->look.art.finish;
    const char *name = design->words[manners[design->look.markers].names[!is_start]];
    if (picture)
        name = name_built_in(options, picture);
    const char *given = !pair ? NULL : is_start ? pair->start_name : pair->finish_name;
    if (given && picture == (is_start ? pair->start : pair->finish))
        name = given;
    if (name && !themed_is_chosen(options, word_options[word]))
        design->words[word] = name;
}

static void choose_instruction(const Options *options, const Pair *pair, Design *design)
{
    const char **words = design->words;
    const Artwork *art = &design->look.art;
    /* One that was typed for this run is meant for these mazes, loops or not. */
    if (options_get(options, OPTION_INSTRUCTION)->origin == ORIGIN_USER &&
        !options_asked(options, OPTION_LOOPS_INSTRUCTION))
        words[WORD_LOOPS_INSTRUCTION] = words[WORD_INSTRUCTION];
    choose_name(options, pair, WORD_START_NAME, design);
    choose_name(options, pair, WORD_FINISH_NAME, design);

    const bool has_story =
        pair && pair->story && pair->start == art->start && pair->finish == art->finish;
    if (!has_story || !*words[WORD_INSTRUCTION] || themed_is_chosen(options, OPTION_INSTRUCTION))
        return;
    design->has_story = true;
    words[WORD_INSTRUCTION] = themed_words(options, design->theme, pair->key, pair->story);
    if (!themed_is_chosen(options, OPTION_LOOPS_INSTRUCTION))
        words[WORD_LOOPS_INSTRUCTION] = words[WORD_INSTRUCTION];
}

Design design_resolve(const Options *options, uint32_t turn)
{
    return design_resolve_in(options, turn, 0);
}

Design design_resolve_in(const Options *options, uint32_t turn, uint32_t chapter)
{
    const Pair *pair = artwork_pair(options, turn, chapter);
    const Look look = look_resolve(options, turn, pair);
    Design design = {
        .look = look,
        .theme = themed_theme(options, turn),
        .tells_story = look.marker_size > 0,
        .has_stars = manners[look.markers].has_stars,
        .title_rings = manners[look.markers].title_rings,
        .has_own_instruction = themed_is_chosen(options, OPTION_INSTRUCTION) &&
                               options_get(options, OPTION_INSTRUCTION)->origin >=
                                   options_get(options, OPTION_LESSON)->origin,
        .running_titles =
            applies(options, OPTION_RUNNING_TITLES) && options_flag(options, OPTION_RUNNING_TITLES),
    };
    const char *markers = design.tells_story ? NULL : markers_name(look.markers);
    for (WordId word = 0; word < WORD_COUNT; word++) {
        const bool is_set =
            word < G_N_ELEMENTS(word_options) && applies(options, word_options[word]);
        design.words[word] = is_set ? options_words_for(options, word_options[word], markers) : "";
    }
    choose_sheet_title(options, turn, &design);
    choose_titles(options, design.words);
    choose_instruction(options, pair, &design);
    return design;
}

bool design_mentions(const Design *design, const char *placeholder)
{
    for (WordId word = 0; word < WORD_COUNT; word++)
        if (strstr(design->words[word], placeholder))
            return true;
    return false;
}
