/* How large a lesson is. Seeds depend on this, so it asks no font. */
#ifndef LESSON_SIZES_H
#define LESSON_SIZES_H

#include "lesson/lesson.h"

enum { LESSON_FEWEST_COLUMNS = 3, LESSON_FEWEST_CELLS = 12, LESSON_MOST_CELLS = 900 };

/* In points, the least size of labels: at one maze a page, in a booklet, and at several a page. */
enum { LABEL_POINTS = 11, BOOKLET_LABEL_POINTS = 8, SHARED_LABEL_POINTS = 7 };

/* In cells. */
uint32_t lesson_usual_route(const GridSpec *spec);
uint32_t lesson_longest_route(const GridSpec *spec);

/* That of a level, or the nearest that suits the word to be spelled or the alphabet. */
GridSize lesson_size(const Lesson *lesson, const Tiling *tiling, unsigned level);

/* About how far apart cells must be to hold these labels, in tenths of the type's size. */
uint32_t lesson_spacing(const Lesson *lesson, const Grid *grid, const Labels *labels);

#endif
