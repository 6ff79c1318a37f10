#include "options/options.h"

#include <string.h>

#include "base/bundle.h"
#include "base/text_file.h"
#include "input/lesson_file.h"
#include "input/lesson_text.h"
#include "input/mask_shelf.h"
#include "input/secret_text.h"
#include "options/catalogue.h"
#include "options/picture_values.h"

struct Options {
    Command command; /* or COMMAND_COUNT, for those that serve any */
    bool forbids_files;
    const char *first; /* what {first} stands for, or NULL for a stand-in */
    Value values[OPTION_TOTAL];
    GStringChunk *strings;
    GPtrArray *lists;
    MaskShelf *masks;       /* read from users' files, and shared with derived options */
    PictureShelf *pictures; /* likewise */
    bool owns_pictures;
    const Language *language;
    Language *own_language;
};

Options *options_derive(const Options *parent)
{
    Options *options = g_memdup2(parent, sizeof *parent);
    options->strings = g_string_chunk_new(1024);
    options->lists = g_ptr_array_new_with_free_func(g_free);
    options->masks = parent->masks ? mask_shelf_hold(parent->masks) : mask_shelf_create();
    options->own_language = NULL;
    options->owns_pictures = !parent->pictures;
    options->pictures = parent->pictures ? parent->pictures : picture_shelf_create();
    return options;
}

Options *options_create_beside(const Options *other)
{
    Options *options = options_derive(other);
    options->command = COMMAND_COUNT;
    memset(options->values, 0, sizeof options->values);
    return options;
}

/* Short enough to copy from the screen, with no letters that look like digits. */
static const char *make_up_seed(Options *options)
{
    static const char alphabet[] = "23456789abcdefghjkmnpqrstuvwxyz";
    char seed[9] = "";
    for (size_t i = 0; i < sizeof seed - 1; i++)
        seed[i] = alphabet[g_random_int_range(0, sizeof alphabet - 1)];
    return g_string_chunk_insert(options->strings, seed);
}

static const char *default_of(Options *options, OptionId id)
{
    const OptionSpec *spec = &option_table[id];
    if (id == OPTION_SEED && option_serves(spec, options->command))
        return make_up_seed(options);
    if (options->command == COMMAND_BOOK && spec->for_book)
        return spec->for_book;
    return options->command == COMMAND_CLASS && spec->for_class ? spec->for_class : spec->fallback;
}

Options *options_create(Command command)
{
    Options *options = options_derive(&(Options){.command = command});
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        const char *text = default_of(options, id);
        Error unused; /* a test parses every default */
        options->values[id].text = text ? text : "";
        if (text)
            value_parse(&option_table[id], &options->values[id], &unused);
    }
    return options;
}

void options_destroy(Options *options)
{
    if (!options)
        return;
    g_string_chunk_free(options->strings);
    g_ptr_array_unref(options->lists);
    if (options->owns_pictures)
        picture_shelf_destroy(options->pictures);
    language_destroy(options->own_language);
    mask_shelf_release(options->masks);
    g_free(options);
}

void options_forbid_files(Options *options)
{
    options->forbids_files = true;
}

void options_use_language(Options *options, const Language *language, Language *owned)
{
    options->language = language;
    options->own_language = owned;
}

const Language *options_language(const Options *options)
{
    return options->language;
}

Command options_command(const Options *options)
{
    return options->command;
}

const Value *options_get(const Options *options, OptionId id)
{
    return &options->values[id];
}

const Value *options_turn(const Options *options, OptionId id, uint32_t turn)
{
    return value_turn(&options->values[id], turn);
}

unsigned options_per_page(const Options *options, OptionId id)
{
    return per_page_name(options_get(options, id)->choice)[0] - '0';
}

static bool reads_files(const OptionSpec *spec)
{
    return spec->type == TYPE_MASK || spec->type == TYPE_LESSON || spec->type == TYPE_NAME_OR_FILE;
}

static bool names_file(const OptionSpec *spec, const Value *value)
{
    return spec->type == TYPE_OUTPUT_FILE || (reads_files(spec) && value->choice < 0);
}

/* As seen from the file that names it. */
static char *path_of(const char *typed, const IniEntry *entry)
{
    if (!entry->file || !strchr(entry->file, '/') || !strcmp(typed, "-") ||
        g_path_is_absolute(typed))
        return g_strdup(typed);
    g_autofree char *folder = g_path_get_dirname(entry->file);
    return g_build_filename(folder, typed, NULL);
}

static bool may_read(const Options *options, const char *typed, const IniEntry *entry)
{
    g_autofree char *path = path_of(typed, entry);
    return !options->forbids_files || bundle_covers(path);
}

/* Makes the value a path, relative to the file that gave it. */
static bool locate_file(Options *options, const OptionSpec *spec, Value *value,
                        const IniEntry *entry, Error *error)
{
    const bool is_input = spec->type != TYPE_OUTPUT_FILE;
    const bool is_standard = strcmp(value->text, "-") == 0;
    if (is_input && !may_read(options, value->text, entry))
        return names_find(spec->choices, spec->name, value->text, error) >= 0;
    if (!is_input && options->forbids_files)
        return error_request(error, "%s names a file, which is not allowed here", spec->name);

    const char *typed = value->text;
    g_autofree char *path = path_of(typed, entry);
    value->text = g_string_chunk_insert(options->strings, path);
    /* A bare word that is no file was meant as a name. */
    if (is_input && !is_standard && !strpbrk(typed, "./") && !file_exists(value->text))
        return names_find(spec->choices, spec->name, typed, error) >= 0;
    return true;
}

static bool load_mask(Options *options, Value *value, Error *error)
{
    if (value->choice >= 0) {
        value->mask = mask_builtin(builtin_masks[value->choice].id, error);
        return value->mask != NULL;
    }
    value->mask = mask_shelf_read(options->masks, value->text, error);
    return value->mask != NULL;
}

static bool load_lesson(Options *options, const char *text, bool is_file, Lesson *lesson,
                        Error *error)
{
    if (!(is_file ? lesson_read(text, options_text(options, OPTION_ENCODING), lesson, error)
                  : lesson_parse(text, lesson, error)))
        return false;
    g_ptr_array_add(options->lists, (void *)lesson->words);
    return true;
}

/* For an encoding that is given after the files. */
static bool reload_lessons(Options *options, Error *error)
{
    Value *value = &options->values[OPTION_LESSON];
    Value *list = g_memdup2(value->list, value->list_length * sizeof *list);
    g_ptr_array_add(options->lists, list);
    value->list = list;
    for (unsigned i = 0; i < MAX(value->list_length, 1); i++) {
        Lesson *lesson = list ? &list[i].lesson : &value->lesson;
        if (lesson->kind && lesson->kind->takes == TAKES_FILE &&
            strcmp(lesson->words->title, "-") != 0 &&
            !load_lesson(options, lesson->words->title, true, lesson, error))
            return false;
    }
    return true;
}

/* In a file, a value that is not free text may have a comment after it, as in "3 ; a note". */
static char *cut_comment(char *text)
{
    for (char *at = text; *at; at++)
        if (g_ascii_isspace(at[0]) && (at[1] == ';' || (at[1] == '#' && g_ascii_isspace(at[2]))))
            *at = '\0';
    return text;
}

/* For the texts that become part of a maze. */
static bool load_letters(Options *options, const OptionSpec *spec, Value *value, Error *error)
{
    const char *text = value->text;
    if (spec == &option_table[OPTION_MESSAGE])
        return secret_read_message(text, options->strings, options->lists, &value->secret, error);
    if (spec == &option_table[OPTION_REVEAL])
        return secret_read_words(text, options->strings, options->masks, &value->secret, error);
    if (spec == &option_table[OPTION_MASK_TEXT])
        return (value->mask = mask_shelf_spell(options->masks, text, error));
    return true;
}

static bool fill_first(Options *options, const OptionSpec *spec, Value *value, Error *error)
{
    value->pattern = spec->is_personal && strstr(value->text, "{first}") ? value->text : NULL;
    if (!value->pattern)
        return true;
    if (options->command != COMMAND_CLASS)
        return error_request(
            error, "{first} in --%s needs a roster; use mazepress class, or type the name",
            spec->name);
    g_autoptr(GString) text = g_string_new(value->text);
    g_string_replace(text, "{first}",
                     options->first ? options->first : option_table[OPTION_SPARE_NAME].fallback, 0);
    value->text = g_string_chunk_insert(options->strings, text->str);
    return true;
}

static bool load_pictures(Options *options, const OptionSpec *spec, const IniEntry *entry,
                          Value *value, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(entry->file ? entry->file : "");
    const PictureSource source = {options->pictures, options,
                                  may_read(options, value->text, entry) ? folder : NULL};
    return picture_value_load(&source, spec, value, error);
}

/* Release 1 read a file called "theme" as a mask. */
static bool means_themes_masks(const Options *options, const IniEntry *entry, const char *text)
{
    g_autofree char *path = path_of(text, entry);
    return name_equal(text, "theme") &&
           option_serves(&option_table[OPTION_THEME], options->command) &&
           (options->forbids_files || !g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

static bool read_one(Options *options, const OptionSpec *spec, const IniEntry *entry, Value *value,
                     Error *error)
{
    if (option_has_pictures(spec))
        return load_pictures(options, spec, entry, value, error);
    if (spec == &option_table[OPTION_MASK] && means_themes_masks(options, entry, value->text))
        return value->is_themes = true;
    return fill_first(options, spec, value, error) && value_parse(spec, value, error) &&
           (!names_file(spec, value) || locate_file(options, spec, value, entry, error)) &&
           (spec->type != TYPE_MASK || load_mask(options, value, error)) &&
           (spec->type != TYPE_LESSON ||
            load_lesson(options, value->text, value->choice < 0, &value->lesson, error)) &&
           load_letters(options, spec, value, error);
}

static bool is_file(const char *text, size_t length, const IniEntry *entry)
{
    g_autofree char *typed = g_strndup(text, length);
    g_autofree char *path = path_of(g_strstrip(typed), entry);
    return file_exists(path);
}

/* At the commas, but for those in the name of a file. */
static GStrv split_list(const char *text, bool has_files, const IniEntry *entry)
{
    GPtrArray *texts = g_ptr_array_new();
    for (size_t length;; text += length + 1) {
        length = strcspn(text, ",");
        for (size_t longer = length; has_files && text[longer] && texts->len <= MAX_TURNS;) {
            longer += 1 + strcspn(text + longer + 1, ",");
            length = is_file(text, longer, entry) ? longer : length;
        }
        g_ptr_array_add(texts, g_strndup(text, length));
        if (!text[length])
            break;
    }
    g_ptr_array_add(texts, NULL);
    return (GStrv)g_ptr_array_free(texts, false);
}

static bool read_list(Options *options, const OptionSpec *spec, const IniEntry *entry, Value *value,
                      Error *error)
{
    const bool has_files =
        (reads_files(spec) || option_has_pictures(spec)) && !options->forbids_files;
    g_auto(GStrv) texts = split_list(value->text, has_files, entry);
    const unsigned length = g_strv_length(texts);
    if (length == 1)
        return read_one(options, spec, entry, value, error);
    if (length > MAX_TURNS)
        return error_request(error, "a %s list takes at most %d values", spec->name, MAX_TURNS);

    Value *list = g_new0(Value, length);
    g_ptr_array_add(options->lists, list);
    for (unsigned i = 0; i < length; i++) {
        list[i] = *value;
        list[i].text = g_string_chunk_insert(options->strings, g_strstrip(texts[i]));
        if (!read_one(options, spec, entry, &list[i], error))
            return false;
    }
    const char *whole = value->text;
    *value = list[0];
    value->text = whole;
    value->pattern = spec->is_personal && strstr(whole, "{first}") ? whole : NULL;
    value->list = list;
    value->list_length = length;
    return true;
}

static bool read_value(Options *options, const OptionSpec *spec, const IniEntry *entry,
                       Value *value, Error *error)
{
    char *text = g_string_chunk_insert(options->strings, entry->value ? entry->value : "");
    if (spec->type != TYPE_TEXT)
        g_strstrip(entry->file ? cut_comment(text) : text);
    value->text = text;
    if (entry->file) {
        g_autofree char *place = g_strdup_printf("%s, line %d", entry->file, entry->line);
        value->place = g_string_chunk_insert(options->strings, place);
    }
    if (spec->takes_turns && strchr(text, ','))
        return read_list(options, spec, entry, value, error);
    return read_one(options, spec, entry, value, error);
}

/* Options that decide the same thing, of which a maze has one. */
static const char *thing_decided(OptionId id)
{
    if (id == OPTION_LESSON || id == OPTION_MESSAGE || id == OPTION_REVEAL ||
        id == OPTION_REVEAL_PICTURE)
        return "the kind of puzzle";
    return id == OPTION_MASK || id == OPTION_MASK_TEXT ? "the outline" : "";
}

/* Unless a later origin has set a rival. So a chapter's letters replace the book's mask. */
static bool keep_value(Options *options, OptionId id, const Value *value, Error *error)
{
    const char *thing = thing_decided(id);
    for (OptionId other = 0; *thing && other < OPTION_TOTAL; other++) {
        Value *rival = &options->values[other];
        if (other == id || strcmp(thing_decided(other), thing) != 0)
            continue;
        if (rival->origin > value->origin)
            return true;
        if (rival->origin == ORIGIN_USER)
            return error_option(error, option_name(id), "--%s and --%s both give %s; leave one out",
                                option_name(MIN(id, other)), option_name(MAX(id, other)), thing);
        memset(rival, 0, sizeof *rival);
        rival->text = "";
    }
    options->values[id] = *value;
    return true;
}

int options_find(const char *key, bool *negated, Error *error)
{
    const int plain = g_ascii_strncasecmp(key, "no-", 3) ? -1 : names_index(option_name, key + 3);
    *negated = plain >= 0 && option_table[plain].type == TYPE_FLAG;
    return *negated ? plain : names_find(option_name, "option", key, error);
}

bool options_set_phrase(Options *options, const IniEntry *entry, Origin origin, Phrase phrase,
                        Error *error)
{
    bool negated;
    const int id = options_find(entry->key, &negated, error);
    if (id < 0)
        return false;

    const OptionSpec *spec = &option_table[id];
    if (options->command != COMMAND_COUNT && !option_serves(spec, options->command))
        return origin < ORIGIN_BOOK ||
               error_option(error, spec->name, "--%s has no effect on the %s command; leave it out",
                            spec->name, commands[options->command].name);

    Value value;
    memset(&value, 0, sizeof value); /* all of the union */
    value.origin = origin;
    if (phrase.key)
        value.phrase = (Phrase){g_intern_string(phrase.section), g_intern_string(phrase.key)};
    if (!read_value(options, spec, entry, &value, error)) {
        error->option = spec->name;
        return false;
    }
    if (negated)
        value.flag = !value.flag;
    if (origin >= options->values[id].origin && !keep_value(options, id, &value, error))
        return false;
    return id != OPTION_ENCODING || reload_lessons(options, error);
}

bool options_set_entry(Options *options, const IniEntry *entry, Origin origin, Error *error)
{
    return options_set_phrase(options, entry, origin, (Phrase){0}, error);
}

bool options_set(Options *options, const char *key, const char *value, Origin origin, Error *error)
{
    return options_set_entry(options, &(IniEntry){.key = key, .value = value}, origin, error);
}

bool options_fill_first(Options *options, const char *first, Error *error)
{
    options->first = g_string_chunk_insert(options->strings, first);
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        Value *value = &options->values[id];
        if (!value->pattern)
            continue;
        const IniEntry entry = {.key = option_name(id), .value = value->pattern};
        if (!read_value(options, &option_table[id], &entry, value, error))
            return false;
    }
    return true;
}

bool options_mention_first(const Options *options)
{
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (options->values[id].pattern)
            return true;
    return false;
}

bool options_blame(const Options *options, Error *error)
{
    const int id = error->option ? names_index(option_name, error->option) : -1;
    const char *place = id >= 0 ? options->values[id].place : NULL;
    if (place && !strstr(error->message, ", line "))
        error_add_prefix(error, "%s: ", place);
    return false;
}
