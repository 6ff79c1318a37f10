/* Writes the words of a page of mazes, which leaves a frame for each maze. */
#ifndef LAYOUT_MAZE_FRAMES_H
#define LAYOUT_MAZE_FRAMES_H

#include "document/choosing.h"
#include "layout/link_corner.h"
#include "layout/panel.h"
#include "layout/story.h"

enum { MOST_PER_PAGE = 9 };

/* All that differs between such pages. */
typedef struct {
    bool answers;
    bool has_title;    /* else the labels are the page's headings, and larger */
    bool is_miniature; /* its mazes take no words, and no wall of a fixed width */
    Captions (*captions)(const Layout *panel);
    void (*add_bookmarks)(const Layout *layout); /* or NULL */
} PageKind;

typedef struct {
    Recipe recipe;
    Frame frame;
    Story story;
    LinkCorner corner;
} PlannedFigure;

/* The mazes of a page whose words are drawn, each with its frame. */
typedef struct {
    PlannedFigure figures[2 * MOST_PER_PAGE]; /* the page's own, and then any previous answers */
    unsigned count;
    bool is_turned;
} Figures;

/* On the page that this puzzle is on. */
unsigned maze_frames_per_page(const Document *document, const PageKind *kind, uint32_t puzzle);

/* Begins the page afresh. Its leaf's detail is a PageKind. A turned page is left in a group, which
 * the caller ends once the mazes are drawn. */
Figures maze_frames_draw(Layout layout, Stance stance);

#endif
