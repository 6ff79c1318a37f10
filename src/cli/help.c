#include "cli/help.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "options/catalogue.h"

enum { HELP_COLUMN = 28, LINE_WIDTH = 80, FEW_CHOICES = 3, FEW_OPTIONS = 3 };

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

static char *describe(const OptionSpec *spec, size_t most_choices)
{
    GString *text = g_string_new(spec->help);
    for (size_t i = 0; i <= most_choices && spec->choices && spec->choices(i); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : ": ",
                               i < most_choices ? spec->choices(i) : "...");
    if (spec->fallback && *spec->fallback)
        g_string_append_printf(text, " (default: %s)", spec->fallback);
    return g_string_free(text, FALSE);
}

char *help_describe(const OptionSpec *spec)
{
    return describe(spec, SIZE_MAX);
}

static void print_option(const OptionSpec *spec, size_t most_choices)
{
    int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("  ");
    column += printf("--%s", spec->name);
    if (spec->placeholder)
        column += printf(" %s", spec->placeholder);
    g_autofree char *text = describe(spec, most_choices);
    print_wrapped(text, column, HELP_COLUMN);
}

static void print_common_options(const char *common, size_t most)
{
    g_auto(GStrv) names = g_strsplit(common, " ", -1);
    printf("\nCommon options:\n");
    for (size_t i = 0; names[i] && i < most; i++) {
        const int id = names_index(option_name, names[i]);
        if (id >= 0)
            print_option(&option_table[id], FEW_CHOICES);
    }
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
        print_option(spec, SIZE_MAX);
    }
    if (words->len > 0) {
        printf("\nPrinted words, for another wording or language (each takes TEXT):\n");
        print_wrapped(words->str, 0, 2);
    }
}

static void print_lists(void)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; catalogue_name(i); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", catalogue_name(i));
    printf("\nWHAT is one of:\n");
    print_wrapped(names->str, 0, 2);
}

void help_print(Command command, bool overview, bool all)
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
    if (command == COMMAND_LIST)
        print_lists();
    if (!all && spec->common) {
        print_common_options(spec->common, overview ? FEW_OPTIONS : SIZE_MAX);
        printf(
            "\n--help-all shows every option; \"mazepress list --help\" leads to the choices.\n");
        return;
    }
    print_options(command);
    printf("\nEach on/off option has a --no- form. --version shows the version.\n");
}
