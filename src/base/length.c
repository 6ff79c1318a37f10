#include "base/length.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

static void skip_spaces(const char **text)
{
    while (g_ascii_isspace(**text) || g_str_has_prefix(*text, "\u00a0"))
        *text = g_utf8_next_char(*text);
}

static bool skip_word(const char **text, const char *word)
{
    if (g_ascii_strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    skip_spaces(text);
    return true;
}

bool decimal_scan(const char **text, double *number)
{
    enum { MOST_DIGITS = 18 };
    const char *c = *text;
    skip_spaces(&c);

    double digits = 0, divisor = 1;
    int count = 0;
    for (; g_ascii_isdigit(*c); c++, count++)
        digits = digits * 10 + (*c - '0');
    if ((*c == '.' || *c == ',') && g_ascii_isdigit(c[1])) {
        for (c++; g_ascii_isdigit(*c); c++, count++) {
            digits = digits * 10 + (*c - '0');
            divisor *= 10;
        }
    }
    if (count == 0 || count > MOST_DIGITS)
        return false;

    skip_spaces(&c);
    *number = digits / divisor;
    *text = c;
    return true;
}

bool times_scan(const char **text)
{
    return skip_word(text, "x") || skip_word(text, "*") || skip_word(text, "\u00d7");
}

/* The points in the unit, or 0 if there is none. Word processors curl the inch mark. */
static double scan_unit(const char **text)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {
        {"mm", MILLIMETRE}, {"cm", 10 * MILLIMETRE},
        {"pt", 1},          {"inches", INCH},
        {"inch", INCH},     {"in", INCH},
        {"\"", INCH},       {"''", INCH},
        {"\u201d", INCH},   {"\u2033", INCH},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (skip_word(text, units[i].name))
            return units[i].points;
    return 0;
}

bool length_parse(const char *text, double *points, Error *error)
{
    const char *rest = text;
    double number = 0;
    const bool has_number = decimal_scan(&rest, &number);
    const double unit = scan_unit(&rest);
    if (!has_number || *rest)
        return error_request(error, "\"%s\" is not a length; write it like 12mm or 0.5in", text);
    if (unit == 0 && number != 0)
        return error_request(error, "the length \"%s\" needs a unit: mm, cm, in or pt", text);
    *points = number * unit;
    return true;
}

bool length_pair_parse(const char *text, Point *points, Error *error)
{
    const char *rest = text;
    Point number = {0, 0};
    const bool has_width = decimal_scan(&rest, &number.x);
    const double width_unit = scan_unit(&rest);
    const bool has_height = times_scan(&rest) && decimal_scan(&rest, &number.y);
    const double unit = scan_unit(&rest);
    if (!has_width || !has_height || *rest)
        return error_request(error, "\"%s\" is not a size; write it like 6x9in or 210x297mm", text);
    if (unit == 0)
        return error_request(error, "the size \"%s\" needs a unit: mm, cm, in or pt", text);
    *points = (Point){number.x * (width_unit > 0 ? width_unit : unit), number.y * unit};
    return true;
}
