#include "input/roster_cells.h"

#include <string.h>

static const Meanings remark_word = MEANS(WORD_TITLE) | MEANS(WORD_TOTAL) | MEANS(WORD_REPORT);

int title_signs(const char *text)
{
    g_auto(GStrv) words = words_split(text);
    int signs = 0;
    for (char **word = words; *word; word++)
        signs += (folded_meanings(*word) & MEANS(WORD_TITLE)) != 0;
    if (signs > 0 && strpbrk(text, DIGITS))
        signs++;
    return signs + (strchr(text, ':') != NULL);
}

/* "28", "4B", "5-a", "3年2組". */
static bool is_class_code(const char *text)
{
    return g_unichar_isdigit(g_utf8_get_char(text)) &&
           g_regex_match_simple(
               "^(\\p{Nd}++[-./º°]? ?(\\p{L}|\\p{Lu}{2}|학년)? ?){1,2}\\p{Lo}{0,4}$", text, 0, 0) &&
           (!list_mark_size(text) || g_utf8_strlen(text + list_mark_size(text), -1) == 1);
}

static bool has_year(const char *text)
{
    return strstr(text, "20") &&
           g_regex_match_simple("\\pL ?20[2-9]\\d\\b(?!.*\\pL)", text, 0, 0) &&
           !strchr(text, '@') && strchr(text, ' ');
}

/* As in "Teacher: Cy Fox". */
static bool is_captioned(const char *text)
{
    g_autofree char *caption = g_strndup(text, strcspn(text, ":"));
    return strchr(text, ':') && (text_meanings(caption) & (remark_word | MEANS(WORD_ADULT_ROLE)));
}

bool is_label(const char *text)
{
    if (is_class_code(text) || has_year(text))
        return true;
    g_auto(GStrv) words = words_split(text + list_mark_size(text));
    bool has_sign = false;
    for (char **word = words; *word; word++) {
        const bool has_number = strpbrk(*word, DIGITS);
        g_autofree char *stem = g_strndup(*word, strcspn(*word, DIGITS));
        const Meanings meanings = folded_meanings(stem);
        if (!(meanings & remark_word) && g_utf8_strlen(stem, -1) > 1)
            return false;
        has_sign |= (meanings & MEANS(WORD_TITLE)) || (has_number && has_letter(*word));
    }
    return has_sign && !text_means(text, WORD_ALSO_NAME);
}

bool is_remark(const char *text, unsigned fewest_words)
{
    if (g_str_has_suffix(text, ":") || (text[0] == '#' && has_letter(text)) ||
        is_class_code(text) || is_captioned(text))
        return true;
    g_auto(GStrv) words = words_split(text);
    unsigned known = 0, numbers = 0;
    bool has_total = false;
    for (char **word = words; *word; word++) {
        const Meanings meanings = folded_meanings(*word);
        has_total |= (meanings & MEANS(WORD_TOTAL)) != 0;
        if (strpbrk(*word, DIGITS))
            numbers++;
        else if (meanings & remark_word)
            known++;
        else
            return has_total && strchr(text, ':');
    }
    return has_total || (known > 0 && known + numbers >= fewest_words);
}

static bool has_collective_ending(const char *word)
{
    for (const char *end = g_utf8_next_char(word); *end; end = g_utf8_next_char(end))
        if (folded_meanings(end) & MEANS(WORD_COLLECTIVE_ENDING))
            return true;
    return false;
}

bool is_group_name(const char *text)
{
    g_auto(GStrv) words = words_split(text);
    if (!words[0] || strpbrk(text, "(@"))
        return false;
    const char *last = words[g_strv_length(words) - 1], *number = strpbrk(text, DIGITS);
    return (folded_meanings(words[0]) & (MEANS(WORD_COLLECTIVE) | MEANS(WORD_HONORIFIC))) ||
           (folded_meanings(last) & MEANS(WORD_COLLECTIVE)) || has_collective_ending(last) ||
           (number && strpbrk(number + 1, DIGITS));
}

/* The small words of a name, such as "de la" and "van der", are short. */
bool is_sentence(const char *text)
{
    enum { MOST_WORDS = 7, LONGEST_PARTICLE = 3 };
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    const size_t count = g_strv_length(words);
    size_t small = 0, plain = 0;
    for (size_t i = 0; i < count && *words[i] != '('; i++) {
        const bool is_small = g_unichar_islower(g_utf8_get_char(words[i]));
        small += is_small;
        plain += is_small && g_utf8_strlen(words[i], -1) > LONGEST_PARTICLE;
    }
    if (count > MOST_WORDS || strstr(text, "。") || strstr(text, "！") || strstr(text, "？"))
        return true;
    if (count < 3)
        return false;
    const bool has_stop = strchr(".!?", text[strlen(text) - 1]) && strlen(words[count - 1]) > 3;
    const bool has_case = g_unichar_isupper(g_utf8_get_char(text));
    return has_stop ? small > 0 || !has_case : has_case && count > 4 && plain > 2;
}

bool is_greeting(const char *text)
{
    g_auto(GStrv) words = words_split(text);
    return words[0] && (folded_meanings(words[0]) & MEANS(WORD_GREETING));
}

bool is_role(const char *text)
{
    return text_meanings(text) & (MEANS(WORD_PUPIL_ROLE) | MEANS(WORD_ADULT_ROLE));
}

bool is_stock_value(const char *text)
{
    return text_meanings(text) & (MEANS(WORD_PUPIL_ROLE) | MEANS(WORD_ADULT_ROLE) |
                                  MEANS(WORD_GONE) | MEANS(WORD_NO) | MEANS(WORD_VALUE));
}

/* Some systems write a missing date as 00/00/0000. */
bool says_no(const char *text)
{
    return (!has_letter(text) && !strpbrk(text, "123456789")) || text_means(text, WORD_NO);
}

bool could_be_name(const char *text)
{
    const bool is_initial = g_utf8_strlen(text, -1) == 1 && g_utf8_get_char(text) < 0x2e80;
    return has_letter(text) && !is_initial && !strpbrk(text, DIGITS "@_:") &&
           !is_stock_value(text) && !is_sentence(text);
}

bool is_full_name(const char *text)
{
    const char *space = strrchr(text, ' ');
    return space && !g_unichar_islower(g_utf8_get_char(space + 1));
}

bool could_be_level(const char *text)
{
    enum { HIGHEST_LEVEL = 13 };
    g_autofree char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    char *end;
    const double number = g_ascii_strtod(g_strdelimit(narrow, ",", '.'), &end);
    return !*end && number >= 1 && number <= HIGHEST_LEVEL;
}

size_t list_mark_size(const char *text)
{
    static const char *const bullets[] = {"-", "*", "•", "·", "–"};
    const size_t digits = strspn(text, DIGITS);
    const char *end = text + digits;
    if (digits > 0 && (*end == '.' || *end == ')') && !g_ascii_isdigit(end[1]))
        return digits + 1 + (end[1] == ' ');
    end += digits > 0 && *end == ' ';
    for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++) {
        const size_t size = strlen(bullets[i]);
        if (g_str_has_prefix(end, bullets[i]) && (end[size] == ' ' || !end[size]))
            return end - text + size + (end[size] == ' ');
    }
    return 0;
}

static bool is_number_or_dash(const char *word)
{
    return !word[strspn(word, DIGITS ".,:=%()-")] || strcmp(word, "–") == 0;
}

char *without_numbers(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t first = 0, end = g_strv_length(words);
    if (!has_letter(text) || !strpbrk(text, DIGITS))
        return g_strdup(text);
    while (first + 1 < end && is_number_or_dash(words[first]))
        first++;
    while (first + 1 < end && is_number_or_dash(words[end - 1]))
        g_clear_pointer(&words[--end], g_free);
    char *name = g_strjoinv(" ", words + first);
    if (g_str_has_suffix(name, ":"))
        name[strlen(name) - 1] = '\0';
    return name;
}

Tally tally_column(const Spreadsheet *sheet, size_t first_row, uint32_t column,
                   bool (*test)(const char *text))
{
    Tally tally = {0};
    for (size_t i = first_row; i < MIN(sheet->rows->len, first_row + HEADER_REACH); i++) {
        const char *text = spreadsheet_cell(sheet, spreadsheet_row(sheet, i), column);
        tally.filled += *text != '\0';
        tally.passed += *text && test(text);
    }
    return tally;
}

bool column_varies(const Spreadsheet *sheet, size_t first_row, uint32_t column)
{
    g_autoptr(GHashTable) texts = g_hash_table_new(g_str_hash, g_str_equal);
    Tally fresh = {0};
    for (size_t i = first_row; i < MIN(sheet->rows->len, first_row + HEADER_REACH); i++) {
        const char *text = spreadsheet_cell(sheet, spreadsheet_row(sheet, i), column);
        fresh.filled += *text != '\0';
        fresh.passed += *text && g_hash_table_add(texts, (char *)text);
    }
    return tally_is_most(fresh);
}
