/* The man page's parts, in roff. */
#include <stdio.h>
#include <string.h>

#include "cli/help.h"
#include "manual/lists.h"
#include "manual/parts.h"

/* Dashes and quotes stay plain, so that what is copied from the page works in a shell. */
static void print_escaped(const char *text)
{
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (*c == '-')
            fputs("\\-", stdout);
        else if (strchr("\\'`^~\"", *c) || (guchar)*c > '~')
            printf("\\[u%04X]", g_utf8_get_char(c));
        else
            printf("%s%c", *c == '.' && c == text ? "\\&" : "", *c);
    }
}

static void print_between(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    print_escaped(text);
    fputs(after, stdout);
}

/* A line too long for the page goes on after a backslash, before one of its options. */
static void print_example(const char *example)
{
    enum { WIDTH = 58 };
    g_auto(GStrv) pieces = g_strsplit(example, " -", -1);
    size_t column = strlen(pieces[0]);
    print_escaped(pieces[0]);
    for (char **piece = pieces + 1; *piece; piece++) {
        const size_t length = strlen(" -") + strlen(*piece);
        const bool wraps = column + length > WIDTH;
        print_between(wraps ? " \\e\n    \\-" : " \\-", *piece, "");
        column = (wraps ? strlen("   ") : column) + length;
    }
    putchar('\n');
}

void man_print_commands(void)
{
    for (const CommandSpec *command = commands; command < commands + COMMAND_COUNT; command++) {
        print_between(".TP\n\\fB", command->name, "\\fR");
        print_between(" \\fI", command->arguments, "\\fR\n");
        print_between("", command->summary, "\n.IP\n.EX\n");
        g_auto(GStrv) examples = g_strsplit(command->examples, "\n", -1);
        for (char **example = examples; **example; example++)
            print_example(*example);
        puts(".EE");
    }
}

static void print_option(const OptionSpec *spec, const char *description)
{
    puts(".TP");
    if (spec->letter)
        printf("\\fB\\-%c\\fR, ", spec->letter);
    print_between("\\fB\\-\\-", spec->name, "\\fR");
    if (spec->placeholder)
        print_between(" \\fI", spec->placeholder, "\\fR");
    g_autofree char *users = join_commands(spec, ", ");
    print_between("\n", description, "\n.br\n");
    print_between("[", users, "]\n");
}

void man_print_options(void)
{
    for (const OptionSpec *spec = option_table; spec < option_table + OPTION_TOTAL; spec++) {
        if (spec->heading)
            print_between(".SS ", spec->heading, "\n");
        g_autofree char *description = help_describe(spec);
        if (spec->help)
            print_option(spec, description);
    }
}

void man_print_words(void)
{
    for (const OptionSpec *spec = option_table; spec < option_table + OPTION_TOTAL; spec++)
        if (!spec->help)
            print_option(spec, spec->fallback);
}
