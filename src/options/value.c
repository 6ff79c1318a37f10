#include "options/value.h"

#include <glib.h>
#include <string.h>

#include "base/length.h"
#include "base/limits.h"
#include "input/lesson_text.h"
#include "options/catalogue.h"

static const char *flag_word(size_t index)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    return words[index];
}

static bool parse_flag(const OptionSpec *spec, Value *value, Error *error)
{
    const int word = *value->text ? names_index(flag_word, value->text) : 1;
    value->flag = word % 2 == 1;
    return word >= 0 ||
           error_request(error, "%s is yes or no, not \"%s\"", spec->name, value->text);
}

static bool parse_text(const OptionSpec *spec, Value *value, Error *error)
{
    const long most = spec->most ? spec->most : LIMIT_TEXT_CHARACTERS;
    if (!g_utf8_validate(value->text, -1, NULL))
        return error_request(error, "the %s is not valid UTF-8; check the terminal's encoding",
                             spec->name);
    if (g_utf8_strlen(value->text, -1) > most)
        return error_request(error, "the %s is over the limit of %ld characters", spec->name, most);
    return true;
}

static bool scan_whole(const char **text, double *number)
{
    /* "1,000" is a thousand to some and one to others, so it is neither. */
    const char *start = *text;
    return decimal_scan(text, number) && strcspn(start, ".,") >= (size_t)(*text - start);
}

static bool parse_number(const OptionSpec *spec, Value *value, Error *error)
{
    const char *rest = value->text;
    double number = 0;
    const bool whole = scan_whole(&rest, &number);
    rest += *rest == '%' && strcmp(spec->placeholder, "PERCENT") == 0;
    if (!whole || *rest || number < spec->least || number > spec->most)
        return error_request(error, "%s is a whole number from %d to %d, not \"%s\"", spec->name,
                             spec->least, spec->most, value->text);
    value->number = (int32_t)number;
    return true;
}

/* Word processors turn a hyphen between numbers into a dash. */
static bool scan_dash(const char **text)
{
    static const char *const dashes[] = {"-", "\u2013", "\u2014", "\u2212", "..", "to"};
    for (size_t i = 0; i < G_N_ELEMENTS(dashes); i++) {
        if (g_str_has_prefix(*text, dashes[i])) {
            *text += strlen(dashes[i]);
            return true;
        }
    }
    return false;
}

static bool read_range(const char *text, bool (*scan)(const char **, double *), Point *ends)
{
    if (!scan(&text, &ends->x))
        return false;
    ends->y = ends->x;
    return (!scan_dash(&text) || scan(&text, &ends->y)) && !*text;
}

static bool parse_range(const OptionSpec *spec, Value *value, Error *error)
{
    Point ends;
    if (!read_range(value->text, scan_whole, &ends) || ends.x < spec->least || ends.y < ends.x ||
        ends.y > spec->most)
        return error_request(error, "%s is a number or a range such as 2-5, not \"%s\"", spec->name,
                             value->text);
    value->range = (Range){(int32_t)ends.x, (int32_t)ends.y};
    return true;
}

static bool to_level(double number, Level *level)
{
    const double hundredths = round(number * LEVEL_UNIT);
    if (hundredths < LEVEL_LOWEST || hundredths > LEVEL_HIGHEST)
        return false;
    *level = (Level)hundredths;
    return true;
}

bool level_parse(const char *text, Level *level, Error *error)
{
    const char *rest = text;
    double number = 0;
    return (decimal_scan(&rest, &number) && !*rest && to_level(number, level)) ||
           error_request(error, "the level \"%s\" is not a number from 1 to 13", text);
}

static bool parse_levels(const OptionSpec *spec, Value *value, Error *error)
{
    Point ends;
    if (!read_range(value->text, decimal_scan, &ends) || !to_level(ends.x, &value->range.from) ||
        !to_level(ends.y, &value->range.to))
        return error_request(error,
                             "the %s \"%s\" is not a number from 1 to 13, or a range such as 2-6",
                             spec->name, value->text);
    if (value->range.to < value->range.from)
        return error_request(error, "a range of levels rises; write \"%s\" the other way round",
                             value->text);
    return true;
}

static bool parse_length(const OptionSpec *spec, Value *value, Error *error)
{
    if (!length_parse(value->text, &value->length, error))
        return error_prefix(error, "%s: ", spec->name);
    return value->length <= LIMIT_PAGE_INCHES * INCH ||
           error_request(error, "the %s \"%s\" is over the limit of %d in", spec->name, value->text,
                         LIMIT_PAGE_INCHES);
}

static bool parse_color(const OptionSpec *spec, Value *value, Error *error)
{
    return color_parse(value->text, &value->color, error) ||
           error_prefix(error, "%s: ", spec->name);
}

static bool parse_date(const OptionSpec *spec, Value *value, Error *error)
{
    (void)spec;
    return date_parse(value->text, &value->date, error);
}

static int find_choice(const OptionSpec *spec, const char *typed, Error *error)
{
    return names_find(spec->choices, spec->name, catalogue_resolve_alias(spec->choices, typed),
                      error);
}

static bool parse_choice(const OptionSpec *spec, Value *value, Error *error)
{
    value->choice = find_choice(spec, value->text, error);
    return value->choice >= 0;
}

static bool parse_turns(const OptionSpec *spec, Value *value, Error *error)
{
    g_auto(GStrv) names = g_strsplit_set(value->text, ",;", -1);
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name))
            continue;
        const int choice = find_choice(spec, *name, error);
        if (choice < 0)
            return false;
        if (value->turns.count == MAX_TURNS)
            return error_request(error, "a %s list takes at most %d names", spec->name, MAX_TURNS);
        value->turns.choices[value->turns.count++] = choice;
    }
    return value->turns.count > 0 || find_choice(spec, value->text, error) >= 0;
}

static bool parse_size(const OptionSpec *spec, Value *value, Error *error)
{
    if (g_ascii_isalpha(value->text[0])) {
        value->size.named = find_choice(spec, value->text, error);
        return value->size.named >= 0;
    }
    const char *rest = value->text;
    double columns = 0, rows = 0;
    const bool readable = scan_whole(&rest, &columns) &&
                          (!times_scan(&rest) || (scan_whole(&rest, &rows) && rows >= 1));
    if (!readable || *rest || columns < 1)
        return error_request(error, "\"%s\" is not a size; use a name such as large, 20 or 30x40",
                             value->text);
    if (columns > LIMIT_CELLS || rows > LIMIT_CELLS)
        return error_request(error, "the size %s is over the limit of 4,000,000 cells",
                             value->text);
    value->size = (SizeChoice){-1, {(uint32_t)columns, (uint32_t)rows}};
    return true;
}

static bool parse_paper(const OptionSpec *spec, Value *value, Error *error)
{
    if (g_ascii_isalpha(value->text[0])) {
        const int choice = find_choice(spec, value->text, error);
        if (choice >= 0)
            value->paper = paper_size(choice);
        return choice >= 0;
    }
    if (!length_pair_parse(value->text, &value->paper, error))
        return error_prefix(error, "%s: ", spec->name);
    if (fmax(value->paper.x, value->paper.y) > LIMIT_PAGE_INCHES * INCH + 0.001)
        return error_request(error, "the paper \"%s\" is over the limit of %d in a side",
                             value->text, LIMIT_PAGE_INCHES);
    return fmin(value->paper.x, value->paper.y) >= 10 * MILLIMETRE ||
           error_request(error, "the paper \"%s\" is too small; 10 mm is the least", value->text);
}

static bool parse_name_or_file(const OptionSpec *spec, Value *value, Error *error)
{
    (void)error;
    value->choice = names_index(spec->choices, catalogue_resolve_alias(spec->choices, value->text));
    return true;
}

static bool parse_lesson(const OptionSpec *spec, Value *value, Error *error)
{
    (void)spec;
    (void)error;
    value->choice = lesson_is_named(value->text) ? 0 : -1;
    return true;
}

static bool parse_picture(const OptionSpec *spec, Value *value, Error *error)
{
    (void)spec;
    (void)error;
    value->picture = NULL;
    return true;
}

static bool parse_output_file(const OptionSpec *spec, Value *value, Error *error)
{
    return *value->text || error_request(error, "%s needs the name of a file", spec->name);
}

bool value_parse(const OptionSpec *spec, Value *value, Error *error)
{
    static bool (*const parsers[])(const OptionSpec *, Value *, Error *) = {
        [TYPE_FLAG] = parse_flag,
        [TYPE_TEXT] = parse_text,
        [TYPE_NUMBER] = parse_number,
        [TYPE_RANGE] = parse_range,
        [TYPE_LEVELS] = parse_levels,
        [TYPE_LENGTH] = parse_length,
        [TYPE_COLOR] = parse_color,
        [TYPE_DATE] = parse_date,
        [TYPE_CHOICE] = parse_choice,
        [TYPE_TURNS] = parse_turns,
        [TYPE_SIZE] = parse_size,
        [TYPE_PAPER] = parse_paper,
        [TYPE_LESSON] = parse_lesson,
        [TYPE_MASK] = parse_name_or_file,
        [TYPE_PICTURE] = parse_picture,
        [TYPE_BORDER] = parse_name_or_file,
        [TYPE_THEME] = parse_name_or_file,
        [TYPE_NAME_OR_FILE] = parse_name_or_file,
        [TYPE_OUTPUT_FILE] = parse_output_file,
    };
    return parsers[spec->type](spec, value, error);
}
