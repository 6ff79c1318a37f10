/* Keeps the masks that a run has read, so that a file named many times is decoded once. */
#ifndef INPUT_MASK_SHELF_H
#define INPUT_MASK_SHELF_H

#include <stddef.h>

#include "grid/mask.h"

typedef struct MaskShelf MaskShelf;

/* Its holders, on any threads, each release it once. */
MaskShelf *mask_shelf_create(void);
MaskShelf *mask_shelf_hold(MaskShelf *shelf);
void mask_shelf_release(MaskShelf *shelf);

/* mask_read(), unless this very file has been read and is unchanged. The shelf owns the mask. */
const Mask *mask_shelf_read(MaskShelf *shelf, const char *path, const char *encoding, Error *error);

/* The same for lettered_mask_create(). */
const Mask *mask_shelf_spell(MaskShelf *shelf, const char *text, Error *error);

/* The bytes that its masks hold. */
size_t mask_shelf_weigh(const MaskShelf *shelf);

#endif
