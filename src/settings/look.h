/* From the options to the look of one maze. */
#ifndef SETTINGS_LOOK_H
#define SETTINGS_LOOK_H

#include "settings/artwork.h"

/* In points. Anything finer drops out of a print. */
#define THINNEST_LINE 0.25

/* Where a list takes turns, `turn` counts the mazes of the series from 0. `pair` may be NULL. */
Look look_resolve(const Options *options, uint32_t turn, const Pair *pair);

#endif
