/* The tables of the zsh completion, as _arguments and _describe take them. */
#include <stdio.h>

#include "manual/lists.h"
#include "manual/parts.h"
#include "options/catalogue.h"

static void print_quoted(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    printf("        %s\n", quoted);
}

/* What follows an option's description: the name of its value, and how to complete it. */
static char *describe_value(const OptionSpec *spec)
{
    g_autofree char *choices = join_names(spec->choices, " ");
    const char *name = spec->placeholder;
    if (spec->type == TYPE_FLAG)
        return g_strdup("");
    if (spec->type == TYPE_TURNS)
        return g_strdup_printf(":%s:_sequence -d compadd - %s", name, choices);
    if (option_takes_file(spec))
        return g_strdup_printf(":%s:{compadd - %s; _files}", name, choices);
    return *choices ? g_strdup_printf(":%s:(%s)", name, choices) : g_strdup_printf(":%s: ", name);
}

static void print_spelling(const OptionSpec *spec, const char *dashes, const char *name,
                           const char *joint, const char *summary)
{
    g_autoptr(GString) escaped = g_string_new(summary);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "]", "\\]", 0);
    g_autofree char *value = describe_value(spec);
    g_autofree char *entry =
        g_strdup_printf("%s%s%s[%s]%s", dashes, name, *value ? joint : "", escaped->str, value);
    print_quoted(entry);
}

static void print_option(const OptionSpec *spec)
{
    g_autofree char *users = join_commands(spec, "|");
    g_autofree char *opposite = g_strconcat("turn off --", spec->name, NULL);
    printf("    [[ $command == (%s) ]] && specs+=(\n", users);
    print_spelling(spec, "--", spec->name, "=", option_summary(spec));
    if (spec->letter)
        print_spelling(spec, "-", (char[]){spec->letter, '\0'}, "+", option_summary(spec));
    if (spec->type == TYPE_FLAG)
        print_spelling(spec, "--no-", spec->name, "", opposite);
    puts("    )");
}

static void print_arguments(void)
{
    g_autofree char *lists = join_names(catalogue_name, " ");
    printf("    [[ $command == list ]] && specs+=('2:list:(%s)')\n", lists);
    for (const Catalogue *catalogue = catalogues; catalogue->name; catalogue++) {
        g_autofree char *files = join_names(catalogue->names, " ");
        if (catalogue->folder)
            printf("    [[ $operands == 'list %s' ]] && specs+=('3:name:(%s)')\n", catalogue->name,
                   files);
    }
    for (const CommandSpec *command = commands; command < commands + COMMAND_COUNT; command++)
        if (command_takes_file(command))
            printf("    [[ $command == %s ]] && specs+=('2:file:_files')\n", command->name);
}

void zsh_print_tables(void)
{
    g_autofree char *valued = join_valued_options("|");
    printf("_mazepress_takes_value() {\n    [[ $1 == (%s) ]]\n}\n\n", valued);

    puts("_mazepress_commands() {\n    local -a names=(");
    for (const CommandSpec *command = commands; command < commands + COMMAND_COUNT; command++) {
        g_autofree char *entry = g_strconcat(command->name, ":", command->summary, NULL);
        print_quoted(entry);
    }
    puts("    )\n    _describe command names\n}\n\n_mazepress_add_specs() {");
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        print_option(&option_table[id]);
    print_arguments();
    puts("}");
}
