/* Chooses a chapter's mazes, where --fill and --corridor have their say. */
#ifndef DOCUMENT_CHOOSER_H
#define DOCUMENT_CHOOSER_H

#include "document/document.h"
#include "document/sizing.h"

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
    Frame puzzle, answer;
} Chooser;

/* Also tells the chapter what its pages are to be arranged for. The frames are left empty. */
Chooser chooser_create(Document *document, Chapter *chapter);

/* Sets the puzzle's recipe and effort, and its level if one was named and the maze is at it. */
bool chooser_choose(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                    Puzzle *puzzle, Error *error);

#endif
