/* Pages of mazes that are laid out while a run is planned, only to be measured. */
#ifndef LAYOUT_MAZE_TRIALS_H
#define LAYOUT_MAZE_TRIALS_H

#include "document/chooser.h"
#include "layout/maze_frames.h"

/* Gives the chooser the frames of these pages. Either kind may be NULL, but not both. */
void maze_pages_measure(Chooser *chooser, const PageKind *puzzles, const PageKind *answers);

/* Once the mazes are chosen: warns if an answer on such a page has labels too small for the
 * printer, which are left out. */
void maze_pages_warn_of_labels(const Document *document, const PageKind *answers);

/* Once they are chosen: refuses pages whose QR codes do not fit. */
bool maze_pages_check_links(const Document *document, Error *error);

#endif
