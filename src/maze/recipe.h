/* All that decides one maze. A recipe gives the same walls on every machine, for ever. */
#ifndef MAZE_RECIPE_H
#define MAZE_RECIPE_H

#include <stddef.h>

#include "grid/grid.h"
#include "lesson/lesson.h"
#include "maze/secret.h"
#include "styles/style.h"

/* Printed in codes, so only ever added to. */
typedef enum { DOORS_CORNERS, DOORS_RANDOM, DOORS_FARTHEST, DOORS_CENTRE } Doors;

typedef enum { SYMMETRY_NONE, SYMMETRY_MIRROR, SYMMETRY_TURN, SYMMETRY_COUNT } Symmetry;

/* NULL from SYMMETRY_COUNT on. */
const char *symmetry_name(size_t index);

typedef struct {
    GridSpec grid;
    const Style *style;
    uint32_t seed;
    Doors doors;
    uint8_t weave, braid; /* percent */
    Symmetry symmetry;
    Secret secret;
    Lesson lesson;
} Recipe;

/* Refuses, without building anything, a recipe over the cell limit or whose parts do not go
 * together. The error names the option at fault and what would fit. */
bool recipe_check(const Recipe *recipe, Error *error);

#endif
