/* How mazes and their words look on paper. */
#ifndef PAGE_LOOK_H
#define PAGE_LOOK_H

#include "page/page.h"

typedef enum { MARKERS_NONE, MARKERS_ARROWS, MARKERS_HAMSTER } Markers;

typedef struct {
    double wall;        /* in points, or 0 to suit the corridor */
    double wall_weight; /* multiplies a wall that suits the corridor */
    Color wall_color, answer_color, text_color, accent_color;
    bool keeps_colors; /* even where a fine answer would be clearer with the two swapped */
    bool largest;      /* gives up nothing of a maze's size for shorter numbers in the file */
    Markers markers;
    const char *start_label, *finish_label;
    const char *font, *title_font;
    double text_scale;                   /* multiplies every size of type */
    double thinnest_line, smallest_text; /* a printer may raise these */
} Look;

/* Text of this size at the usual scale: left aligned, and centred in its box's height. */
Type look_text(const Look *look, double size);
Type look_heading(const Look *look, double size);

/* A line no thinner than the look allows. */
Pen look_pen(const Look *look, Color color, double width);

#endif
