/* A book's puzzles and answers, which point to one another. */
#ifndef BOOK_MAZE_PAGES_H
#define BOOK_MAZE_PAGES_H

#include "layout/maze_page.h"
#include "layout/maze_trials.h"

extern const PageKind book_puzzles, book_answers;

/* Once the mazes are in their order, tells each the pages that it and its answer are on. */
void book_cross_refer(const Document *document);

#endif
