#include "options/theme.h"

#include <string.h>

#include "base/text_file.h"
#include "options/catalogue.h"
#include "options/option_files.h"

enum { THEME_VERSION = 1, MOST_PAIRS = 200 };

/* The keys above the first pair. A theme is passed around, so it can set nothing but looks. */
static const struct {
    const char *key;
    OptionId option;
} looks[] = {
    {"sheet-title", OPTION_SHEET_TITLE},
    {"drawing", OPTION_DRAWING},
    {"wall-weight", OPTION_WALL_WEIGHT},
    {"wall-color", OPTION_WALL_COLOR},
    {"accent-color", OPTION_ACCENT_COLOR},
    {"answer-color", OPTION_ANSWER_COLOR},
    {"text-color", OPTION_TEXT_COLOR},
    {"floor-color", OPTION_FLOOR_COLOR},
    {"font", OPTION_FONT},
    {"title-font", OPTION_TITLE_FONT},
    {"collect", OPTION_COLLECT},
    {"border", OPTION_BORDER},
    {"scenery", OPTION_SCENERY},
    {"logo", OPTION_LOGO},
    {"silhouettes", OPTION_MASK},
    {"cover-color", OPTION_COVER_COLOR},
    {"cover-accent", OPTION_COVER_ACCENT},
    {"cover-backdrop", OPTION_COVER_ART}, /* whose row reads it */
    {NULL, 0},
};

/* For a folder with no file: looks that suit any pictures. */
static const char BARE_FOLDER[] = "wall-color = #27476e\n"
                                  "accent-color = #0f7b6c\n"
                                  "answer-color = #f08a24\n"
                                  "floor-color = #fff8e7\n"
                                  "border = dots\n";

static const char *const picture_endings[] = {".svg", ".png", ".jpg", ".jpeg"};

typedef struct {
    Theme *theme;
    Origin origin;
    GPtrArray *files; /* the names of the pictures in its folder, sorted */
} Reading;

static const char *look_key(size_t index)
{
    return looks[index].key;
}

enum { KEY_START, KEY_FINISH, KEY_STORY, KEY_START_NAME, KEY_FINISH_NAME };

static const char *pair_key(size_t index)
{
    static const char *const keys[] = {"start",      "finish",      "story",
                                       "start-name", "finish-name", NULL};
    return keys[index];
}

static void clear_pair(void *element)
{
    Pair *pair = element;
    g_free(pair->key);
    g_free(pair->story);
    g_free(pair->start_name);
    g_free(pair->finish_name);
}

static Theme *theme_create(const char *name, Options *values)
{
    Theme *theme = g_new(Theme, 1);
    *theme = (Theme){
        .name = g_strdup(name), .values = values, .pairs = g_array_new(FALSE, FALSE, sizeof(Pair))};
    g_array_set_clear_func(theme->pairs, clear_pair);
    return theme;
}

void theme_destroy(Theme *theme)
{
    if (!theme)
        return;
    g_free(theme->name);
    options_destroy(theme->values);
    g_array_unref(theme->pairs);
    g_free(theme);
}

static char *stem_of(const char *file)
{
    return g_strndup(file, strrchr(file, '.') - file);
}

/* "bee" means the folder's own bee.png, if it has one, before the built-in bee. */
static char *prefer_own_files(const Reading *reading, const char *list)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    for (char **name = names; reading->files && *name; name++) {
        g_autofree char *typed = g_strstrip(g_strdup(*name));
        for (size_t i = 0; i < reading->files->len; i++) {
            g_autofree char *stem = stem_of(reading->files->pdata[i]);
            if (name_equal(stem, typed)) {
                g_free(*name);
                *name = g_strdup(reading->files->pdata[i]);
                break;
            }
        }
    }
    return g_strjoinv(",", names);
}

static bool set_value(const Reading *reading, OptionId id, IniEntry entry, Error *error)
{
    const OptionType type = option_table[id].type;
    g_autofree char *own = type == TYPE_PICTURE || type == TYPE_BORDER
                               ? prefer_own_files(reading, entry.value)
                               : g_strdup(entry.value);
    entry.key = option_name(id);
    entry.value = own;
    return options_set_entry(reading->theme->values, &entry, reading->origin, error);
}

static bool read_picture(const Reading *reading, OptionId row, const IniEntry *entry,
                         const Picture **picture, Error *error)
{
    if (!set_value(reading, row, *entry, error))
        return false;
    const Value *value = options_get(reading->theme->values, row);
    *picture = value->picture;
    return !value->list_length || error_request(error, "%s is one picture, not a list", entry->key);
}

static bool read_look(const Reading *reading, const IniEntry *entry, Error *error)
{
    if (strcmp(entry->key, "version") == 0)
        return ini_check_version(entry->value, THEME_VERSION, error);
    if (names_index(pair_key, entry->key) >= 0)
        return error_request(error, "\"%s\" belongs to a pair; put a line such as [bee] above it",
                             entry->key);
    const int index = names_find(look_key, "key", entry->key, error);
    if (index < 0)
        return false;
    return looks[index].option == OPTION_COVER_ART
               ? read_picture(reading, OPTION_COVER_ART, entry, &reading->theme->backdrop, error)
               : set_value(reading, looks[index].option, *entry, error);
}

static bool read_words(const Reading *reading, const IniEntry *entry, char **words, Error *error)
{
    *words = *entry->value ? g_strdup(entry->value) : NULL;
    return set_value(reading, OPTION_INTRO, *entry, error) || /* for the limit on any text */
           error_request(error, "the %s is too long", entry->key);
}

static bool read_pair_key(const Reading *reading, const IniEntry *entry, Error *error)
{
    GArray *pairs = reading->theme->pairs;
    Pair *pair = &g_array_index(pairs, Pair, pairs->len - 1);
    switch (names_find(pair_key, "key of a pair", entry->key, error)) {
    case KEY_START:
        return read_picture(reading, OPTION_START, entry, &pair->start, error);
    case KEY_FINISH:
        return read_picture(reading, OPTION_START, entry, &pair->finish, error);
    case KEY_STORY:
        return read_words(reading, entry, &pair->story, error);
    case KEY_START_NAME:
        return read_words(reading, entry, &pair->start_name, error);
    case KEY_FINISH_NAME:
        return read_words(reading, entry, &pair->finish_name, error);
    default:
        return false;
    }
}

static bool begin_pair(Theme *theme, const char *key, Error *error)
{
    if (theme->pairs->len == MOST_PAIRS)
        return error_request(error, "a theme can have at most %d pairs", MOST_PAIRS);
    const Pair pair = {.key = g_strdup(key)};
    g_array_append_val(theme->pairs, pair);
    return true;
}

static bool visit(void *context, const IniEntry *entry, Error *error)
{
    const Reading *reading = context;
    if (!entry->key)
        return begin_pair(reading->theme, entry->section, error);
    return (reading->theme->pairs->len ? read_pair_key : read_look)(reading, entry, error);
}

static bool check_pairs(const Theme *theme, const char *file, Error *error)
{
    for (size_t i = 0; i < theme->pairs->len; i++) {
        const Pair *pair = theme_pair(theme, i);
        if (!pair->start || !pair->finish)
            return error_request(error, "%s: [%s] needs a line such as \"%s = bee.png\"", file,
                                 pair->key, pair->start ? "finish" : "start");
    }
    return theme->pairs->len > 0 ||
           error_request(error,
                         "%s has no pair of pictures; \"mazepress list themes ocean\" prints a "
                         "theme.ini to start from",
                         file);
}

/* In a theme, a list of pictures is one border. */
static Border join_borders(const Value *value)
{
    Border border = value->border;
    for (unsigned i = 1; border.kind == BORDER_PICTURES && i < value->list_length; i++)
        if (value->list[i].border.motif_count > 0 && border.motif_count < MOST_MOTIFS)
            border.motifs[border.motif_count++] = value->list[i].border.motifs[0];
    return border;
}

static bool read_text(Reading reading, const char *text, const char *file, Error *error)
{
    Reading common = {reading.theme, ORIGIN_CONFIG, NULL};
    if (!ini_visit(asset_find("themes/common.ini")->data, "common", visit, &common, error) ||
        !ini_visit(text, file, visit, &reading, error))
        return false;
    reading.theme->border = join_borders(options_get(reading.theme->values, OPTION_BORDER));
    return true;
}

/* A theme that failed is destroyed. */
static Theme *conclude(Theme *theme, bool is_read, const char *file, Error *error)
{
    if (is_read && check_pairs(theme, file, error))
        return theme;
    theme_destroy(theme);
    return NULL;
}

Theme *theme_read_built_in(const char *name, Options *values, Error *error)
{
    Theme *theme = theme_create(name, values);
    theme->is_built_in = true;
    const Reading reading = {theme, ORIGIN_TEMPLATE, NULL};
    const bool is_read = read_text(reading, catalogue_file("themes", name)->data, name, error);
    return conclude(theme, is_read, name, error);
}

static bool is_picture_file(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && name[0] != '.' && i < G_N_ELEMENTS(picture_endings); i++)
        if (g_ascii_strcasecmp(ending, picture_endings[i]) == 0)
            return true;
    return false;
}

static int compare_names(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_pictures(const char *folder)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) names = folder_list(folder);
    for (char **name = names; *name; name++)
        if (is_picture_file(*name))
            g_ptr_array_add(files, g_strdup(*name));
    g_ptr_array_sort(files, compare_names);
    return files;
}

/* An odd one out goes to the first picture. */
static bool pair_up(const Reading *reading, const char *folder, Error *error)
{
    Theme *theme = reading->theme;
    const GPtrArray *files = reading->files;
    for (size_t i = 0; files->len > 1 && i < files->len + files->len % 2; i++) {
        g_autofree char *path = g_build_filename(folder, files->pdata[i % files->len], NULL);
        if (i % 2 == 0 && !begin_pair(theme, files->pdata[i], error))
            return false;
        Pair *pair = &g_array_index(theme->pairs, Pair, i / 2);
        if (!read_picture(reading, OPTION_START, &(IniEntry){.key = "start", .value = path},
                          i % 2 ? &pair->finish : &pair->start, error))
            return false;
    }
    return true;
}

static bool read_folder(Theme *theme, const char *folder, const char *file, Error *error)
{
    g_autoptr(GPtrArray) files = list_pictures(folder);
    const Reading reading = {theme, ORIGIN_TEMPLATE, files};
    if (!file)
        return read_text(reading, BARE_FOLDER, folder, error) && pair_up(&reading, folder, error);
    g_autofree char *text = text_file_read(file, error);
    return text && read_text(reading, text, file, error);
}

Theme *theme_read_folder(const char *path, Options *values, Error *error)
{
    const bool is_folder = file_is_folder(path);
    g_autofree char *folder = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *file = is_folder ? g_build_filename(path, "theme.ini", NULL) : g_strdup(path);
    const bool has_file = !is_folder || file_exists(file);
    Theme *theme = theme_create(path, values);
    const bool is_read = read_folder(theme, folder, has_file ? file : NULL, error);
    return conclude(theme, is_read, has_file ? file : folder, error);
}
