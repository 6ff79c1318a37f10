#include "cli/help.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 28, LINE_WIDTH = 80 };

/* Goes on from `column`, and wraps to the help's column. */
static void print_wrapped(const char *text, int column, int indent)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        const bool wraps = word == words ? column >= indent && indent > 0
                                         : column + 1 + (int)strlen(*word) > LINE_WIDTH;
        if (wraps) {
            putchar('\n');
            column = 0;
        }
        column += printf("%*s%s", MAX(indent - column, column > 0), "", *word);
    }
    putchar('\n');
}

char *help_describe(const OptionSpec *spec)
{
    GString *text = g_string_new(spec->help);
    for (size_t i = 0; spec->choices && spec->choices(i); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : ": ", spec->choices(i));
    if (spec->fallback && *spec->fallback)
        g_string_append_printf(text, " (default: %s)", spec->fallback);
    return g_string_free(text, FALSE);
}

static void print_option(const OptionSpec *spec)
{
    int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("  ");
    column += printf("--%s", spec->name);
    if (spec->placeholder)
        column += printf(" %s", spec->placeholder);
    g_autofree char *text = help_describe(spec);
    print_wrapped(text, column, HELP_COLUMN);
}

static void print_options(Command command)
{
    g_autoptr(GString) words = g_string_new(NULL);
    const char *heading = NULL;
    for (const OptionSpec *spec = option_table; spec < option_table + OPTION_TOTAL; spec++) {
        heading = spec->heading ? spec->heading : heading;
        if (!option_serves(spec, command))
            continue;
        if (!spec->help) {
            g_string_append_printf(words, "%s--%s", words->len ? " " : "", spec->name);
            continue;
        }
        if (heading)
            printf("\n%s:\n", g_steal_pointer(&heading));
        print_option(spec);
    }
    if (words->len > 0) {
        printf("\nPrinted words, for another wording or language (each takes TEXT):\n");
        print_wrapped(words->str, 0, 2);
    }
}

void help_print(Command command, bool overview)
{
    const CommandSpec *spec = &commands[command];
    if (overview)
        printf("mazepress: mazes to print and to play\n");
    else
        printf("mazepress %s: %s\n", spec->name, spec->summary);

    printf("\nExamples:\n");
    for (const char *line = spec->examples; *line; line = strchr(line, '\n') + 1)
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);

    printf("\nUsage: mazepress %s [OPTION...]%s%s\n", overview ? "[COMMAND]" : spec->name,
           *spec->arguments ? " " : "", spec->arguments);
    if (overview) {
        printf("\nCommands (each has its own --help):\n");
        for (const CommandSpec *each = commands; each < commands + COMMAND_COUNT; each++)
            print_wrapped(each->summary, printf("  %s %s", each->name, each->arguments),
                          HELP_COLUMN);
    }
    print_options(command);
    printf("\nEach on/off option has a --no- form. --version shows the version.\n");
}
