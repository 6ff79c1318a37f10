/* What each NamedSize is called. */
#ifndef GRID_SIZE_NAME_H
#define GRID_SIZE_NAME_H

#include "grid/tiling.h"

#include <stddef.h>

/* NULL from SIZE_COUNT on. */
static inline const char *size_name(size_t index)
{
    static const char *const names[SIZE_COUNT] = {"tiny", "small", "medium", "large", "huge"};
    return index < SIZE_COUNT ? names[index] : NULL;
}

#endif
