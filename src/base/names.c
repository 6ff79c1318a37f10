#include "base/names.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_NAME = 40, MOST_NAMES_SHOWN = 24 };

static char fold(char c)
{
    return c == '_' || c == ' ' ? '-' : g_ascii_tolower(c);
}

bool name_equal(const char *a, const char *b)
{
    for (; *a && fold(*a) == fold(*b); a++, b++) {
    }
    return *a == *b;
}

int names_index(NameList names, const char *typed)
{
    for (int i = 0; names(i); i++)
        if (name_equal(names(i), typed))
            return i;
    return -1;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static size_t count_slips(const char *a, const char *b)
{
    const size_t rows = strnlen(a, LONGEST_NAME), columns = strnlen(b, LONGEST_NAME);
    uint8_t slips[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = slips[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            best = MIN(best, MIN(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                best = MIN(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[rows][columns];
}

const char *names_nearest(NameList names, const char *typed)
{
    const size_t length = strnlen(typed, LONGEST_NAME);
    const char *nearest = NULL;
    size_t fewest = (length + 1) / 3 + 1; /* any more and it is another word */
    for (size_t i = 0; names(i); i++) {
        const bool starts_it = length >= 3 && g_ascii_strncasecmp(names(i), typed, length) == 0;
        const size_t slips = starts_it ? 1 : count_slips(names(i), typed);
        if (slips < fewest) {
            fewest = slips;
            nearest = names(i);
        }
    }
    return nearest;
}

char *names_join(NameList names)
{
    GString *all = g_string_new(NULL);
    for (size_t i = 0; names(i); i++)
        g_string_append_printf(all, "%s%s", !i ? "" : names(i + 1) ? ", " : " or ", names(i));
    return g_string_free(all, FALSE);
}

int names_find(NameList names, const char *what, const char *typed, Error *error)
{
    const int index = names_index(names, typed);
    if (index >= 0)
        return index;

    const char *nearest = names_nearest(names, typed);
    if (nearest) {
        error_request(error, "unknown %s \"%.80s\"; did you mean \"%s\"?", what, typed, nearest);
        return -1;
    }
    g_autofree char *all = names_join(names);
    size_t count = 0;
    while (names(count))
        count++;
    if (count > MOST_NAMES_SHOWN)
        error_request(error, "unknown %s \"%.80s\"; --help lists them all", what, typed);
    else
        error_request(error, "unknown %s \"%.80s\"; choose %s", what, typed, all);
    return -1;
}
