/* What a puzzle's pictures add to its panel: a story line, room for the characters, and a line that
 * shows what there is to collect. */
#ifndef LAYOUT_STORY_H
#define LAYOUT_STORY_H

#include "document/choosing.h"
#include "figure/figure.h"
#include "layout/layout.h"

/* What can be drawn only once the maze has been placed. */
typedef struct {
    const Puzzle *puzzle; /* NULL if there is nothing */
    Box collect_line;     /* may be empty */
    Type collect_type;
    double wing; /* or 0 */
} Story;

/* Whether the page's mazes each have their own instruction, in place of one for the page. */
bool story_is_told(const Layout *layout);

/* The instruction of the document's puzzle `index`, unless its page has one for all. */
void story_draw_line(Layout *panel, uint32_t index, unsigned per_page);

/* Leaves the panel's room and look as its maze is to have them. */
Story story_begin(Layout *panel, unsigned per_page);

/* figure_place() for a maze of the story's, or of an empty one. */
bool story_place(const Layout *layout, const Story *story, const Maze *maze, const Frame *frame,
                 Figure *figure, Error *error);

void story_finish(const Layout *layout, const Story *story, const Figure *figure);

#endif
