#include "input/secret_text.h"

#include "grid/block_letter.h"
#include "grid/sketch_words.h"
#include "input/graphemes.h"

enum { MOST_HIDDEN = 120, MOST_GRAPHEMES = 2 * MOST_HIDDEN, MOST_FROM_A_FONT = 16 };

/* Composed, and with one plain space between words. */
static char *tidy(const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *text = g_string_new(NULL);
    for (const char *c = composed; *c; c = g_utf8_next_char(c)) {
        if (!g_unichar_isspace(g_utf8_get_char(c)))
            g_string_append_unichar(text, g_utf8_get_char(c));
        else if (text->len > 0 && text->str[text->len - 1] != ' ')
            g_string_append_c(text, ' ');
    }
    return g_strchomp(g_string_free(text, FALSE));
}

/* Letters, digits and emoji are found in the maze. Punctuation is printed among the blanks. */
static bool is_hidden(gunichar first)
{
    const GUnicodeType type = g_unichar_type(first);
    return type == G_UNICODE_OTHER_SYMBOL || type == G_UNICODE_UNASSIGNED ||
           g_unichar_isalnum(first);
}

static GArray *split(const char *text, GStringChunk *strings)
{
    g_auto(GStrv) letters = graphemes_split(text);
    GArray *graphemes = g_array_new(FALSE, FALSE, sizeof(Grapheme));
    for (char **letter = letters; *letter; letter++) {
        const Grapheme grapheme = {g_string_chunk_insert(strings, *letter),
                                   is_hidden(g_utf8_get_char(*letter))};
        g_array_append_val(graphemes, grapheme);
    }
    return graphemes;
}

bool secret_read_message(const char *typed, GStringChunk *strings, GPtrArray *blocks,
                         Secret *secret, Error *error)
{
    g_autofree char *text = tidy(typed);
    GArray *split_up = split(text, strings);
    const uint32_t count = split_up->len;
    Grapheme *graphemes = (Grapheme *)g_array_free(split_up, FALSE);
    g_ptr_array_add(blocks, graphemes);
    *secret = (Secret){SECRET_MESSAGE, count, graphemes, NULL, NULL};
    const uint32_t hidden = secret_count_hidden(secret);
    if (hidden == 0)
        return error_request(error, "the message has no letters; give some, as in --message Hello");
    return (hidden <= MOST_HIDDEN && count <= MOST_GRAPHEMES) ||
           error_request(error,
                         "a message holds up to %d letters, and %d with its spaces and signs; "
                         "shorten it",
                         MOST_HIDDEN, MOST_GRAPHEMES);
}

/* A Latin letter with accents that the alphabet lacks, as in Vietnamese, goes without them. */
static gunichar settable(gunichar letter)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    g_unichar_fully_decompose(letter, FALSE, parts, G_N_ELEMENTS(parts));
    return !block_letter(letter).body && parts[0] <= 'Z' ? parts[0] : letter;
}

/* Letter by letter, since the rules for a whole string hang on the locale. */
static char *capitals_of(const char *text)
{
    GString *capitals = g_string_new(NULL);
    for (const char *c = text; *c; c = g_utf8_next_char(c))
        g_string_append_unichar(capitals, settable(g_unichar_toupper(g_utf8_get_char(c))));
    return g_string_free(capitals, FALSE);
}

bool secret_read_words(const char *typed, GStringChunk *strings, MaskShelf *shelf, Secret *secret,
                       Error *error)
{
    g_autofree char *tidied = tidy(typed);
    g_autofree char *text = capitals_of(tidied);
    if (!*text)
        return error_request(error, "there are no letters; give some, as in --reveal Emma");
    *secret = (Secret){SECRET_WORDS, .text = g_string_chunk_insert(strings, text)};
    if (sketch_words_can_set(text))
        return true;
    if (g_utf8_strlen(text, -1) > MOST_FROM_A_FONT)
        return error_request(error,
                             "a route can show up to %d Latin, Greek or Cyrillic letters, or %d "
                             "others; use fewer, or --message",
                             SKETCH_MOST_LETTERS, MOST_FROM_A_FONT);
    secret->picture = mask_shelf_spell(shelf, text, error);
    return secret->picture;
}
