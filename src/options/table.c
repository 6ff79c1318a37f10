#include "options/table.h"

#include "base/limits.h"
#include "maze/series.h"
#include "options/catalogue.h"

#define FOR(command) (1U << COMMAND_##command)

enum {
    FOR_SERIES = FOR(SHEET) | FOR(BOOK) | FOR(CLASS), /* choose many mazes for a frame */
    FOR_MAZES = FOR_SERIES | FOR(PLAY),
    FOR_SHEETS = FOR(SHEET) | FOR(DAILY) | FOR(REPRINT) | FOR(CLASS), /* loose puzzle pages */
    FOR_PUZZLES = FOR_SHEETS | FOR(BOOK),
    FOR_PRINTING = FOR_PUZZLES | FOR(ANSWER),
};

const OptionSpec option_table[OPTION_TOTAL] = {
#define OPTION(id, key, users, kind, value, text, ...)                                             \
    {.name = (key),                                                                                \
     .commands = (users),                                                                          \
     .type = (kind),                                                                               \
     .placeholder = (value),                                                                       \
     .help = (text),                                                                               \
     .fallback = __VA_ARGS__},
#define WORDS(id, key, users, words) OPTION(id, key, users, TYPE_TEXT, "TEXT", NULL, words)
#include "options/table.def"
};

const char *option_name(size_t index)
{
    return index < OPTION_TOTAL ? option_table[index].name : NULL;
}
