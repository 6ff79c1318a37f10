#include "settings/sizing_facts.h"

#include "page/look.h"

static bool prints(const Options *options, OptionId words)
{
    return *options_text(options, words) != '\0';
}

/* A class's mazes are sized for a name line even where config.ini turns it off. */
static bool has_name_line(const Options *options)
{
    const Value *line = options_get(options, OPTION_NAME_LINE);
    return line->flag ||
           (options_command(options) == COMMAND_CLASS && line->origin <= ORIGIN_CONFIG);
}

SizingFacts sizing_facts_resolve(const Options *options)
{
    const double wall = options_get(options, OPTION_WALL)->length;
    const int markers = options_get(options, OPTION_MARKERS)->choice;
    const OptionId title = options_has(options, OPTION_TITLE) ? OPTION_TITLE : OPTION_SHEET_TITLE;
    return (SizingFacts){
        .is_book = options_command(options) == COMMAND_BOOK,
        .per_page = options_per_page(options, OPTION_PER_PAGE),
        .text_scale = options_number(options, OPTION_TEXT_SIZE) / 100.0,
        .wall = options_has(options, OPTION_WALL) ? fmax(wall, 0.25) : 0,
        .wall_weight = options_number(options, OPTION_WALL_WEIGHT) / 100.0,
        .has_arrows = markers == MARKERS_ARROWS,
        .has_hamster = markers == MARKERS_HAMSTER,
        .title = options_text(options, title),
        .footer = options_text(options, OPTION_FOOTER),
        .has_name_line = has_name_line(options),
        .has_instruction =
            prints(options, OPTION_INSTRUCTION) || prints(options, OPTION_LOOPS_INSTRUCTION),
        .has_captions = prints(options, OPTION_LABEL) || prints(options, OPTION_CODE_LABEL),
        .has_head = prints(options, OPTION_LABEL) || prints(options, OPTION_LEVEL_LABEL),
        .has_tail = prints(options, OPTION_CODE_LABEL) || prints(options, OPTION_ANSWER_PAGE_LABEL),
        .has_page_line =
            prints(options, OPTION_PAGE_LABEL) || options_flag(options, OPTION_RUNNING_TITLES),
    };
}
