/* Words set in our alphabet, as short straight strokes that are all joined into one piece. All is
 * in integers. The strokes have no width: whoever inks them chooses it. */
#ifndef GRID_LETTERING_H
#define GRID_LETTERING_H

#include <stddef.h>

#include "grid/mask.h"
#include "grid/spot.h"

enum { LETTERING_UNIT = 8 }; /* to each of the alphabet's */
enum { LETTERING_MOST_LETTERS = 60 };

typedef enum { STROKE_BODY, STROKE_ACCENT, STROKE_LINK } StrokeKind;

/* A link joins two letters, or the parts of one. */
typedef struct {
    Spot from, to;
    StrokeKind kind;
    uint32_t letter; /* from 0, not counting spaces; of a link, the later one */
} Stroke;

typedef struct {
    Stroke *strokes;
    size_t count;
    Spot span; /* the strokes reach from 0,0 to here */
} Lettering;

/* Whether the alphabet has every character of this UTF-8 text. */
bool lettering_can_set(const char *text);

/* Breaks long text into centred lines at its spaces. Clear the lettering either way. */
bool lettering_set(const char *text, Lettering *lettering, Error *error);
void lettering_clear(Lettering *lettering);

/* The text in bold, as a silhouette. */
Mask *lettering_mask(const char *text, Error *error);

#endif
