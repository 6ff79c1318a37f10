/* What a lesson asks of the child, over its maze. */
#ifndef LAYOUT_LESSON_LINE_H
#define LAYOUT_LESSON_LINE_H

#include "layout/layout.h"

/* What kind of page it is on. */
typedef struct {
    unsigned per_page;
    bool has_title, is_answer, is_miniature;
} LessonPlace;

/* Takes its room off the top of the panel, and tells the panel's look how small labels may be. Does
 * nothing for a maze that is no lesson. */
void lesson_line_draw(Layout *panel, LessonPlace place);

#endif
