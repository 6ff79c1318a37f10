#include "options/options.h"

#include <malloc.h>
#include <string.h>

#include "base/limits.h"
#include "options/catalogue.h"
#include "options/option_files.h"
#include "options/value_reader.h"

struct Options {
    ValueReader reader;
    Value values[OPTION_TOTAL];
    const char *doubts[OPTION_TOTAL]; /* about each value, or NULL */
    const char *latest_doubt;
    const char *config_doubt; /* about that file as a whole, or NULL */
    bool owns_pictures;
    int32_t most_mazes; /* or 0 */
    size_t text_bytes;  /* of what was set here */
    const Language *language;
    Language *own_language;
};

/* Options are set before a job has a reporter, so a warning waits with its value. */
static void keep_doubt(void *context, const char *message)
{
    Options *options = context;
    options->latest_doubt = g_string_chunk_insert(options->reader.strings, message);
}

Options *options_derive(const Options *parent)
{
    Options *options = g_memdup2(parent, sizeof *parent);
    options->reader.options = options;
    options->reader.doubts = (Reporter){.warn = keep_doubt, .context = options};
    options->reader.strings = g_string_chunk_new(1024);
    options->reader.lists = g_ptr_array_new_with_free_func(g_free);
    options->reader.masks =
        parent->reader.masks ? mask_shelf_hold(parent->reader.masks) : mask_shelf_create();
    options->own_language = NULL;
    options->text_bytes = 0;
    options->owns_pictures = !parent->reader.pictures;
    options->reader.pictures =
        parent->reader.pictures ? parent->reader.pictures : picture_shelf_create();
    return options;
}

Options *options_create_beside(const Options *other)
{
    Options *options = options_derive(other);
    options->reader.command = COMMAND_COUNT;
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
    return g_string_chunk_insert(options->reader.strings, seed);
}

static const char *default_of(Options *options, OptionId id)
{
    const OptionSpec *spec = &option_table[id];
    if (id == OPTION_SEED && option_serves(spec, options->reader.command))
        return make_up_seed(options);
    if (options->reader.command == COMMAND_BOOK && spec->for_book)
        return spec->for_book;
    return options->reader.command == COMMAND_CLASS && spec->for_class ? spec->for_class
                                                                       : spec->fallback;
}

Options *options_create(Command command)
{
    Options *options = options_derive(&(Options){.reader.command = command});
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
    g_string_chunk_free(options->reader.strings);
    g_ptr_array_unref(options->reader.lists);
    if (options->owns_pictures)
        picture_shelf_destroy(options->reader.pictures);
    language_destroy(options->own_language);
    mask_shelf_release(options->reader.masks);
    g_free(options);
}

void options_forbid_files(Options *options)
{
    options->reader.forbids_files = true;
}

void options_cap_mazes(Options *options, int32_t most)
{
    options->most_mazes = most;
}

int32_t options_most(const Options *options, OptionId id)
{
    const int32_t most = option_table[id].most;
    const bool counts_mazes = most == LIMIT_MAZES || most == LIMIT_PUPILS || id == OPTION_DAYS;
    return counts_mazes && options->most_mazes ? options->most_mazes : most;
}

void options_isolate_pictures(Options *options)
{
    picture_shelf_isolate(options->reader.pictures);
}

size_t options_weigh(const Options *options)
{
    enum { COPIES_OF_TEXT = 8 }; /* whole, split into a list, as a path, and with its place */
    size_t weight = sizeof *options + COPIES_OF_TEXT * options->text_bytes +
                    language_weigh(options->own_language);
    for (size_t i = 0; i < options->reader.lists->len; i++)
        weight += malloc_usable_size(options->reader.lists->pdata[i]);
    return weight;
}

size_t options_weigh_files(const Options *options)
{
    return mask_shelf_weigh(options->reader.masks) + picture_shelf_weigh(options->reader.pictures);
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
    return options->reader.command;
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
        options->doubts[other] = NULL;
    }
    options->values[id] = *value;
    options->doubts[id] = options->latest_doubt;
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
    if (options->reader.command != COMMAND_COUNT && !option_serves(spec, options->reader.command))
        return origin < ORIGIN_BOOK ||
               error_option(error, spec->name, "--%s has no effect on the %s command; leave it out",
                            spec->name, commands[options->reader.command].name);

    Value value;
    memset(&value, 0, sizeof value); /* all of the union */
    value.origin = origin;
    if (phrase.key)
        value.phrase = (Phrase){g_intern_string(phrase.section), g_intern_string(phrase.key)};
    OptionSpec capped = *spec;
    capped.most = options_most(options, id);
    options->text_bytes +=
        strlen(entry->value ? entry->value : "") + strlen(entry->file ? entry->file : "");
    options->latest_doubt = NULL;
    if (!value_read(&options->reader, capped.most == spec->most ? spec : &capped, entry, &value,
                    error)) {
        error->option = spec->name;
        return false;
    }
    if (negated)
        value.flag = !value.flag;
    if (origin >= options->values[id].origin && !keep_value(options, id, &value, error))
        return false;
    if (id != OPTION_ENCODING)
        return true;
    options->doubts[OPTION_LESSON] = NULL;
    return value_reload_lessons(&options->reader, &options->values[OPTION_LESSON], error);
}

void options_doubt_config(void *context, const char *message)
{
    Options *options = context;
    options->config_doubt = g_string_chunk_insert(options->reader.strings, message);
}

void options_report_doubts(const Options *options, const Options *parent, const Reporter *reporter)
{
    if (options->config_doubt && !parent)
        report_warning(reporter, "%s", options->config_doubt);
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (options->doubts[id] && (!parent || parent->doubts[id] != options->doubts[id]))
            report_warning(reporter, "%s", options->doubts[id]);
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
    options->reader.first = g_string_chunk_insert(options->reader.strings, first);
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        Value *value = &options->values[id];
        if (!value->pattern)
            continue;
        const IniEntry entry = {.key = option_name(id), .value = value->pattern};
        if (!value_read(&options->reader, &option_table[id], &entry, value, error))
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
