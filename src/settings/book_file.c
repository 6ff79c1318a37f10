#include "settings/book_file.h"

#include <string.h>

#include "base/assets.h"
#include "base/limits.h"
#include "base/text_file.h"
#include "input/user_archive.h"
#include "options/catalogue.h"
#include "options/option_files.h"
#include "settings/chapter.h"

enum { BOOK_VERSION = 1, MOST_CHAPTERS = 1000 };

typedef struct {
    const BookFile *file;
    const Options *options;
    GPtrArray *chapters;
} Reading;

typedef struct {
    const BookFile *file;
    Options *options;
} Opening;

static void take_starter(BookFile *file, const Options *options)
{
    const char *name = starter_name(options_get(options, OPTION_STARTER)->choice);
    file->name = g_strdup(name);
    file->section = g_strconcat("book ", name, NULL);
    file->text = g_strdup(catalogue_file("books", name)->data);
}

/* The archive's files seem to lie beside it, as they would if it were unpacked there. */
static GBytes *open_archive(BookFile *file, GBytes *zip, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(file->name);
    g_autofree char *path = g_build_filename(folder, ARCHIVE_BOOK, NULL);
    file->files = user_archive_open(zip, folder, ARCHIVE_BOOK, error);
    GBytes *book = file->files ? bundle_find(path) : NULL;
    if (file->files && !book)
        error_request(error, "this archive has no " ARCHIVE_BOOK "; give its book file that name");
    return book;
}

static bool take_bytes(BookFile *file, GBytes *given, const Request *request, Error *error)
{
    GBytes *book = user_archive_is_one(given) ? open_archive(file, given, error) : given;
    if (!book)
        return error_prefix(error, "%s: ", file->name);
    size_t size;
    const void *bytes = g_bytes_get_data(book, &size);
    if (size > LIMIT_FILE_BYTES)
        return error_request(error, "%s is larger than 8 MiB", file->name);
    const TextSource source = {file->name, options_text(request->options, OPTION_ENCODING),
                               request->reporter};
    file->text = text_decode_as(bytes, size, &source, error);
    return file->text || error_prefix(error, "%s: ", file->name);
}

static bool take_file(BookFile *file, const Request *request, Error *error)
{
    const char *path = request->arguments[0];
    if (names_index(starter_name, path) >= 0 && !g_file_test(path, G_FILE_TEST_EXISTS))
        return error_request(error, "there is no file \"%s\"; did you mean --starter %s?", path,
                             path);
    file->name = g_strdup(strcmp(path, "-") == 0 ? "standard input" : path);
    const bool is_archive = g_regex_match_simple("\\.zip$", path, G_REGEX_CASELESS, 0);
    g_autoptr(GBytes) bytes =
        file_read(path, is_archive ? ARCHIVE_MOST_BYTES : LIMIT_FILE_BYTES, error);
    if (!bytes || !take_bytes(file, bytes, request, error))
        return false;
    return file->text[strspn(file->text, " \t\n")] ||
           error_request(
               error,
               "%s is empty; \"mazepress list books adults\" prints a book file to start from",
               file->name);
}

static bool take_text(BookFile *file, const Request *request, Error *error)
{
    const bool has_file = request->input || request->argument_count > 0;
    if (has_file && options_asked(request->options, OPTION_STARTER))
        return error_option(error, "starter", "give a book file or --starter, not both");
    if (request->input) {
        file->name = g_strdup("the book file");
        return take_bytes(file, request->input, request, error);
    }
    if (has_file)
        return take_file(file, request, error);
    if (options_has(request->options, OPTION_STARTER))
        take_starter(file, request->options);
    return true;
}

/* A starter's lines are translated as "title", "first-steps" and "first-steps.intro". */
static char *phrase_key(const IniEntry *entry)
{
    GString *key = g_string_new(NULL);
    for (const char *c = entry->section; *c; c++) {
        if (g_ascii_isalnum(*c) && key->len > 0 && !g_ascii_isalnum(c[-1]))
            g_string_append_c(key, '-');
        if (g_ascii_isalnum(*c))
            g_string_append_c(key, g_ascii_tolower(*c));
    }
    if (entry->key)
        g_string_append_printf(key, "%s%s", key->len ? "." : "", entry->key);
    return g_string_free(key, FALSE);
}

static bool set_key(const BookFile *file, Options *options, const IniEntry *entry, Error *error)
{
    g_autofree char *key = file->section ? phrase_key(entry) : NULL;
    return options_set_phrase(options, entry, ORIGIN_BOOK, (Phrase){file->section, key}, error);
}

static bool visit_book_key(void *context, const IniEntry *entry, Error *error)
{
    const Opening *opening = context;
    if (!entry->key || *entry->section)
        return true;
    if (strcmp(entry->key, "version") == 0)
        return ini_check_version(entry->value, BOOK_VERSION, error);
    if (strcmp(entry->key, "starter") == 0)
        return error_request(error, "a book file cannot name a starter; to edit one, save what "
                                    "\"mazepress list books NAME\" prints");
    return set_key(opening->file, opening->options, entry, error);
}

bool book_file_open(BookFile *file, const Request *request, Options *options, Error *error)
{
    return take_text(file, request, error) &&
           (!file->text ||
            ini_visit(file->text, file->name, visit_book_key, &(Opening){file, options}, error));
}

void book_file_clear(BookFile *file)
{
    bundle_destroy(file->files);
    g_free(file->name);
    g_free(file->text);
    g_free(file->section);
}

static const char *translate_name(const Reading *reading, const IniEntry *entry, const char *name)
{
    const char *section = reading->file->section;
    g_autofree char *key = phrase_key(entry);
    return section ? language_words(options_language(reading->options), section, key, name) : name;
}

static bool begin_chapter(const Reading *reading, const IniEntry *entry, Error *error)
{
    GPtrArray *chapters = reading->chapters;
    if (!*entry->section)
        return error_request(error, "a chapter needs a name, like [Warm-up]");
    if (g_utf8_strlen(entry->section, -1) > LIMIT_TEXT_CHARACTERS)
        return error_request(error, "a chapter's name can have at most %d characters",
                             LIMIT_TEXT_CHARACTERS);
    if (chapters->len == MOST_CHAPTERS)
        return error_request(error, "a book can have at most 1,000 chapters");
    for (size_t i = 0; i < chapters->len; i++) {
        const ChapterSettings *earlier = chapters->pdata[i];
        if (strcmp(earlier->name, entry->section) == 0)
            return error_request(error, "[%s] is repeated from %s; rename one", entry->section,
                                 earlier->place);
    }
    ChapterSettings *chapter = chapter_create(reading->options);
    chapter->name = g_strdup(entry->section);
    chapter->heading = translate_name(reading, entry, chapter->name);
    chapter->place = g_strdup_printf("%s, line %d", entry->file, entry->line);
    g_ptr_array_add(chapters, chapter);
    return true;
}

static bool is_for_whole_book(const OptionSpec *spec)
{
    return option_serves(spec, COMMAND_BOOK) && !option_suits_chapter(spec);
}

static bool set_chapter_key(const BookFile *file, ChapterSettings *chapter, const IniEntry *entry,
                            Error *error)
{
    bool negated;
    const bool is_version = strcmp(entry->key, "version") == 0;
    const int id = is_version ? -1 : options_find(entry->key, &negated, error);
    if (is_version || (id >= 0 && is_for_whole_book(&option_table[id])))
        return error_request(
            error, "\"%s\" is for the whole book; move it above the first [chapter]", entry->key);

    /* A --seed that overrides this one must still give each chapter mazes of its own. */
    if (id == OPTION_SEED)
        chapter->has_own_seed = options_get(chapter->options, OPTION_SEED)->origin <= ORIGIN_BOOK;
    return id >= 0 && set_key(file, chapter->options, entry, error);
}

static bool visit_chapter_key(void *context, const IniEntry *entry, Error *error)
{
    const Reading *reading = context;
    const size_t count = reading->chapters->len;
    if (!entry->key)
        return begin_chapter(reading, entry, error);
    return count == 0 ||
           set_chapter_key(reading->file, reading->chapters->pdata[count - 1], entry, error);
}

bool book_file_read_chapters(const BookFile *file, const Options *options, GPtrArray *chapters,
                             Error *error)
{
    Reading reading = {file, options, chapters};
    return !file->text || ini_visit(file->text, file->name, visit_chapter_key, &reading, error);
}
