/* How mazes and their words look on paper. */
#ifndef PAGE_LOOK_H
#define PAGE_LOOK_H

#include "page/artwork.h"
#include "page/picture.h"

typedef enum { MARKERS_NONE, MARKERS_ARROWS, MARKERS_HAMSTER } Markers;

typedef enum {
    DRAWING_LINES,
    DRAWING_ROUNDED,
    DRAWING_WAVY,
    DRAWING_PATHS,
    DRAWING_TRACING,
} DrawingId;

/* A silhouette's edge. What suits it is smooth, unless it was typed cell by cell. */
typedef enum { OUTLINE_SUITED, OUTLINE_SMOOTH, OUTLINE_STEPPED } OutlineKind;

typedef struct {
    DrawingId drawing;
    OutlineKind outline;
    double corridor; /* in points: a smooth outline or a drawing gives way to keep this width */
    bool has_floor;  /* or else the page shows through */
    Color floor_color;
    bool has_any_ground; /* as clip art has, so a pale shadow could come out as a light */
    double wall;         /* in points, or 0 to suit the corridor */
    double wall_weight;  /* multiplies a wall that suits the corridor */
    Color wall_color, answer_color, text_color, accent_color;
    bool keeps_colors; /* or else an answer and its walls swap theirs */
    Markers markers;
    double marker_size; /* in points, or 0 to suit the frame */
    Artwork art;
    const char *start_label, *finish_label;
    const Language *language;
    const char *font, *title_font, *cell_font;
    const char *times_sign, *divide_sign;
    double least_label;                  /* a lesson is refused if its labels would be smaller */
    double text_scale;                   /* multiplies every size of type */
    double thinnest_line, smallest_text; /* a printer may raise these */
} Look;

/* Text of this size at the usual scale: left aligned, and centred in its box's height. */
Type look_text(const Look *look, double size);
Type look_heading(const Look *look, double size);

/* `share` of the way from a colour to the floor's, or to white if there is no floor. */
Color look_tint(const Look *look, Color color, double share);

/* For a small maze that is only to be looked at: no words, no scenery, and nothing of a set size.
 */
Look look_as_example(const Look *look);

/* For a picture in the look's ink. */
Placing look_placing(const Look *look);

/* A line no thinner than the look allows. */
Pen look_pen(const Look *look, Color color, double width);

#endif
