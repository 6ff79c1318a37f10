/* A bar on standard error, for work that takes longer than half a second on a terminal. It has a
 * thread of its own, so it shows even while one huge maze is being drawn. */
#ifndef CLI_PROGRESS_BAR_H
#define CLI_PROGRESS_BAR_H

#include <stdbool.h>
#include <stddef.h>

typedef struct ProgressBar ProgressBar;

/* One that is not `wanted` only passes lines on. */
ProgressBar *progress_bar_create(bool wanted);

/* Wipes the bar off the screen. */
void progress_bar_destroy(ProgressBar *bar);

void progress_bar_set(ProgressBar *bar, const char *stage, size_t done, size_t total);

/* Prints a line above the bar. */
void progress_bar_print(ProgressBar *bar, const char *start, const char *rest);

#endif
