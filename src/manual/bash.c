/* The tables that the bash completion looks things up in. */
#include <stdio.h>

#include "manual/lists.h"
#include "manual/parts.h"
#include "options/catalogue.h"

static void print_options(Command command)
{
    printf("    %s) offers='--help --help-all --version", commands[command].name);
    for (const OptionSpec *spec = option_table; spec < option_table + OPTION_TOTAL; spec++) {
        if (option_serves(spec, command))
            printf(" --%s", spec->name);
        if (option_serves(spec, command) && spec->type == TYPE_FLAG)
            printf(" --no-%s", spec->name);
    }
    puts("' ;;");
}

static void print_value(const OptionSpec *spec)
{
    g_autofree char *spellings = join_spellings(spec, "|");
    g_autofree char *choices = join_names(spec->choices, " ");
    printf("    %s) offers='%s'%s%s ;;\n", spellings, choices,
           option_takes_file(spec) ? " files=yes" : "",
           spec->type == TYPE_TURNS ? " list=yes" : "");
}

static void print_arguments(void)
{
    g_autofree char *names = join_names(command_name, " ");
    g_autofree char *lists = join_names(catalogue_name, " ");
    printf("    '') offers='%s' ;;\n    list) offers='%s' ;;\n", names, lists);
    for (const Catalogue *catalogue = catalogues; catalogue->name; catalogue++) {
        g_autofree char *files = join_names(catalogue->names, " ");
        if (catalogue->folder)
            printf("    'list %s') offers='%s' ;;\n", catalogue->name, files);
    }
    for (const CommandSpec *command = commands; command < commands + COMMAND_COUNT; command++)
        if (command_takes_file(command))
            printf("    %s) files=yes ;;\n", command->name);
}

void bash_print_tables(void)
{
    puts("_mazepress_options() {\n    case $1 in");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        print_options(command);

    puts("    esac\n}\n\n_mazepress_value() {\n    case $1 in");
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (option_table[id].type != TYPE_FLAG)
            print_value(&option_table[id]);

    puts("    *) return 1 ;;\n    esac\n}\n\n_mazepress_arguments() {\n    case $1 in");
    print_arguments();
    puts("    esac\n}");
}
