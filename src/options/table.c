#include "options/table.h"

#include "base/language.h"
#include "base/limits.h"
#include "figure/drawing.h"
#include "input/lesson_text.h"
#include "lesson/letters.h"
#include "maze/series.h"
#include "options/catalogue.h"

#define FOR(command) (1U << COMMAND_##command)

enum {
    FOR_SERIES = FOR(SHEET) | FOR(BOOK) | FOR(CLASS) | IN_CHAPTERS, /* choose mazes for a frame */
    FOR_MAZES = FOR_SERIES | FOR(PLAY),
    FOR_SHEETS = FOR(SHEET) | FOR(DAILY) | FOR(REPRINT) | FOR(CLASS), /* loose puzzle pages */
    FOR_PUZZLES = FOR_SHEETS | FOR(BOOK),
    FOR_PRINTING = FOR_PUZZLES | FOR(ANSWER),
    FOR_LOOKS = FOR_PRINTING | IN_CHAPTERS,
    FOR_CHAPTERS = FOR(BOOK) | IN_CHAPTERS,
};

const OptionSpec option_table[OPTION_TOTAL] = {
#define OPTION(id, key, users, kind, value, text, ...)                                             \
    {.name = (key),                                                                                \
     .commands = (users),                                                                          \
     .type = (kind),                                                                               \
     .placeholder = (value),                                                                       \
     .help = (text),                                                                               \
     .fallback = __VA_ARGS__},
#define TEXT(id, key, users, ...) OPTION(id, key, users, TYPE_TEXT, "TEXT", __VA_ARGS__)
#define WORDS(id, key, users, words) TEXT(id, key, users, NULL, words)
#include "options/table.def"
};

const char *option_name(size_t index)
{
    return index < OPTION_TOTAL ? option_table[index].name : NULL;
}
