/* Chooses the mazes of a series for frames of one size, where --fill and --corridor have their
 * say, and warns once of each thing that it could not do. */
#ifndef DOCUMENT_CHOOSER_H
#define DOCUMENT_CHOOSER_H

#include "document/document.h"
#include "maze/series.h"

typedef struct {
    Document *document;
    const Options *options;
    const Look *look;
    Box frame;        /* as figure_draw() will get it */
    Box answer_frame; /* likewise, if the answers are to be checked too */

    /* The rest starts at zero. */
    bool warned_of_level, warned_of_corridor;
    uint32_t warned_of_specks; /* a bit for each shape already looked at */
} Chooser;

/* Sets the puzzle's recipe, number, level and effort; its other fields come empty. */
bool chooser_choose(Chooser *chooser, SeriesKey key, uint32_t number, Wish wish, Puzzle *puzzle,
                    Error *error);

/* For a recipe that came from elsewhere: refuses one that cannot be printed in the frame, and
 * warns if its corridors are too narrow for a pencil. */
bool chooser_check(Chooser *chooser, const Recipe *recipe, Error *error);

#endif
