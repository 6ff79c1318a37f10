#include "settings/design.h"

#include <string.h>

#include "settings/look.h"

enum { MOST_DESIGNS = 840 }; /* which any lists of up to eight values go into */

static const OptionId word_options[] = {
#define OPTION(...)
#define WORDS(id, ...) [WORD_##id] = OPTION_##id,
#define TEXT WORDS
#include "options/table.def"
};

static const char *const marker_names[][2] = {
    [MARKERS_NONE] = {"the start", "the finish"},
    [MARKERS_ARROWS] = {"the arrow", "the star"},
    [MARKERS_HAMSTER] = {"the hamster", "the flag"},
};

uint32_t design_count_turns(const Options *options)
{
    uint32_t count = 1;
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        const uint32_t length = options_get(options, id)->list_length, step = count;
        while (length && count % length && count + step <= MOST_DESIGNS)
            count += step;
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

static void choose_instruction(const Options *options, Markers markers, const char **words)
{
    /* One that was typed for this run is meant for these mazes, loops or not. */
    if (options_get(options, OPTION_INSTRUCTION)->origin == ORIGIN_USER &&
        !options_asked(options, OPTION_LOOPS_INSTRUCTION))
        words[WORD_LOOPS_INSTRUCTION] = words[WORD_INSTRUCTION];
    words[WORD_START_NAME] = marker_names[markers][0];
    words[WORD_FINISH_NAME] = marker_names[markers][1];
}

Design design_resolve(const Options *options, uint32_t turn)
{
    Design design = {
        .look = look_resolve(options, turn),
        .running_titles =
            applies(options, OPTION_RUNNING_TITLES) && options_flag(options, OPTION_RUNNING_TITLES),
    };
    for (WordId word = 0; word < WORD_COUNT; word++) {
        const bool is_set =
            word < G_N_ELEMENTS(word_options) && applies(options, word_options[word]);
        design.words[word] = is_set ? options_text(options, word_options[word]) : "";
    }
    choose_titles(options, design.words);
    choose_instruction(options, design.look.markers, design.words);
    return design;
}

bool design_mentions(const Design *design, const char *placeholder)
{
    for (WordId word = 0; word < WORD_COUNT; word++)
        if (strstr(design->words[word], placeholder))
            return true;
    return false;
}
