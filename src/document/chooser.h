/* Chooses a chapter's mazes, where --fill and --corridor have their say. */
#ifndef DOCUMENT_CHOOSER_H
#define DOCUMENT_CHOOSER_H

#include "document/choosing.h"

/* Also tells the chapter what its pages are to be arranged for. The frames are left empty. */
Chooser chooser_create(Document *document, Chapter *chapter);

/* The search that chooser_choose() would make, for any thread with grids of its own. NULL if it
 * fails or is not worth making ahead; else free it with g_free(). */
Choice *chooser_search_ahead(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                             GridCache *grids);

/* Sets the puzzle's recipe and effort, and its level if one was named and the maze is at it.
 * `found` may be NULL. */
bool chooser_choose(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                    const Choice *found, Puzzle *puzzle, Error *error);

#endif
