#include "base/grammar.h"

#include <string.h>

/* "1" is that number, "2-4" a range, and "*2-4" any number whose last two digits are in it. */
static bool is_among(unsigned number, const char *ranges)
{
    g_auto(GStrv) words = g_strsplit(ranges, " ", -1);
    for (char **word = words; *word; word++) {
        const bool repeats = **word == '*';
        char *end;
        const guint64 from = g_ascii_strtoull(*word + repeats, &end, 10);
        const guint64 to = *end == '-' ? g_ascii_strtoull(end + 1, NULL, 10) : from;
        const unsigned tried = repeats ? number % 100 : number;
        if (**word && from <= tried && tried <= to)
            return true;
    }
    return false;
}

void grammar_append_plural(const Language *language, GString *text, const char *forms,
                           unsigned number)
{
    g_auto(GStrv) rules = g_strsplit(language_words(language, "", "plurals", "1"), "|", -1);
    for (char **rule = rules; *rule && !is_among(number, *rule) && strchr(forms, '|'); rule++)
        forms = strchr(forms, '|') + 1;
    g_string_append_len(text, forms, (gssize)strcspn(forms, "|"));
}

/* Where the text's last word starts, if a single space follows it; else its end. */
static size_t last_word(const GString *text)
{
    size_t start = text->len;
    if (start > 0 && text->str[start - 1] == ' ')
        for (start--; start > 0 && text->str[start - 1] != ' ';)
            start--;
    return start;
}

/* A rule is "de le > du". An article ends at a space, unless it ends in an apostrophe. */
static bool contract(GString *text, size_t start, char *rule)
{
    char *arrow = strchr(rule, '>');
    if (!arrow)
        return false;
    *arrow = '\0';
    const char *apart = g_strstrip(rule), *merged = g_strstrip(arrow + 1);
    const gunichar first = g_utf8_get_char(text->str + start);
    const char *rest = g_utf8_next_char(text->str + start);
    if (!*apart || !*merged || g_unichar_tolower(first) != g_utf8_get_char(apart) ||
        !g_str_has_prefix(rest, g_utf8_next_char(apart)))
        return false;
    rest += strlen(g_utf8_next_char(apart));
    if (*rest != ' ' && !g_str_has_suffix(apart, "’"))
        return false;

    const gunichar initial = g_utf8_get_char(merged);
    g_string_erase(text, (gssize)start, rest - text->str - (gssize)start);
    g_string_insert(text, (gssize)start, g_utf8_next_char(merged));
    g_string_insert_unichar(text, (gssize)start,
                            g_unichar_isupper(first) ? g_unichar_toupper(initial) : initial);
    return true;
}

void grammar_append_noun(const Language *language, GString *text, const char *noun)
{
    const size_t start = last_word(text);
    const bool follows_word = start < text->len;
    g_string_append(text, noun);
    g_auto(GStrv) rules = g_strsplit(language_words(language, "", "contractions", ""), ",", -1);
    for (char **rule = rules; follows_word && *rule; rule++)
        if (contract(text, start, *rule))
            return;
}

void grammar_append_foreign(const Language *language, GString *text, const char *foreign)
{
    enum { FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };
    const bool isolates = *foreign && language_is_right_to_left(language);
    if (isolates)
        g_string_append_unichar(text, FIRST_STRONG_ISOLATE);
    g_string_append(text, foreign);
    if (isolates)
        g_string_append_unichar(text, POP_ISOLATE);
}

void grammar_append_fraction(const Language *language, GString *text, const char *number)
{
    for (; *number; number++) {
        if (*number == '.')
            g_string_append(text, language_words(language, "", "decimal-sign", "."));
        else
            g_string_append_c(text, *number);
    }
}
