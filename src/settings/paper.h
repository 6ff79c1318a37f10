/* The size of a page, and how pages go onto paper. */
#ifndef SETTINGS_PAPER_H
#define SETTINGS_PAPER_H

#include "options/options.h"

typedef enum { PAPER_PLAIN, PAPER_BOOKLET, PAPER_TILED, PAPER_CROPPED } PaperUse;

typedef struct {
    Point size; /* of a page, which in a booklet is half a sheet */
    double margin;
    double inside_margin; /* at the fold or the binding */
    PaperUse use;
    bool opens_upward; /* like a calendar, as a landscape booklet does */
    Point tile;
} PaperSettings;

bool paper_resolve(const Options *options, PaperSettings *paper, Error *error);

#endif
