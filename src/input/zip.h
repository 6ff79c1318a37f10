/* Zip archives, unpacked in memory. */
#ifndef INPUT_ZIP_H
#define INPUT_ZIP_H

#include <glib.h>

#include "base/error.h"

/* The files that `wanted` picks, as a table from lower-case path to GBytes. Stops as soon as they
 * come to more than `limit` bytes together, whatever sizes the archive claims. */
GHashTable *zip_unpack(GBytes *zip, bool (*wanted)(const char *path), size_t limit, Error *error);

#endif
