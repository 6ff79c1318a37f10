/* One maze's share of a page:
 *
 *     label            aside, level marks
 *     -----------------------------------
 *                   the maze
 *     note                        pointer
 */
#ifndef LAYOUT_PANEL_H
#define LAYOUT_PANEL_H

#include "layout/layout.h"

/* Any of the texts may be NULL or empty. */
typedef struct {
    char *label, *aside, *note, *pointer;
    Level marks;       /* or LEVEL_NONE */
    uint32_t link;     /* the page that the pointer, or else the label, leads to; or 0 */
    bool are_gathered; /* the note and the pointer come straight under the label */
} Captions;

/* Draws and frees the captions, and leaves as the room the frame for the maze: no taller than
 * `tallest`, so that they stay close to it. */
void panel_draw(Layout *panel, Captions captions, double label_size, double tallest);

#endif
