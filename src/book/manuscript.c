#include "book/manuscript.h"

#include <string.h>

#include "base/assets.h"
#include "base/limits.h"
#include "base/text_file.h"
#include "options/catalogue.h"
#include "options/settings.h"

enum { BOOK_VERSION = 1, MOST_CHAPTERS = 1000 };

/* What can differ from one chapter to the next. */
static const OptionId chapter_options[] = {
    OPTION_SHAPE,        OPTION_SIZE,         OPTION_STYLE,         OPTION_LEVEL,
    OPTION_SEED,         OPTION_COUNT,        OPTION_FILL,          OPTION_CORRIDOR,
    OPTION_DOORS,        OPTION_WEAVE,        OPTION_BRAID,         OPTION_MASK,
    OPTION_PER_PAGE,     OPTION_WALL,         OPTION_WALL_WEIGHT,   OPTION_WALL_COLOR,
    OPTION_ANSWER_COLOR, OPTION_ACCENT_COLOR, OPTION_START_LABEL,   OPTION_FINISH_LABEL,
    OPTION_LABEL,        OPTION_INTRO,        OPTION_CHAPTER_LABEL,
};

typedef struct {
    const Options *options;
    Book *book;
} Reading;

static void take_starter(Manuscript *manuscript, const Options *options)
{
    const char *name = starter_name(options_get(options, OPTION_STARTER)->choice);
    manuscript->name = g_strdup(name);
    manuscript->text = g_strdup(catalogue_file("books", name)->data);
}

static bool take_bytes(Manuscript *manuscript, GBytes *input, Error *error)
{
    size_t size;
    const void *bytes = g_bytes_get_data(input, &size);
    manuscript->name = g_strdup("the book file");
    if (size > LIMIT_FILE_BYTES)
        return error_request(error, "the book file is larger than 8 MiB");
    manuscript->text = text_decode(size ? bytes : "", size, error);
    return manuscript->text || error_prefix(error, "%s: ", manuscript->name);
}

static bool take_file(Manuscript *manuscript, const char *path, Error *error)
{
    if (names_index(starter_name, path) >= 0 && !g_file_test(path, G_FILE_TEST_EXISTS))
        return error_request(error, "there is no file \"%s\"; did you mean --starter %s?", path,
                             path);
    manuscript->name = g_strdup(strcmp(path, "-") == 0 ? "standard input" : path);
    manuscript->text = text_file_read(path, error);
    if (!manuscript->text)
        return false;
    return manuscript->text[strspn(manuscript->text, " \t\n")] ||
           error_request(
               error,
               "%s is empty; \"mazepress list books adults\" prints a book file to start from",
               manuscript->name);
}

static bool take_text(Manuscript *manuscript, const Request *request, Error *error)
{
    const bool has_file = request->input || request->argument_count > 0;
    if (has_file && options_asked(request->options, OPTION_STARTER))
        return error_option(error, "starter", "give a book file or --starter, not both");
    if (request->input)
        return take_bytes(manuscript, request->input, error);
    if (has_file)
        return take_file(manuscript, request->arguments[0], error);
    if (options_has(request->options, OPTION_STARTER))
        take_starter(manuscript, request->options);
    else
        manuscript->text = g_strdup("");
    return true;
}

static bool visit_book_key(void *options, const IniEntry *entry, Error *error)
{
    if (!entry->key || *entry->section)
        return true;
    if (strcmp(entry->key, "version") == 0)
        return settings_check_version(entry->value, BOOK_VERSION, error);
    if (strcmp(entry->key, "starter") == 0)
        return error_request(error, "a book file cannot name a starter; to edit one, save what "
                                    "\"mazepress list books NAME\" prints");
    return options_set_entry(options, entry, ORIGIN_BOOK, error);
}

/* Where a book's defaults differ from a sheet's. */
static bool set_defaults(Options *options, Error *error)
{
    return options_set(options, "count", "24", ORIGIN_DEFAULT, error) &&
           options_set(options, "answers", "yes", ORIGIN_DEFAULT, error) &&
           options_set(options, "answers-per-page", "4", ORIGIN_DEFAULT, error);
}

bool manuscript_open(Manuscript *manuscript, const Request *request, Error *error)
{
    return take_text(manuscript, request, error) && set_defaults(request->options, error) &&
           ini_visit(manuscript->text, manuscript->name, visit_book_key, request->options, error);
}

void manuscript_clear(Manuscript *manuscript)
{
    g_free(manuscript->name);
    g_free(manuscript->text);
}

static Chapter *add_chapter(const Reading *reading)
{
    Chapter *chapter = g_new(Chapter, 1);
    *chapter = (Chapter){
        .book = reading->book,
        .number = reading->book->chapters->len + 1,
        .options = options_derive(reading->options),
    };
    g_ptr_array_add(reading->book->chapters, chapter);
    return chapter;
}

static bool begin_chapter(const Reading *reading, const IniEntry *entry, Error *error)
{
    const Book *book = reading->book;
    if (!*entry->section)
        return error_request(error, "a chapter needs a name, like [Warm-up]");
    if (g_utf8_strlen(entry->section, -1) > LIMIT_TEXT_CHARACTERS)
        return error_request(error, "a chapter's name can have at most %d characters",
                             LIMIT_TEXT_CHARACTERS);
    if (book->chapters->len == MOST_CHAPTERS)
        return error_request(error, "a book can have at most 1,000 chapters");
    for (size_t i = 0; i < book->chapters->len; i++)
        if (strcmp(book_chapter(book, i)->name, entry->section) == 0)
            return error_request(error, "[%s] is repeated from %s; rename one", entry->section,
                                 book_chapter(book, i)->place);

    Chapter *chapter = add_chapter(reading);
    chapter->name = g_strdup(entry->section);
    chapter->place = g_strdup_printf("%s, line %d", entry->file, entry->line);
    return true;
}

static bool suits_chapter(int id)
{
    for (size_t i = 0; i < G_N_ELEMENTS(chapter_options); i++)
        if (id == (int)chapter_options[i])
            return true;
    return false;
}

static bool set_chapter_key(Chapter *chapter, const IniEntry *entry, Error *error)
{
    bool negated;
    const bool is_version = strcmp(entry->key, "version") == 0;
    const int id = is_version ? -1 : options_find(entry->key, &negated, error);
    if (is_version ||
        (id >= 0 && !suits_chapter(id) && option_serves(&option_table[id], COMMAND_BOOK)))
        return error_request(
            error, "\"%s\" is for the whole book; move it above the first [chapter]", entry->key);

    /* A --seed that overrides this one must still give each chapter mazes of its own. */
    if (id == OPTION_SEED)
        chapter->has_own_seed = options_get(chapter->options, OPTION_SEED)->origin <= ORIGIN_BOOK;
    return id >= 0 && options_set_entry(chapter->options, entry, ORIGIN_BOOK, error);
}

static bool visit_chapter_key(void *context, const IniEntry *entry, Error *error)
{
    const Reading *reading = context;
    const size_t count = reading->book->chapters->len;
    if (!entry->key)
        return begin_chapter(reading, entry, error);
    return count == 0 || set_chapter_key(book_chapter(reading->book, count - 1), entry, error);
}

/* Mazes fill their frames, unless that is turned off or their rows are given. */
static bool fill_by_default(Options *options, Error *error)
{
    const SizeChoice size = options_get(options, OPTION_SIZE)->size;
    return (size.named < 0 && size.cells.rows > 0) ||
           options_set(options, "fill", "yes", ORIGIN_DEFAULT, error);
}

bool manuscript_read_chapters(const Manuscript *manuscript, const Options *options, Book *book,
                              Error *error)
{
    Reading reading = {options, book};
    if (!ini_visit(manuscript->text, manuscript->name, visit_chapter_key, &reading, error))
        return false;
    if (book->chapters->len == 0 && options_asked(options, OPTION_INTRO))
        return error_option(error, "intro",
                            "--intro has no effect on a book with no chapters; add a [chapter] to "
                            "its file, or use --subtitle");
    if (book->chapters->len == 0)
        add_chapter(&reading)->has_own_seed = true;
    for (size_t i = 0; i < book->chapters->len; i++)
        if (!fill_by_default(book_chapter(book, i)->options, error))
            return false;
    return true;
}
