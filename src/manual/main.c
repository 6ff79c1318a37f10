/* Copies standard input to standard output, with a part in place of each line that names one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "manual/parts.h"

static const struct {
    const char *line;
    void (*print)(void);
} parts[] = {
    {".\\\" @commands@\n", man_print_commands},
    {".\\\" @options@\n", man_print_options},
    {".\\\" @words@\n", man_print_words},
    {"# @bash@\n", bash_print_tables},
    {"# @zsh@\n", zsh_print_tables},
    {"# @fish@\n", fish_print_tables},
};

static void print_line(const char *line)
{
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strcmp(line, parts[i].line) == 0) {
            parts[i].print();
            return;
        }
    }
    fputs(line, stdout);
}

int main(void)
{
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) >= 0)
        print_line(line);
    free(line);
    return ferror(stdin) || fflush(stdout) != 0 || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
