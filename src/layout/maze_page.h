/* A page of puzzles or of answers, on a sheet, in a class set or in a book. */
#ifndef LAYOUT_MAZE_PAGE_H
#define LAYOUT_MAZE_PAGE_H

#include "document/chooser.h"
#include "layout/panel.h"

/* All that differs between them. */
typedef struct {
    bool answers;
    bool has_title;    /* else the labels are the page's headings, and larger */
    bool is_miniature; /* its mazes take no words, and no wall of a fixed width */
    Captions (*captions)(const Layout *panel);
    void (*add_bookmarks)(const Layout *layout); /* or NULL */
} PageKind;

/* Adds as many leaves as these puzzles need. */
void maze_pages_add(Document *document, const PageKind *kind, Span puzzles, bool blank_backs);

/* Gives the chooser the frames of these pages. Either kind may be NULL, but not both. */
void maze_pages_measure(Chooser *chooser, const PageKind *puzzles, const PageKind *answers);

#endif
