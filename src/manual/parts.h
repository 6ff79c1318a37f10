/* The parts of the man page and the shell completions that come from the tables of options and
 * commands. Each prints its lines. This is a tool of the build, and is not installed. */
#ifndef MANUAL_PARTS_H
#define MANUAL_PARTS_H

void man_print_commands(void);
void man_print_options(void);
void man_print_words(void);

void bash_print_tables(void);
void zsh_print_tables(void);
void fish_print_tables(void);

#endif
