/* The frame for which --fill, --corridor and books choose a maze. It is never drawn. */
#ifndef DOCUMENT_SIZING_H
#define DOCUMENT_SIZING_H

#include "settings/chapter.h"

typedef struct {
    const SizingFacts *facts;
    Point frame;
    double thinnest_line;
} Sizing;

/* `area` is the page inside its margins. The two limits are the printer's, or 0. */
Sizing sizing_create(const ChapterSettings *chapter, Point area, double thinnest_line,
                     double smallest_text);

/* The extent of a typical one of these mazes. */
Point sizing_extent(const MazeSettings *mazes);

/* For a Wish that is to fill the frame. */
uint32_t sizing_aspect(const Sizing *sizing, const Recipe *recipe);

/* The clear width of the recipe's corridors in the frame, and the width of its walls. */
double sizing_corridor(const Sizing *sizing, const Recipe *recipe, double *wall);

/* The largest size for the wish that `fits`, or one of no columns. */
GridSize sizing_largest(const Wish *wish, bool (*fits)(const void *context, const Recipe *recipe),
                        const void *context);

#endif
