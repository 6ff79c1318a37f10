#include "input/lesson_text.h"

#include <string.h>

#include "base/names.h"
#include "input/graphemes.h"
#include "input/lesson_words.h"
#include "lesson/letters.h"

enum { MOST_SPELLED = 100, TOO_LARGE = (1 << LESSON_NUMBER_BITS) - 1 };

const char *lesson_name(size_t index)
{
    const LessonKind *kind = lesson_kind(index + 1);
    return kind && kind->takes != TAKES_FILE ? kind->name : NULL;
}

/* What is before the colon, or the space that is as often typed. */
static char *head_of(const char *text)
{
    return g_strndup(text, strcspn(text, ": "));
}

bool lesson_is_named(const char *text)
{
    g_autofree char *head = head_of(text);
    const bool is_known = names_index(lesson_name, head) >= 0;
    if (strpbrk(text, "./")) /* as in "times tables.csv" */
        return is_known && text[strlen(head)] == ':';
    return is_known || !*text || name_equal(text, "none") || strchr(text, ':');
}

static uint32_t read_number(const char *text, uint32_t most)
{
    g_autofree char *digits = g_strstrip(g_strdup(text));
    guint64 number;
    return g_ascii_string_to_unsigned(digits, 10, 0, most, &number, NULL) ? number : most;
}

static uint32_t read_range(const char *text)
{
    const uint32_t most = (1 << RANGE_BITS) - 1;
    g_auto(GStrv) ends = g_regex_split_simple("[-–]", text, 0, 0);
    const guint count = g_strv_length(ends);
    return count == 1 || count == 2
               ? read_number(ends[0], most) << RANGE_BITS | read_number(ends[count - 1], most)
               : 0;
}

/* Returns how many there are. Spaces take no cell. */
static uint32_t gather_graphemes(WordGatherer *gatherer, const char *text)
{
    g_auto(GStrv) graphemes = graphemes_split(text);
    gatherer_begin_list(gatherer);
    for (char **grapheme = graphemes; *grapheme; grapheme++)
        if (g_unichar_isgraph(g_utf8_get_char(*grapheme)))
            gatherer_add(gatherer, *grapheme);
    return gatherer->terms->len;
}

/* Letters that the text lacks, from beside its own in Unicode, so in the same script and case. */
static void gather_others(WordGatherer *gatherer, const char *text)
{
    const uint32_t own = gatherer->terms->len;
    gatherer_begin_list(gatherer);
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);
        for (gunichar near = letter - 1; near <= letter + 2 && g_unichar_isalnum(letter); near++) {
            char other[8] = "";
            g_unichar_to_utf8(near, other);
            const uint32_t known = g_hash_table_size(gatherer->ids);
            if (g_unichar_type(near) == g_unichar_type(letter) &&
                g_unichar_get_script(near) == g_unichar_get_script(letter) &&
                gatherer_id(gatherer, other) > known)
                gatherer_add(gatherer, other);
        }
    }
    if (gatherer->terms->len == own)
        gatherer_add(gatherer, "--"); /* which no one letter can be */
}

static bool read_spelling(const char *text, Lesson *lesson, Error *error)
{
    g_autoptr(WordGatherer) gatherer = gatherer_create();
    const uint32_t count = gather_graphemes(gatherer, text);
    if (count == 0 || count > MOST_SPELLED)
        return error_request(error, "spell takes from 1 to %d letters, as in spell:because",
                             MOST_SPELLED);
    gather_others(gatherer, text);
    gatherer_finish(gatherer, text, lesson);
    return true;
}

static bool read_argument(const char *text, Lesson *lesson, Error *error)
{
    switch (lesson->kind->takes) {
    case TAKES_TEXT:
        return read_spelling(text, lesson, error);
    case TAKES_ALPHABET: {
        const int alphabet =
            *text ? names_find(lesson_alphabet_name, "alphabet", text, error) : ALPHABET_OPEN;
        lesson->number = alphabet;
        return alphabet >= 0;
    }
    case TAKES_LETTER:
        lesson->number = g_utf8_strlen(text, -1) == 1 ? g_utf8_get_char(text) : 0;
        break;
    case TAKES_RANGE:
        lesson->number = read_range(text);
        break;
    case TAKES_NUMBER:
        lesson->number = read_number(text, TOO_LARGE);
        break;
    default:
        lesson->number = *text != '\0';
    }
    return lesson_check(lesson, error);
}

bool lesson_parse(const char *text, Lesson *lesson, Error *error)
{
    *lesson = (Lesson){.kind = NULL};
    if (!*text || name_equal(text, "none"))
        return true;
    g_autofree char *head = head_of(text);
    const int index = names_find(lesson_name, "lesson", head, error);
    if (index < 0)
        return false;
    lesson->kind = lesson_kind(index + 1);
    text += strlen(head);
    g_autofree char *argument = g_utf8_normalize(text + strspn(text, ": "), -1, G_NORMALIZE_NFC);
    return argument ? read_argument(argument, lesson, error)
                    : error_request(error, "the lesson is not in UTF-8; type it again");
}
