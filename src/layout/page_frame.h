/* The head and the foot of a page. Each function draws its part and takes that off the room; a part
 * with no words takes nothing. */
#ifndef LAYOUT_PAGE_FRAME_H
#define LAYOUT_PAGE_FRAME_H

#include "layout/layout.h"

/* Lines to write a name and a date on, with what is known of the subject's pupil. */
void page_frame_name_line(Layout *layout);

/* A title, and a smaller line under it. */
void page_frame_head(Layout *layout, const char *title, const char *line);

/* A large centred title, as over a book's contents. */
void page_frame_heading(Layout *layout, const char *title);

/* The logo, the footer, and under that the page number at the outer edge beside the running title.
 * A right-hand page names the `section`, unless that is NULL. */
void page_frame_foot(Layout *layout, const char *section);

#endif
