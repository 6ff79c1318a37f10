/* The measures that every stage of an organic grid shares. organic.c tells how they fit together.
 * Printed codes depend on every number in the organic_* files, so none may change. */
#ifndef GRID_ORGANIC_H
#define GRID_ORGANIC_H

#include "grid/grid.h"

/* Of a grid unit, which is the width of a usual cell. */
#define HUNDREDTHS(count) ((int64_t)SPOT_UNIT * (count) / 100)

/* No passage is narrower. */
#define ORGANIC_CORRIDOR HUNDREDTHS(60)

/* What the stages keep clear, so that sampling and rounding cannot eat into the corridor. */
#define ORGANIC_GAP HUNDREDTHS(63)

/* How a stage ended. What does not fit may do so with a stouter border. A stage gives up when it is
 * stopped or out of memory. */
typedef enum { OUTCOME_DONE, OUTCOME_UNFIT, OUTCOME_GAVE_UP } Outcome;

#endif
