#include "input/roster_names.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_headings.h"

/* Whether `whole` is `part` with more words before or after it. */
static bool extends(const char *whole, const char *part)
{
    const size_t size = strlen(part), more = strlen(whole) - size;
    return strlen(whole) > size && ((g_str_has_prefix(whole, part) && whole[size] == ' ') ||
                                    (g_str_has_suffix(whole, part) && whole[more - 1] == ' '));
}

/* Beside "First name", a column "Name" may hold the last name or the whole of it. */
static const char *whole_beside_part(const Spreadsheet *sheet, const Columns *columns,
                                     const Row *row)
{
    const Field *name = &columns->fields[FIELD_NAME];
    for (size_t i = 0; columns->header && name->count == 2 && i < 2; i++) {
        const char *text = spreadsheet_cell(sheet, row, name->columns[i]);
        if (extends(text, spreadsheet_cell(sheet, row, name->columns[1 - i])) &&
            heading_of(spreadsheet_cell(sheet, columns->header, name->columns[i])) == HEADING_NAME)
            return text;
    }
    return NULL;
}

const char *name_on_record(Spreadsheet *sheet, const Columns *columns, const Row *row)
{
    const char *whole = whole_beside_part(sheet, columns, row);
    return whole ? whole : field_value(sheet, row, &columns->fields[FIELD_NAME]);
}

static GUnicodeScript script_of(const char *text)
{
    return g_unichar_get_script(g_utf8_get_char(text));
}

static bool is_east_asian(const char *text)
{
    const GUnicodeScript script = script_of(text);
    return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL ||
           script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA;
}

static bool is_in_capitals(const char *word)
{
    g_autofree char *upper = g_utf8_strup(word, -1), *lower = g_utf8_strdown(word, -1);
    return strcmp(word, upper) == 0 && strcmp(word, lower) != 0;
}

/* Where the given name is within a whole name, in bytes. */
typedef struct {
    size_t start, size;
} Span;

static Span word_at(const char *name, const char *word)
{
    return (Span){word - name, strcspn(word, " ,")};
}

/* Passes over the "MOSS" of "MOSS Ada", and the "J." of "J. Ada Moss". */
static Span first_plain_word(const char *name)
{
    for (const char *at = name; *at; at += strspn(at, " ,")) {
        const Span span = word_at(name, at);
        g_autofree char *word = g_strndup(at, span.size);
        at += span.size;
        if (!is_in_capitals(word) && (*at || name[strcspn(name, " .")] != '.'))
            return span;
    }
    return word_at(name, name);
}

static Span find_given(const char *name, bool family_first)
{
    const char *comma = strchr(name, ','), *space = strchr(name, ' ');
    const char *after = comma ? comma + 1 + (comma[1] == ' ') : "";
    if (*after && !g_regex_match_simple("^(Jn?r|Sn?r|II|III|IV)\\.?$", after, 0, 0))
        return word_at(name, after);
    if (space && (family_first || is_east_asian(name))) /* in Russian a patronymic follows */
        return word_at(
            name, 1 + (script_of(name) == G_UNICODE_SCRIPT_CYRILLIC ? space : strrchr(name, ' ')));
    /* Nothing shows where a Chinese or Japanese family name ends, but a Korean one is a syllable.
     */
    if (script_of(name) == G_UNICODE_SCRIPT_HANGUL && g_utf8_strlen(name, -1) == 3)
        return word_at(name, g_utf8_next_char(name));
    return first_plain_word(name);
}

static const char *given_within(Spreadsheet *sheet, const char *name, bool family_first)
{
    const Span span = find_given(name, family_first);
    g_autofree char *given = g_strndup(name + span.start, span.size);
    return *given ? spreadsheet_keep(sheet, given) : name;
}

/* "" for what stands for an empty cell, such as "-" or "n/a". */
static const char *read_preferred(Spreadsheet *sheet, const Row *row, const Field *field)
{
    const char *text = field->count == 1 ? field_text(sheet, row, field) : "";
    return has_letter(text) && !text_means(text, WORD_NO) && !spreadsheet_is_error(text) ? text
                                                                                         : "";
}

/* Systems that demand both halves of a name hold "_" or "." for one that is missing. */
static const char *unless_blank(const char *part)
{
    return has_letter(part) || strpbrk(part, DIGITS) ? part : "";
}

/* Without what pasting brings along: a box to tick, or the address of "Ada <ada@example.org>". */
static const char *bare_name(Spreadsheet *sheet, const char *name)
{
    if (*name && g_utf8_strchr("☐☑□■▪○●◦‣➢✓✔\uf0a7\uf0b7", -1, g_utf8_get_char(name)))
        name = has_letter(name) ? g_utf8_next_char(name) : name;
    const char *address = g_strrstr(name, " <");
    g_autofree char *bare =
        address && strchr(address, '@') ? g_strndup(name, address - name) : g_strdup(name);
    return spreadsheet_keep(sheet, bare);
}

static bool share_a_word(const char *a, const char *b)
{
    g_auto(GStrv) words = words_split(a), others = words_split(b);
    for (char **word = words; *word; word++)
        if (g_strv_contains((const char *const *)others, *word))
            return true;
    return false;
}

/* The preferred name takes the place of the given one, unless it is a whole name itself. */
static Names from_whole(Spreadsheet *sheet, const char *name, const char *first,
                        const char *preferred, bool family_first)
{
    if (!*preferred)
        return (Names){name, *first ? first : given_within(sheet, name, family_first)};
    const Span given = find_given(name, family_first);
    g_autofree char *before = g_strndup(name, given.start);
    const char *after = name + given.start + given.size;
    const char *family = *before ? before : strrchr(after, ' ');
    if (family && strchr(preferred, ' ') && share_a_word(preferred, family))
        return (Names){preferred, given_within(sheet, preferred, false)};
    if (share_a_word(preferred, after)) /* a middle name */
        return (Names){name, preferred};
    g_autofree char *printed = g_strconcat(before, preferred, after, NULL);
    return (Names){spreadsheet_keep(sheet, printed), preferred};
}

static Names from_parts(Spreadsheet *sheet, const NameParts *parts, const Row *row,
                        const char *first, const char *preferred)
{
    const char *last = read_preferred(sheet, row, &parts->preferred_last);
    last = *last ? last : unless_blank(field_text(sheet, row, &parts->last));
    if (*last &&
        (extends(preferred, last) || (strchr(preferred, ',') && share_a_word(preferred, last))))
        return (Names){preferred, given_within(sheet, preferred, false)};
    const char *given = *preferred ? preferred : first;
    const bool turned = parts->family_first || (is_east_asian(last) && is_east_asian(given));
    g_autofree char *printed =
        g_strjoin(" ", turned ? last : given, field_text(sheet, row, &parts->particle),
                  turned ? given : last, NULL);
    return (Names){spreadsheet_keep(sheet, printed), *given ? given : last};
}

Names names_read(Spreadsheet *sheet, const Columns *columns, const Row *row, const char *record)
{
    const NameParts *parts = &columns->parts;
    const char *preferred = read_preferred(sheet, row, &parts->preferred);
    const char *first = parts->first.count == 1 ? field_text(sheet, row, &parts->first) : "";
    first = spreadsheet_is_error(first) ? "" : unless_blank(first);
    const bool is_whole = whole_beside_part(sheet, columns, row);
    if (parts->last.count > 0 && !is_whole)
        return from_parts(sheet, parts, row, first, preferred);
    const bool first_is_whole = is_whole && strcmp(first, record) == 0;
    return from_whole(sheet, bare_name(sheet, record), first_is_whole ? "" : first, preferred,
                      parts->family_first);
}
