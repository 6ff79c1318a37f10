/* The records as text, for the screen and for `mazepress scores`. Free each with g_free(). */
#ifndef TERMINAL_SCORES_H
#define TERMINAL_SCORES_H

#include "game/records.h"

char *scores_describe(const Records *records, Date today);

/* A line of headings, then a line for each place. */
char *scores_describe_leaders(const Records *records);

/* As in "1:05", "1:05.3" with tenths, or "2:01:05". */
char *scores_format_time(Milliseconds time, bool tenths);

/* One of the records' labels, with a name such as "medium" for its size if that has one. */
char *scores_name_size(const char *shape, const char *label);

static inline const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

#endif
