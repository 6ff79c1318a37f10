/* Chooses a chapter's mazes, where --fill and --corridor have their say. */
#ifndef DOCUMENT_CHOOSER_H
#define DOCUMENT_CHOOSER_H

#include "document/choosing.h"

/* Also tells the chapter what its pages are to be arranged for. The frames are left empty. */
Chooser chooser_create(Document *document, Chapter *chapter);

/* Sets the puzzle's recipe and effort, and its level if one was named and the maze is at it. */
bool chooser_choose(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                    Puzzle *puzzle, Error *error);

#endif
