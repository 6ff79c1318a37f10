/* From the options to the pictures of one maze. */
#ifndef SETTINGS_ARTWORK_H
#define SETTINGS_ARTWORK_H

#include "page/look.h"
#include "settings/themed.h"

/* The theme's pair for maze `turn`, or NULL. Each chapter of a book, counted from 0, begins one
 * pair further on. */
const Pair *artwork_pair(const Options *options, uint32_t turn, uint32_t chapter);

/* `pair` may be NULL. */
Artwork artwork_resolve(const Options *options, uint32_t turn, const Pair *pair);

#endif
