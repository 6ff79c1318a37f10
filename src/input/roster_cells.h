/* What the text of a cell or a line looks like: a name, a title, a total, a sentence. */
#ifndef INPUT_ROSTER_CELLS_H
#define INPUT_ROSTER_CELLS_H

#include "input/roster_words.h"
#include "input/spreadsheet.h"

/* How many rows with text are searched for a header, or sampled below one. */
enum { HEADER_REACH = 30 };

/* One for each sign that this is a title: a word such as "class" or "register", a number beside
 * such a word, a colon. One sign alone proves nothing, for people are called List and Klasse. */
int title_signs(const char *text);

/* What may stand over a list and has no word of a name in it: "Roster", "4B", "Spring 2027". */
bool is_label(const char *text);

/* What a report says between its pupils: "Total: 28", "Class 4B", "Page 1 of 2", "#N/A". A word
 * that could also be a name counts only among `fewest_words` of its kind. */
bool is_remark(const char *text, unsigned fewest_words);

/* What a teacher may call the pupils below it: "Red Team", "Mrs Fox", "Biology 101". */
bool is_group_name(const char *text);

bool is_sentence(const char *text);

/* The first line of a letter, such as "Dear parents". */
bool is_greeting(const char *text);

/* What many rows share: a role, a status, a sex, yes or no. */
bool is_stock_value(const char *text);

/* Also of an empty cell, and what stands for one. */
bool says_no(const char *text);

/* Not an id, an address, a mark, a role or a sentence. */
bool could_be_name(const char *text);

/* Of several words, since one could as well be a colour or a town. */
bool is_full_name(const char *text);

/* A pupil's or an adult's. */
bool is_role(const char *text);

/* A number from 1 to the highest level, with a point or a comma. */
bool could_be_level(const char *text);

/* The length of "12. ", "3)", "4 - " or a bullet at the start of a text, or 0. */
size_t list_mark_size(const char *text);

/* The "Ana Ruiz" of "12 Ana Ruiz" or "Ana Ruiz - 3". Free it with g_free(). */
char *without_numbers(const char *text);

typedef struct {
    size_t filled, passed;
} Tally;

/* Tests a sample of the cells of a column that are not empty, from a row on. */
Tally tally_column(const Spreadsheet *sheet, size_t first_row, uint32_t column,
                   bool (*test)(const char *text));

/* Whether most of that sample differ, as names do and teams do not. */
bool column_varies(const Spreadsheet *sheet, size_t first_row, uint32_t column);

static inline bool tally_is_most(Tally tally)
{
    return 2 * tally.passed > tally.filled;
}

#endif
