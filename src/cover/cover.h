/* The wraparound cover: back, spine and front on one page. */
#ifndef COVER_COVER_H
#define COVER_COVER_H

#include "cover/headline.h"
#include "maze/maze.h"
#include "page/look.h"
#include "settings/press.h"

enum { COVER_SAMPLES = 3, COVER_EXTRAS = 3 };

/* One of the book's mazes, as it looks there. */
typedef struct {
    Recipe recipe;
    Look look;
} Sample;

typedef struct {
    Color ground, pattern, shade; /* the background, the maze in it, and shadows */
    Color accent, on_accent, on_shade;
    Color words, highlight; /* both can be read on the ground */
} Palette;

/* Boxes are from the top left corner of the trimmed sheet. */
typedef struct {
    Box back, spine, front;
    double bleed;
    double unit;   /* a hundredth of the width of a page of the usual proportions */
    double safety; /* from the trim and the folds to anything that matters */
    double band;   /* the height of the strip along the foot */
    Box barcode, spine_words;
    CoverStyle style;
    Palette palette;
    Look look;               /* its art has a start and a finish */
    const Picture *backdrop; /* a scene in place of the pattern, or NULL */
    const Picture *art;      /* the user's, in place of the maze, or NULL */
    bool art_fills_front, front_only;
    const Picture *extras[COVER_EXTRAS]; /* stand on the back; any may be NULL */

    const char *subtitle, *author, *spine_text;
    const char *badge_number, *badge_label, *back_heading, *back_text;
    Headline title;
    double spine_size; /* of its text, or 0 for none */
    double subtitle_width, back_text_size, back_text_height;

    Recipe showpiece;
    Sample samples[COVER_SAMPLES];
    unsigned sample_count;
} Cover;

static inline bool cover_has_front_on_left(const Cover *cover)
{
    return cover->front.x < cover->back.x;
}

#endif
