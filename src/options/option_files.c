#include "options/option_files.h"

#include <string.h>

#include "base/text_file.h"
#include "options/catalogue.h"

enum { SETTINGS_VERSION = 1 };

typedef struct {
    Options *options;
    Origin origin;
    const char *section; /* of the languages' files, for a built-in template; else NULL */
} Loading;

/* Sections only group keys for the reader. */
static bool load_entry(void *context, const IniEntry *entry, Error *error)
{
    const Loading *loading = context;
    if (!entry->key)
        return true;
    if (strcmp(entry->key, "version") == 0)
        return ini_check_version(entry->value, SETTINGS_VERSION, error);

    /* Templates get passed around, so one may not choose what is overwritten. */
    const int id = names_index(option_name, entry->key);
    if (loading->origin == ORIGIN_TEMPLATE && id >= 0 &&
        (id == OPTION_TEMPLATE || option_table[id].type == TYPE_OUTPUT_FILE))
        return error_request(error, "a template cannot set \"%s\"; give it on the command line",
                             entry->key);
    const Phrase phrase = {loading->section, loading->section ? entry->key : NULL};
    return options_set_phrase(loading->options, entry, loading->origin, phrase, error);
}

char *options_read_text(const Options *options, const char *path, const Reporter *reporter,
                        Error *error)
{
    return text_file_read_as(path, options_text(options, OPTION_ENCODING), reporter, error);
}

static bool load_file(Options *options, const char *path, Origin origin, const Reporter *reporter,
                      Error *error)
{
    g_autofree char *text = options_read_text(options, path, reporter, error);
    return text && ini_visit(text, path, load_entry, &(Loading){options, origin, NULL}, error);
}

bool options_load_config(Options *options, Error *error)
{
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "mazepress", "config.ini", NULL);
    const Reporter later = {.warn = options_doubt_config, .context = options};
    return !g_file_test(path, G_FILE_TEST_EXISTS) ||
           load_file(options, path, ORIGIN_CONFIG, &later, error);
}

bool options_load_template(Options *options, const Reporter *reporter, Error *error)
{
    const Value *chosen = options_get(options, OPTION_TEMPLATE);
    if (chosen->choice < 0)
        return load_file(options, chosen->text, ORIGIN_TEMPLATE, reporter, error);

    const char *name = template_name(chosen->choice);
    g_autofree char *section = g_strconcat("template ", name, NULL);
    return ini_visit(catalogue_file("sheets", name)->data, name, load_entry,
                     &(Loading){options, ORIGIN_TEMPLATE, section}, error);
}
