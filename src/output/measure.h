/* What a drawn page puts on paper. */
#ifndef OUTPUT_MEASURE_H
#define OUTPUT_MEASURE_H

#include "output/typesetter.h"

/* A least value is INFINITY where the page has nothing of its kind. */
typedef struct {
    bool blank;
    double left, right, top, bottom; /* from the ink to each edge, once the page is trimmed */
    double thinnest_line;
    double smallest_text;
    const char *smallest_words; /* lives as long as the page's drawing */
    double most_ink;            /* of the four inks together, where solid black is 1 */
    double palest_fill; /* the least share of black in a fill, bar none, on a page that is grey */
    double lowest_resolution; /* in dots per inch, of the pictures that a press prints as pixels */
    const char *coarsest_picture; /* its name */
    bool bleeds; /* a picture runs off the sheet; such a one does not count toward the margins */
} Measure;

/* Text is measured as it is set, and is refused if a press cannot print it. */
bool measure_page(const Page *page, Typesetter *typesetter, Measure *measure, Error *error);

#endif
