/* The corner of a panel that holds its maze's QR code. The panel's words stand beside the code, and
 * the maze below them, so that it costs the maze little:
 *
 *     label        aside  +------+
 *     ------------------  | code |
 *                caption  +------+
 *               the maze
 */
#ifndef LAYOUT_LINK_CORNER_H
#define LAYOUT_LINK_CORNER_H

#include "layout/panel.h"

typedef struct {
    Box code;          /* with its quiet zone; empty if the maze has no link */
    Box whole;         /* the room before anything was taken */
    double least_room; /* that it needs each way */
    bool at_foot;      /* or else at the top */
} LinkCorner;

/* Narrows the room by the code's width, for the words that are to stand beside it. */
LinkCorner link_corner_begin(Layout *layout, bool at_foot);

/* As panel_draw(), with a few more words that say what the code is for. Leaves as the room the
 * better of the frames that the maze could have: past the code, or beside it. */
void link_corner_draw(Layout *panel, const LinkCorner *corner, Captions captions,
                      double label_size);

/* Whether it leaves too little of the room for words and a maze. */
bool link_corner_is_cramped(const LinkCorner *corner);

/* Paints the code, if there is one. */
void link_corner_paint(const Layout *layout, const LinkCorner *corner, const Recipe *recipe);

#endif
