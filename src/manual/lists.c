#include "manual/lists.h"

#include <string.h>

static void append_item(GString *list, const char *separator, const char *item)
{
    g_string_append_printf(list, "%s%s", list->len ? separator : "", item);
}

char *join_names(NameList names, const char *separator)
{
    GString *list = g_string_new(NULL);
    for (size_t i = 0; names && names(i); i++)
        append_item(list, separator, names(i));
    return g_string_free(list, FALSE);
}

char *join_commands(const OptionSpec *spec, const char *separator)
{
    GString *list = g_string_new(NULL);
    for (Command command = 0; command < COMMAND_COUNT; command++)
        if (option_serves(spec, command))
            append_item(list, separator, commands[command].name);
    return g_string_free(list, FALSE);
}

char *join_spellings(const OptionSpec *spec, const char *separator)
{
    return spec->letter ? g_strdup_printf("--%s%s-%c", spec->name, separator, spec->letter)
                        : g_strconcat("--", spec->name, NULL);
}

char *join_valued_options(const char *separator)
{
    GString *list = g_string_new(NULL);
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        g_autofree char *spellings = join_spellings(&option_table[id], separator);
        if (option_table[id].type != TYPE_FLAG)
            append_item(list, separator, spellings);
    }
    return g_string_free(list, FALSE);
}

bool option_takes_file(const OptionSpec *spec)
{
    return spec->placeholder && strstr(spec->placeholder, "FILE");
}

bool command_takes_file(const CommandSpec *command)
{
    return strstr(command->arguments, "FILE") || strstr(command->arguments, "ROSTER");
}
