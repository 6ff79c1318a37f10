/* The pictures that go with a maze. Any of them may be missing. */
#ifndef PAGE_ARTWORK_H
#define PAGE_ARTWORK_H

#include "base/geometry.h"

typedef struct Picture Picture; /* see page/picture.h */

typedef enum { PICTURE_IN_COLOR, PICTURE_IN_GREY, PICTURE_IN_OUTLINE } PictureInk;

enum { MOST_MOTIFS = 4, MOST_SCENERY = 8 };

typedef enum {
    BORDER_NONE,
    BORDER_LINE,
    BORDER_DOTS,
    BORDER_WAVES,
    BORDER_PICTURES,
    BORDER_FRAME
} BorderKind;

typedef struct {
    BorderKind kind;
    unsigned motif_count;
    const Picture *motifs[MOST_MOTIFS]; /* which take turns round the page */
    Box window; /* the blank middle of a frame, which is the one motif, in shares of its sides */
} Border;

typedef struct {
    unsigned count;
    const Picture *pictures[MOST_SCENERY];
} Scenery;

typedef struct {
    const Picture *start, *finish; /* in place of the arrow and the star */
    const Picture *collect, *logo;
    Scenery scenery;
    Border border;
    PictureInk ink;
} Artwork;

#endif
