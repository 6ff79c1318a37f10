/* The rules of the fish completion. */
#include <stdio.h>

#include "manual/lists.h"
#include "manual/parts.h"
#include "options/catalogue.h"

static void end_rule(const char *description)
{
    g_autofree char *quoted = g_shell_quote(description);
    printf(" -d %s\n", quoted);
}

static void print_value(const OptionSpec *spec)
{
    g_autofree char *choices = join_names(spec->choices, " ");
    printf(option_takes_file(spec) ? " -r -F" : " -x");
    if (spec->type == TYPE_TURNS)
        printf(" -a '(__mazepress_turns %s)'", choices);
    else if (*choices)
        printf(" -a '%s'", choices);
}

static void print_option(const OptionSpec *spec)
{
    g_autofree char *users = join_commands(spec, " ");
    printf("complete -c mazepress -n '__mazepress_runs %s' -l %s", users, spec->name);
    if (spec->letter)
        printf(" -s %c", spec->letter);
    if (spec->type != TYPE_FLAG)
        print_value(spec);
    end_rule(option_summary(spec));
    if (spec->type == TYPE_FLAG)
        printf("complete -c mazepress -n '__mazepress_runs %s' -l no-%s -d 'turn off --%s'\n",
               users, spec->name, spec->name);
}

static void print_command(const CommandSpec *command)
{
    printf("complete -c mazepress -n __mazepress_follows -a %s", command->name);
    end_rule(command->summary);
    if (command_takes_file(command))
        printf("complete -c mazepress -n '__mazepress_follows %s' -F\n", command->name);
}

static void print_catalogue(const Catalogue *catalogue)
{
    g_autofree char *files = join_names(catalogue->names, " ");
    printf("complete -c mazepress -n '__mazepress_follows list' -a %s\n", catalogue->name);
    if (catalogue->folder)
        printf("complete -c mazepress -n '__mazepress_follows list %s' -a '%s'\n", catalogue->name,
               files);
}

void fish_print_tables(void)
{
    g_autofree char *valued = join_valued_options(" ");
    printf("function __mazepress_takes_value\n    contains -- $argv[1] %s\nend\n\n", valued);
    for (Command command = 0; command < COMMAND_COUNT; command++)
        print_command(&commands[command]);
    for (const Catalogue *catalogue = catalogues; catalogue->name; catalogue++)
        print_catalogue(catalogue);
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        print_option(&option_table[id]);
}
