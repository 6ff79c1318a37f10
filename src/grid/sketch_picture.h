/* A silhouette as a sketch. */
#ifndef GRID_SKETCH_PICTURE_H
#define GRID_SKETCH_PICTURE_H

#include "base/random.h"
#include "grid/sketch.h"

/* As sketch_words_size() and sketch_words(). */
bool sketch_picture_size(const Mask *picture, uint32_t columns, GridSize *size);
bool sketch_picture(Sketch *sketch, const Mask *picture, Random *random);

#endif
