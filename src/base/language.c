#include "base/language.h"

#include <string.h>

#include "base/assets.h"
#include "base/ini_file.h"
#include "base/names.h"

enum { LANGUAGE_VERSION = 1, ENGLISH = 0, LONGEST_KEY = 200 };
enum { ENTRY_BYTES = 128 }; /* that a table of words spends on each, beside its text */

struct Language {
    GHashTable *words;    /* by "section/key" */
    const Language *base; /* has what a user's file leaves out, or NULL */
    const char *code;
    size_t weight;
};

static const char *const built_in[][3] = {
    {"en", "English", "English"},  {"es", "Spanish", "Español"},  {"fr", "French", "Français"},
    {"de", "German", "Deutsch"},   {"it", "Italian", "Italiano"}, {"pt", "Portuguese", "Português"},
    {"nl", "Dutch", "Nederlands"}, {"pl", "Polish", "Polski"},    {"ru", "Russian", "Русский"},
    {"ja", "Japanese", "日本語"},  {"zh", "Chinese", "中文"},     {"ar", "Arabic", "العربية"},
};

enum { BUILT_IN_COUNT = G_N_ELEMENTS(built_in) };

const char *language_code_at(size_t index)
{
    return index < BUILT_IN_COUNT ? built_in[index][0] : NULL;
}

static bool is_name(const char *typed, const char *name)
{
    g_autofree char *a = g_utf8_casefold(typed, -1), *b = g_utf8_casefold(name, -1);
    return strcmp(a, b) == 0;
}

int language_index(const char *typed)
{
    /* The end of a locale's name is an encoding, where a file's might be "ini". */
    const bool has_region = g_regex_match_simple(
        "^[a-z]{2}([-_][a-z0-9]{2,4})*(\\.(utf|iso|euc|gb|koi|cp|big|sjis)[-\\w]*)?(@\\w+)?$",
        typed, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    for (int i = 0; i < BUILT_IN_COUNT && g_utf8_validate(typed, -1, NULL); i++)
        if (has_region ? g_ascii_strncasecmp(typed, built_in[i][0], 2) == 0
                       : is_name(typed, built_in[i][1]) || is_name(typed, built_in[i][2]))
            return i;
    return -1;
}

/* Goes by names, as gettext does, so the locale need not be installed. */
int language_index_of_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(variables) && (!locale || !*locale); i++)
        locale = g_getenv(variables[i]);
    if (!locale || !g_ascii_islower(*locale)) /* "C" and "POSIX" */
        return ENGLISH;

    const char *preferred = g_getenv("LANGUAGE");
    g_autofree char *list = g_strjoin(":", preferred ? preferred : "", locale, NULL);
    g_auto(GStrv) names = g_strsplit(list, ":", -1);
    for (char **name = names; *name; name++) {
        const int index = language_index(*name);
        if (index >= 0)
            return index;
    }
    return ENGLISH;
}

static const char *find(const Language *language, const char *section, const char *key)
{
    char path[LONGEST_KEY];
    g_snprintf(path, sizeof path, "%s/%s", section, key);
    const char *words = NULL;
    for (; language && !words; language = language->base)
        words = g_hash_table_lookup(language->words, path);
    return words;
}

typedef struct {
    Language *language;
    const Language *english; /* NULL for a built-in file, which the tests have checked */
    const Reporter *reporter;
} Reading;

static bool check_setting(const IniEntry *entry, Error *error)
{
    if (strcmp(entry->key, "version") == 0)
        return ini_check_version(entry->value, LANGUAGE_VERSION, error);
    if (strcmp(entry->key, "direction") == 0)
        return name_equal(entry->value, "ltr") || name_equal(entry->value, "rtl") ||
               error_request(error, "the direction is ltr or rtl, not \"%s\"", entry->value);
    return strcmp(entry->key, "code") != 0 ||
           g_regex_match_simple("^[a-z]{2,3}(-[a-z0-9]{2,8})*$", entry->value, G_REGEX_CASELESS,
                                0) ||
           error_request(error, "a language's code is like fr or pt-BR, not \"%s\"", entry->value);
}

static bool take_entry(void *context, const IniEntry *entry, Error *error)
{
    const Reading *reading = context;
    if (!entry->key)
        return true;
    if (!*entry->section && !check_setting(entry, error))
        return false;
    g_autofree char *section = g_ascii_strdown(entry->section, -1);
    if (reading->english && !find(reading->english, section, entry->key) &&
        strcmp(section, "pictures") != 0)
        report_warning(reading->reporter,
                       "%s, line %d: nothing is printed from \"%s\"; \"mazepress list languages "
                       "en\" shows the keys and their sections",
                       entry->file, entry->line, entry->key);
    reading->language->weight +=
        ENTRY_BYTES + strlen(section) + strlen(entry->key) + strlen(entry->value);
    g_hash_table_insert(reading->language->words, g_strconcat(section, "/", entry->key, NULL),
                        g_strdup(entry->value));
    return true;
}

static Language *parse(const char *text, const char *file, Reading reading, Error *error)
{
    Language *language = reading.language = g_new0(Language, 1);
    language->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!ini_visit(text, file, take_entry, &reading, error)) {
        language_destroy(language);
        return NULL;
    }
    language->code = find(language, "", "code");
    return language;
}

static const Language *read_built_in(size_t index)
{
    static Language *languages[BUILT_IN_COUNT];
    static GMutex lock;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    if (!languages[index]) {
        g_autofree char *path = g_strdup_printf("languages/%s.ini", built_in[index][0]);
        languages[index] = parse(asset_find(path)->data, path, (Reading){0}, &(Error){0});
    }
    return languages[index];
}

const Language *language_built_in(size_t index)
{
    return index == ENGLISH ? NULL : read_built_in(index);
}

Language *language_parse(const char *text, const char *file, const Reporter *reporter, Error *error)
{
    const Reading reading = {.english = read_built_in(ENGLISH), .reporter = reporter};
    Language *language = parse(text, file, reading, error);
    const int base = language && language->code ? language_index(language->code) : -1;
    if (base >= 0)
        language->base = language_built_in(base);
    if (!language || language->code)
        return language;
    language_destroy(language);
    error_request(error,
                  "%s names no language; begin it with a line such as \"code = fr\", or start from "
                  "what \"mazepress list languages fr\" prints",
                  file);
    return NULL;
}

size_t language_weigh(const Language *language)
{
    return language ? language->weight : 0;
}

void language_destroy(Language *language)
{
    if (language)
        g_hash_table_destroy(language->words);
    g_free(language);
}

const char *language_code(const Language *language)
{
    return language ? language->code : built_in[ENGLISH][0];
}

bool language_is_right_to_left(const Language *language)
{
    return name_equal(language_words(language, "", "direction", "ltr"), "rtl");
}

const char *language_words(const Language *language, const char *section, const char *key,
                           const char *english)
{
    const char *words = language ? find(language, section, key) : NULL;
    return words ? words : english;
}

void language_visit(const Language *language, const char *section,
                    void (*visit)(void *context, const char *english, const char *words),
                    void *context)
{
    g_autofree char *prefix = g_strconcat(section, "/", NULL);
    GHashTable *english = read_built_in(ENGLISH)->words;
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(english), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next) {
        if (!g_str_has_prefix(path->data, prefix))
            continue;
        const char *key = (const char *)path->data + strlen(prefix);
        const char *words = g_hash_table_lookup(english, path->data);
        visit(context, words, language_words(language, section, key, words));
    }
}
