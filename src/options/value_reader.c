#include "options/value_reader.h"

#include <string.h>

#include "base/bundle.h"
#include "base/user_file.h"
#include "input/lesson_file.h"
#include "input/lesson_text.h"
#include "input/secret_text.h"
#include "options/catalogue.h"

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

static bool may_read(const ValueReader *reader, const char *typed, const IniEntry *entry)
{
    g_autofree char *path = path_of(typed, entry);
    return !reader->forbids_files || bundle_covers(path);
}

/* Makes the value a path, relative to the file that gave it. */
static bool locate_file(const ValueReader *reader, const OptionSpec *spec, Value *value,
                        const IniEntry *entry, Error *error)
{
    const bool is_input = spec->type != TYPE_OUTPUT_FILE;
    const bool is_standard = strcmp(value->text, "-") == 0;
    if (is_input && !may_read(reader, value->text, entry))
        return names_find(spec->choices, spec->name, value->text, error) >= 0;
    if (!is_input && reader->forbids_files)
        return error_request(error, "%s names a file, which is not allowed here", spec->name);

    const char *typed = value->text;
    g_autofree char *path = path_of(typed, entry);
    value->text = g_string_chunk_insert(reader->strings, path);
    /* A bare word that is no file was meant as a name. */
    if (is_input && !is_standard && !strpbrk(typed, "./") && !file_exists(value->text))
        return names_find(spec->choices, spec->name, typed, error) >= 0;
    return true;
}

static bool load_mask(const ValueReader *reader, Value *value, Error *error)
{
    if (value->choice >= 0) {
        value->mask = mask_builtin(builtin_masks[value->choice].id, error);
        return value->mask != NULL;
    }
    value->mask = mask_shelf_read(reader->masks, value->text,
                                  options_text(reader->options, OPTION_ENCODING), error);
    return value->mask != NULL;
}

static bool load_lesson(const ValueReader *reader, const char *text, bool is_file, Lesson *lesson,
                        Error *error)
{
    if (!(is_file ? lesson_read(text, options_text(reader->options, OPTION_ENCODING),
                                &reader->doubts, lesson, error)
                  : lesson_parse(text, lesson, error)))
        return false;
    g_ptr_array_add(reader->lists, (void *)lesson->words);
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

/* Free text has none, since a title may hold ";" and "#". */
static void doubt_comment(const ValueReader *reader, const char *text, const char *place)
{
    g_autofree char *cut = cut_comment(g_strdup(text));
    if (strcmp(cut, text) != 0)
        report_warning(&reader->doubts,
                       "%s: \"%.40s\" is taken as part of the text; if it is a comment, move it to "
                       "a line of its own",
                       place, text + strlen(cut) + 1);
}

/* For the texts that become part of a maze. */
static bool load_letters(const ValueReader *reader, const OptionSpec *spec, Value *value,
                         Error *error)
{
    const char *text = value->text;
    if (spec == &option_table[OPTION_MESSAGE])
        return secret_read_message(text, reader->strings, reader->lists, &value->secret, error);
    if (spec == &option_table[OPTION_REVEAL])
        return secret_read_words(text, reader->strings, reader->masks, &value->secret, error);
    if (spec == &option_table[OPTION_MASK_TEXT])
        return (value->mask = mask_shelf_spell(reader->masks, text, error));
    return true;
}

static bool fill_first(const ValueReader *reader, const OptionSpec *spec, Value *value,
                       Error *error)
{
    value->pattern = spec->is_personal && strstr(value->text, "{first}") ? value->text : NULL;
    if (!value->pattern)
        return true;
    if (reader->command != COMMAND_CLASS)
        return error_request(
            error, "{first} in --%s needs a roster; use mazepress class, or type the name",
            spec->name);
    g_autoptr(GString) text = g_string_new(value->text);
    g_string_replace(text, "{first}",
                     reader->first ? reader->first : option_table[OPTION_SPARE_NAME].fallback, 0);
    value->text = g_string_chunk_insert(reader->strings, text->str);
    return true;
}

static bool load_pictures(const ValueReader *reader, const OptionSpec *spec, const IniEntry *entry,
                          Value *value, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(entry->file ? entry->file : "");
    const PictureSource source = {reader->pictures, reader->options,
                                  may_read(reader, value->text, entry) ? folder : NULL};
    return picture_value_load(&source, spec, value, error);
}

/* Release 1 read a file called "theme" as a mask. */
static bool means_themes_masks(const ValueReader *reader, const IniEntry *entry, const char *text)
{
    g_autofree char *path = path_of(text, entry);
    return name_equal(text, "theme") &&
           option_serves(&option_table[OPTION_THEME], reader->command) &&
           (reader->forbids_files || !g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

static bool read_one(const ValueReader *reader, const OptionSpec *spec, const IniEntry *entry,
                     Value *value, Error *error)
{
    if (option_has_pictures(spec))
        return load_pictures(reader, spec, entry, value, error);
    if (spec == &option_table[OPTION_MASK] && means_themes_masks(reader, entry, value->text))
        return value->is_themes = true;
    return fill_first(reader, spec, value, error) && value_parse(spec, value, error) &&
           (!names_file(spec, value) || locate_file(reader, spec, value, entry, error)) &&
           (spec->type != TYPE_MASK || load_mask(reader, value, error)) &&
           (spec->type != TYPE_LESSON ||
            load_lesson(reader, value->text, value->choice < 0, &value->lesson, error)) &&
           load_letters(reader, spec, value, error);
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

static bool read_list(const ValueReader *reader, const OptionSpec *spec, const IniEntry *entry,
                      Value *value, Error *error)
{
    const bool has_files =
        (reads_files(spec) || option_has_pictures(spec)) && !reader->forbids_files;
    g_auto(GStrv) texts = split_list(value->text, has_files, entry);
    const unsigned length = g_strv_length(texts);
    if (length == 1)
        return read_one(reader, spec, entry, value, error);
    if (length > MAX_TURNS)
        return error_request(error, "a %s list takes at most %d values", spec->name, MAX_TURNS);

    Value *list = g_new0(Value, length);
    g_ptr_array_add(reader->lists, list);
    for (unsigned i = 0; i < length; i++) {
        list[i] = *value;
        list[i].text = g_string_chunk_insert(reader->strings, g_strstrip(texts[i]));
        if (!read_one(reader, spec, entry, &list[i], error))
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

bool value_read(const ValueReader *reader, const OptionSpec *spec, const IniEntry *entry,
                Value *value, Error *error)
{
    char *text = g_string_chunk_insert(reader->strings, entry->value ? entry->value : "");
    if (spec->type != TYPE_TEXT)
        g_strstrip(entry->file ? cut_comment(text) : text);
    value->text = text;
    if (entry->file) {
        g_autofree char *place = g_strdup_printf("%s, line %d", entry->file, entry->line);
        value->place = g_string_chunk_insert(reader->strings, place);
        if (spec->type == TYPE_TEXT)
            doubt_comment(reader, text, place);
    }
    if (spec->takes_turns && strchr(text, ','))
        return read_list(reader, spec, entry, value, error);
    return read_one(reader, spec, entry, value, error);
}

bool value_reload_lessons(const ValueReader *reader, Value *value, Error *error)
{
    Value *list = g_memdup2(value->list, value->list_length * sizeof *list);
    g_ptr_array_add(reader->lists, list);
    value->list = list;
    for (unsigned i = 0; i < MAX(value->list_length, 1); i++) {
        Lesson *lesson = list ? &list[i].lesson : &value->lesson;
        if (lesson->kind && lesson->kind->takes == TAKES_FILE &&
            strcmp(lesson->words->title, "-") != 0 &&
            !load_lesson(reader, lesson->words->title, true, lesson, error))
            return false;
    }
    return true;
}
