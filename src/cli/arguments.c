#include "cli/arguments.h"

#include <string.h>

#include "options/catalogue.h"

typedef struct {
    char *key;
    const char *value;
} Setting;

typedef struct {
    char **words;     /* still to read */
    GArray *settings; /* kept until the command is known, as it may come last */
    Arguments *arguments;
    unsigned encodings; /* how many of the settings are that option, which goes first */
} Parser;

static bool add_setting(Parser *parser, const char *key, const char *value, Error *error)
{
    bool negated;
    const int id = options_find(key, &negated, error);
    if (id < 0)
        return false;
    if (!value && option_table[id].type != TYPE_FLAG) {
        if (!*parser->words)
            return error_request(error, "--%s needs a value", option_name(id));
        value = *parser->words++;
    }
    const Setting setting = {g_strdup(key), value};
    /* Other options read their files as soon as they are set. */
    const unsigned place = id == OPTION_ENCODING ? parser->encodings++ : parser->settings->len;
    g_array_insert_val(parser->settings, place, setting);
    return true;
}

static bool parse_long(Parser *parser, const char *word, Error *error)
{
    const char *equals = strchr(word, '=');
    g_autofree char *key = g_strndup(word, equals ? (size_t)(equals - word) : strlen(word));
    if (name_equal(key, "help"))
        parser->arguments->wants_help = true;
    else if (name_equal(key, "help-all"))
        parser->arguments->wants_help = parser->arguments->wants_all_help = true;
    else if (name_equal(key, "version"))
        parser->arguments->wants_version = true;
    else
        return add_setting(parser, key, equals ? equals + 1 : NULL, error);
    return true;
}

static const OptionSpec *find_letter(char letter)
{
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (option_table[id].letter == letter)
            return &option_table[id];
    return NULL;
}

/* Flags may share a dash, and a value may follow its letter at once, as in -qn4. */
static bool parse_letters(Parser *parser, const char *letters, Error *error)
{
    for (const char *c = letters; *c; c++) {
        const OptionSpec *spec = find_letter(*c);
        if (*c == 'h')
            parser->arguments->wants_help = true;
        else if (!spec)
            return error_request(error, "unknown option \"-%s\"; long names take two dashes",
                                 letters);
        else if (spec->type != TYPE_FLAG)
            return add_setting(parser, spec->name, c[1] ? c + 1 + (c[1] == '=') : NULL, error);
        else if (!add_setting(parser, spec->name, NULL, error))
            return false;
    }
    return true;
}

static bool parse_words(Parser *parser, Error *error)
{
    bool options_ended = false;
    while (*parser->words) {
        char *word = *parser->words++;
        if (options_ended || word[0] != '-' || !word[1])
            g_ptr_array_add(parser->arguments->operands, word);
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (word[1] == '-' ? !parse_long(parser, word + 2, error)
                                : !parse_letters(parser, word + 1, error))
            return false;
    }
    return true;
}

static bool take_command(Arguments *arguments, Error *error)
{
    GPtrArray *operands = arguments->operands;
    if (operands->len > 0 && name_equal(operands->pdata[0], "help")) {
        arguments->wants_help = true;
        g_ptr_array_remove_index(operands, 0);
    }
    int command = COMMAND_SHEET;
    arguments->names_command = operands->len > 0;
    if (arguments->names_command)
        command = names_find(command_name, "command", g_ptr_array_remove_index(operands, 0), error);
    if (command >= 0)
        arguments->options = options_create(command);
    return command >= 0;
}

static bool check_operands(const Arguments *arguments, Error *error)
{
    const CommandSpec *spec = &commands[options_command(arguments->options)];
    const GPtrArray *operands = arguments->operands;
    if (operands->len == 0 && spec == &commands[COMMAND_LIST]) {
        g_autofree char *choices = names_join(catalogue_name);
        return error_request(error, "say what to list: %s", choices);
    }
    if (operands->len < spec->fewest_arguments)
        return error_request(error, "something is missing: mazepress %s %s", spec->name,
                             spec->arguments);
    if (operands->len > spec->most_arguments)
        return error_request(error, "unexpected \"%s\"; put text that has spaces in quotes",
                             (const char *)operands->pdata[spec->most_arguments]);
    return true;
}

static void clear_setting(void *setting)
{
    g_free(((Setting *)setting)->key);
}

bool arguments_parse(char **words, Arguments *arguments, Error *error)
{
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    g_array_set_clear_func(settings, clear_setting);
    *arguments = (Arguments){.operands = g_ptr_array_new()};
    if (!parse_words(&(Parser){words, settings, arguments, 0}, error) ||
        !take_command(arguments, error))
        return false;
    if (arguments->wants_help || arguments->wants_version)
        return true;

    for (size_t i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        if (!options_set(arguments->options, setting->key, setting->value, ORIGIN_USER, error))
            return false;
    }
    return check_operands(arguments, error);
}

void arguments_clear(Arguments *arguments)
{
    options_destroy(arguments->options);
    g_ptr_array_unref(arguments->operands);
}
