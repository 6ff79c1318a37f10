#include "input/roster_words.h"

#include <string.h>

#include "base/assets.h"

static const char *const keys[MEANING_COUNT] = {
    [HEADING_NONE] = "",
    [HEADING_PUPIL] = "pupil",
    [HEADING_NAME] = "name",
    [HEADING_FIRST] = "first",
    [HEADING_PREFERRED] = "preferred",
    [HEADING_NICKNAME] = "nickname",
    [HEADING_LAST] = "last",
    [HEADING_SECOND_LAST] = "second-last",
    [HEADING_PREFERRED_LAST] = "preferred-last",
    [HEADING_PARTICLE] = "particle",
    [HEADING_LEVEL] = "level",
    [HEADING_GROUP] = "group",
    [HEADING_ID] = "id",
    [HEADING_LOG] = "log",
    [HEADING_ROLE] = "role",
    [HEADING_STATUS] = "status",
    [HEADING_STATUS_CODE] = "status-code",
    [HEADING_ACTIVE] = "active",
    [HEADING_LEAVING] = "leaving",
    [HEADING_OTHER] = "other",
    [WORD_WHOSE] = "whose",
    [WORD_LEGAL] = "legal",
    [WORD_FILLER] = "filler",
    [WORD_MAZE] = "maze",
    [WORD_THING] = "thing",
    [WORD_FAMILY_FIRST] = "family-first",
    [WORD_RELEASED] = "released",
    [WORD_RELEASED_WHOSE] = "released-whose",
    [WORD_ALSO_NAME] = "also-name",
    [WORD_PUPIL_ROLE] = "pupil-role",
    [WORD_ADULT_ROLE] = "adult-role",
    [WORD_GONE] = "gone",
    [WORD_NO] = "no",
    [WORD_VALUE] = "value",
    [WORD_TEST] = "test",
    [WORD_TITLE] = "title",
    [WORD_TOTAL] = "total",
    [WORD_REPORT] = "report",
    [WORD_GREETING] = "greeting",
    [WORD_HONORIFIC] = "honorific",
    [WORD_COLLECTIVE] = "collective",
    [WORD_COLLECTIVE_ENDING] = "collective-ending",
};

/* Capitals lose the difference of Turkish's two i's and Greek's two s's. */
static gunichar fold_letter(gunichar c)
{
    return c == 0x131 ? 'i' : c == 0x3c2 ? 0x3c3 : g_unichar_tolower(c);
}

char *words_fold(const char *text, const char *gap)
{
    g_autofree char *valid = g_str_is_ascii(text) ? NULL : g_utf8_make_valid(text, -1);
    g_autofree char *apart = valid ? g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD) : NULL;
    GString *folded = g_string_new(NULL);
    for (const char *at = apart ? apart : text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        /* In Indian and Thai scripts the marks are the vowels. */
        if (g_unichar_isalnum(c) || (g_unichar_ismark(c) && c >= 0x900 && c < 0xf00))
            g_string_append_unichar(folded, fold_letter(c));
        else if (!g_unichar_ismark(c) && !g_str_has_suffix(folded->str, gap))
            g_string_append(folded, gap);
    }
    return g_string_free(folded, false);
}

GStrv words_split(const char *text)
{
    g_autofree char *folded = words_fold(text, " ");
    return g_strsplit(g_strstrip(folded), " ", -1);
}

/* A line such as "first = first name, forename". */
static void learn_line(GHashTable *words, const char *line)
{
    g_auto(GStrv) parts = g_strsplit_set(line, "=,", -1);
    Meaning meaning = HEADING_PUPIL;
    g_strstrip(parts[0]);
    while (meaning < MEANING_COUNT && strcmp(keys[meaning], parts[0]) != 0)
        meaning++;
    g_return_if_fail(meaning < MEANING_COUNT);
    for (char **phrase = parts + 1; *phrase; phrase++) {
        g_autofree char *folded = words_fold(*phrase, "");
        Meanings *meanings = g_hash_table_lookup(words, folded);
        if (!meanings) {
            meanings = g_new0(Meanings, 1);
            g_hash_table_insert(words, g_steal_pointer(&folded), meanings);
        }
        *meanings |= MEANS(meaning);
    }
}

static void *learn_words(void *unused G_GNUC_UNUSED)
{
    GHashTable *words = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Asset *asset = assets; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, "rosters/"))
            continue;
        g_auto(GStrv) lines = g_strsplit(asset->data, "\n", -1);
        for (char **line = lines; *line; line++)
            if (**line && **line != '#')
                learn_line(words, *line);
    }
    return words;
}

Meanings folded_meanings(const char *folded)
{
    static GOnce once = G_ONCE_INIT;
    const Meanings *meanings = g_hash_table_lookup(g_once(&once, learn_words, NULL), folded);
    return meanings ? *meanings : 0;
}

Meanings text_meanings(const char *text)
{
    g_autofree char *folded = words_fold(text, "");
    return folded_meanings(folded);
}

bool has_letter(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return true;
    return false;
}
