/* What a chapter's mazes are chosen for, and checked against. */
#ifndef DOCUMENT_CHOOSING_H
#define DOCUMENT_CHOOSING_H

#include "document/document.h"
#include "document/sizing.h"
#include "document/stance.h"

/* Where on a real page a maze will be drawn. */
typedef struct {
    Box box;
    Box utmost; /* once the words have shrunk to spare the maze a refusal */
    Look look;
    unsigned per_page; /* 0 if there is no such page */
} Frame;

typedef struct {
    Document *document;
    Chapter *chapter;
    const MazeSettings *mazes; /* the chapter's, or a pupil's own */
    Sizing sizing;
    Frame puzzles[STANCE_COUNT]; /* in each stance that is open, and always in the first */
    Frame answer;
    const Frame *others; /* under --corridor, as many more for each design after the first */
    uint32_t other_count;
    /* While one maze is chosen, so that advice can be tried before it is given. */
    const Wish *wish;
    GridCache *grids; /* the thread's */
} Chooser;

#endif
