/* A lesson on the page: a field as stepping stones, and a quiz as cards with arrows between. */
#ifndef FIGURE_LESSON_PAINT_H
#define FIGURE_LESSON_PAINT_H

#include "figure/figure.h"

/* Refuses labels that would be smaller than the look allows. */
bool lesson_paint(Page *page, const Figure *figure, bool answer, Error *error);

/* Whether the labels of a placed lesson are as large as its look wants. */
bool lesson_is_readable(const Figure *figure, TextMeasurer *measurer);

/* Words are wide, so a quiz of them spreads its columns over the frame, beyond its fit. */
bool lesson_spreads(const Recipe *recipe);

/* The rest is shared by its two painters. */
typedef struct {
    Page *page; /* NULL while it is only measured */
    TextMeasurer *measurer;
    const Figure *figure;
    const Maze *maze;
    const Look *look;
    double spacing;       /* of the cells' centres */
    const bool *is_shown; /* per cell: on the route; NULL unless this is the answer */
    double stretch;       /* of the spacing from left to right */
} LessonSheet;

/* Each returns the size of its labels. */
double stones_measure(const LessonSheet *sheet);
double stones_paint(const LessonSheet *sheet);
double cards_paint(const LessonSheet *sheet);

typedef struct {
    const char *widest;
    double width, word; /* of that text, and of the widest word in any, for type of size 1 */
} Widths;

/* Of the cells' labels, or of the answers on the ways. */
Widths lesson_measure(const LessonSheet *sheet, bool of_ways);

/* A label, with the signs that the look has for sums. */
void lesson_write(const LessonSheet *sheet, Box box, const char *text, Type type);

/* Of a cell, or of what leads out of it. An answer plays down all but the route. */
typedef struct {
    Color fill, text;
    Pen pen;
} Inking;

Inking lesson_inking(const LessonSheet *sheet, bool is_on_route);

/* Where a point of the grid is on the page. */
Point lesson_place(const LessonSheet *sheet, Point in_grid);

static inline Point lesson_centre(const LessonSheet *sheet, uint32_t cell)
{
    return lesson_place(sheet, grid_centre(sheet->maze->grid, cell));
}

static inline bool lesson_shows(const LessonSheet *sheet, uint32_t cell)
{
    return sheet->is_shown && sheet->is_shown[cell];
}

#endif
