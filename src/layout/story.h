/* The words that go with a maze's pictures. */
#ifndef LAYOUT_STORY_H
#define LAYOUT_STORY_H

#include "layout/layout.h"

/* Whether the page's mazes each have their own instruction, in place of one for the page. */
bool story_is_told(const Layout *layout);

/* Draws the instruction of the document's puzzle `index` at the top of the room, and takes that. */
void story_draw(Layout *panel, uint32_t index, unsigned per_page);

/* The line that shows what there is to collect. It is drawn once the maze has been placed. */
typedef struct {
    Box box; /* empty if there is none */
    Type type;
} CollectLine;

/* Takes its strip off the bottom of the room, if the maze can have things to collect. */
CollectLine story_reserve_collect_line(Layout *panel, unsigned per_page);

/* Its words, and then the picture `count` times. */
void story_draw_collect_line(const Layout *panel, CollectLine line, unsigned count);

#endif
