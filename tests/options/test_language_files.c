/* en.ini lists what the program says by itself, and every other language has all of it. */
#include <string.h>

#include "base/ini_file.h"
#include "base/language.h"
#include "options/catalogue.h"
#include "options/table.h"
#include "support/unit.h"

static const OptionId word_options[] = {
#define OPTION(...)
#define WORDS(id, ...) OPTION_##id,
#define TEXT WORDS
#include "options/table.def"
};

static GHashTable *create_lines(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static bool take_line(void *lines, const IniEntry *entry, G_GNUC_UNUSED Error *error)
{
    if (entry->key)
        g_hash_table_insert(lines, g_strconcat(entry->section, "/", entry->key, NULL),
                            g_strdup(entry->value));
    return true;
}

/* By "section/key". */
static GHashTable *read_language(const char *code)
{
    GHashTable *lines = create_lines();
    Error error;
    if (!ini_visit(catalogue_file("languages", code)->data, code, take_line, lines, &error))
        fail_msg("%s", error.message);
    return lines;
}

typedef struct {
    GHashTable *lines;
    const char *kind, *name;
} Source;

/* "{code}" alone needs no translation. */
static void add_words(GHashTable *lines, const char *section, const char *key, const char *words)
{
    if (words && !g_regex_match_simple("^(\\{\\w+\\})?$", words, 0, 0))
        g_hash_table_insert(lines, g_strconcat(section, "/", key, NULL), g_strdup(words));
}

static bool is_words(const char *key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(word_options); i++)
        if (strcmp(key, option_name(word_options[i])) == 0)
            return true;
    return false;
}

static char *chapter_key(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autoptr(GRegex) gaps = g_regex_new("[^a-z0-9]+", 0, 0, NULL);
    char *key = g_regex_replace_literal(gaps, lower, -1, 0, " ", 0, NULL);
    return g_strdelimit(g_strstrip(key), " ", '-');
}

static bool take_source_line(void *context, const IniEntry *entry, G_GNUC_UNUSED Error *error)
{
    const Source *source = context;
    g_autofree char *section = g_strjoin(" ", source->kind, source->name, NULL);
    g_autofree char *chapter = chapter_key(entry->section);
    g_autofree char *in_chapter = g_strjoin(".", chapter, entry->key, NULL);
    const bool is_in_chapter = *chapter && strcmp(source->kind, "book") == 0;
    if (is_in_chapter && (!entry->key || is_words(entry->key)))
        add_words(source->lines, section, in_chapter, entry->key ? entry->value : entry->section);
    else if (entry->key && is_words(entry->key))
        add_words(source->lines, section, entry->key, entry->value);
    else if (g_strcmp0(entry->key, "story") == 0)
        add_words(source->lines, section, entry->section, entry->value);
    return true;
}

static GHashTable *gather_built_in_words(void)
{
    static const char *const kinds[][2] = {
        {"sheets", "template"}, {"books", "book"}, {"themes", "theme"}};
    GHashTable *lines = create_lines();
    for (size_t i = 0; i < G_N_ELEMENTS(word_options); i++)
        add_words(lines, "words", option_name(word_options[i]),
                  option_table[word_options[i]].fallback);
    for (const Asset *asset = assets; asset->path; asset++) {
        g_auto(GStrv) parts = g_strsplit_set(asset->path, "/.", -1);
        for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
            if (g_str_has_suffix(asset->path, ".ini") && strcmp(parts[0], kinds[i][0]) == 0)
                assert_true(ini_visit(asset->data, asset->path, take_source_line,
                                      &(Source){lines, kinds[i][1], parts[1]}, &(Error){0}));
    }
    return lines;
}

static void english_lists_every_built_in_word(G_GNUC_UNUSED void **state)
{
    g_autoptr(GHashTable) sources = gather_built_in_words(), english = read_language("en");
    GHashTableIter iterator;
    void *path, *words;
    for (g_hash_table_iter_init(&iterator, sources);
         g_hash_table_iter_next(&iterator, &path, &words);)
        if (g_strcmp0(g_hash_table_lookup(english, path), words) != 0)
            fail_msg("en.ini should have %s = %s", (char *)path, (char *)words);
    for (g_hash_table_iter_init(&iterator, english);
         g_hash_table_iter_next(&iterator, &path, NULL);)
        if (!g_hash_table_contains(sources, path) &&
            !g_regex_match_simple("^(game|pictures|)/|\\.(arrows|hamster)$", path, 0, 0))
            fail_msg("nothing prints en.ini's %s", (char *)path);
}

static void check_game_script(const Asset *script, GList *english)
{
    g_autoptr(GRegex) calls = g_regex_new("translate\\(\\s*'([^']+)'", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(calls, script->data, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *words = g_match_info_fetch(match, 1);
        if (!g_list_find_custom(english, words, (GCompareFunc)strcmp))
            fail_msg("en.ini's [game] lacks \"%s\", from %s", words, script->path);
    }
}

static void take_game_words(void *list, const char *english, G_GNUC_UNUSED const char *words)
{
    *(GList **)list = g_list_prepend(*(GList **)list, (char *)english);
}

static void english_lists_the_games_words(G_GNUC_UNUSED void **state)
{
    g_autoptr(GList) english = NULL;
    language_visit(NULL, "game", take_game_words, &english);
    for (const Asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, "web/"))
            check_game_script(asset, english);
}

/* Whether `other` has each plain placeholder of `words`. Nouns have slots only in English. */
static bool has_placeholders_of(const char *other, const char *words, bool skips_nouns)
{
    for (const char *at = words; (at = strchr(at, '{')); at++) {
        g_autofree char *placeholder = g_strndup(at, strcspn(at, "}:") + 1);
        const bool is_noun = strstr("{start}{finish}", placeholder);
        if (g_str_has_suffix(placeholder, "}") && !(is_noun && skips_nouns) &&
            (is_noun || !strstr(other, placeholder)))
            return false;
    }
    return true;
}

static size_t count_bars(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '|';
    return count;
}

static bool has_every_plural(const char *words, const char *rules)
{
    for (const char *at = words; (at = strstr(at, "{count:")); at++)
        if (count_bars(at, strcspn(at, "}")) != count_bars(rules, strlen(rules)) + 1)
            return false;
    return true;
}

static void every_language_has_every_key(G_GNUC_UNUSED void **state)
{
    g_autoptr(GHashTable) english = read_language("en");
    for (size_t i = 1; language_code_at(i); i++) {
        const char *code = language_code_at(i);
        g_autoptr(GHashTable) lines = read_language(code);
        GHashTableIter iterator;
        void *path, *source;
        for (g_hash_table_iter_init(&iterator, english);
             g_hash_table_iter_next(&iterator, &path, &source);) {
            const char *words = g_hash_table_lookup(lines, path);
            if (!words || (!*words && *(char *)path != '/'))
                fail_msg("%s.ini lacks %s", code, (char *)path);
            else if (!has_placeholders_of(words, source, true) ||
                     !has_placeholders_of(source, words, false) ||
                     !has_every_plural(words, g_hash_table_lookup(lines, "/plurals")))
                fail_msg("%s.ini has other placeholders in %s", code, (char *)path);
        }
        assert_int_equal(g_hash_table_size(lines), g_hash_table_size(english));
        assert_string_equal(language_code(language_built_in(i)), code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_lists_every_built_in_word),
        cmocka_unit_test(english_lists_the_games_words),
        cmocka_unit_test(every_language_has_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
