/* The wraparound cover: back, spine and front on one page. */
#ifndef DOCUMENT_COVER_H
#define DOCUMENT_COVER_H

#include "document/document.h"
#include "document/printer_rules.h"
#include "output/headline.h"

enum { COVER_SAMPLES = 3 };

/* In the order of --cover-style's choices. */
typedef enum { COVER_PLAYFUL, COVER_ELEGANT } CoverStyle;

typedef struct {
    Color ground, pattern, shade; /* the background, the maze in it, and shadows */
    Color accent, on_accent, on_shade;
    Color words, highlight; /* both can be read on the ground */
} Palette;

/* Boxes are from the top left corner of the trimmed back. */
typedef struct {
    Box back, spine, front;
    double bleed;
    double unit;   /* a hundredth of the width of a page of the usual proportions */
    double safety; /* from the trim and the folds to anything that matters */
    double band;   /* the height of the strip along the foot */
    Box barcode, spine_words;
    CoverStyle style;
    Palette palette;
    Look look;

    const char *subtitle, *author, *spine_text;
    const char *badge_number, *badge_label, *back_heading, *back_text;
    Headline title;
    bool spine_text_allowed;
    double spine_size; /* of its text, or 0 for none */
    double subtitle_width, back_text_size, back_text_height;

    Recipe showpiece;
    Recipe samples[COVER_SAMPLES];
    unsigned sample_count;
} Cover;

/* Adds the part for --cover, to fit the document's first part. Its one leaf's detail is a Cover. */
bool cover_plan(Document *document, Error *error);

/* The width of the spine: --spine, or the printer's formula, or 0 if there is neither. */
double cover_spine(const Options *options, const PrinterRules *rules, uint32_t pages);

#endif
