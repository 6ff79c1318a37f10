/* The named papers. */
#include "options/catalogue.h"

#include <string.h>

#include "base/length.h"

enum { PAPER_LETTER, PAPER_A4 };

static const struct {
    const char *name;
    Point size;
} papers[] = {
    [PAPER_LETTER] = {"letter", {8.5 * INCH, 11 * INCH}},
    [PAPER_A4] = {"a4", {210 * MILLIMETRE, 297 * MILLIMETRE}},
    {"legal", {8.5 * INCH, 14 * INCH}},
    {"a5", {148 * MILLIMETRE, 210 * MILLIMETRE}},
    {"a3", {297 * MILLIMETRE, 420 * MILLIMETRE}},
    {"a2", {420 * MILLIMETRE, 594 * MILLIMETRE}},
    {"a1", {594 * MILLIMETRE, 841 * MILLIMETRE}},
    {"a6", {105 * MILLIMETRE, 148 * MILLIMETRE}},
    {"b4", {250 * MILLIMETRE, 353 * MILLIMETRE}},
    {"b5", {176 * MILLIMETRE, 250 * MILLIMETRE}},
    {"jis-b4", {257 * MILLIMETRE, 364 * MILLIMETRE}},
    {"jis-b5", {182 * MILLIMETRE, 257 * MILLIMETRE}},
    {"tabloid", {11 * INCH, 17 * INCH}},
    {"half-letter", {5.5 * INCH, 8.5 * INCH}},
};

const char *paper_name(size_t index)
{
    return index < G_N_ELEMENTS(papers) ? papers[index].name : NULL;
}

Point paper_size(size_t index)
{
    return papers[index].size;
}

/* Goes by the country in the locale's name, which works whether or not the locale is installed.
 * The "C" locale names none. */
Point paper_of_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    static const char letter_countries[] = "US CA MX BZ CL CO CR GT NI PA PH PR SV VE";

    const char *locale = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(variables) && (!locale || !*locale); i++)
        locale = g_getenv(variables[i]);
    const char *underscore = locale ? strchr(locale, '_') : NULL;
    if (!underscore)
        return paper_size(PAPER_LETTER);

    g_autofree char *country = g_strndup(underscore + 1, 2);
    return paper_size(strstr(letter_countries, country) ? PAPER_LETTER : PAPER_A4);
}
