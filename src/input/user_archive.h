/* A zip archive of a user's files, with perhaps one main file that names the others. */
#ifndef INPUT_USER_ARCHIVE_H
#define INPUT_USER_ARCHIVE_H

#include "base/bundle.h"
#include "base/error.h"

#define ARCHIVE_BOOK "book.ini"

enum { ARCHIVE_MOST_BYTES = 64 << 20 }; /* packed or unpacked */

bool user_archive_is_one(GBytes *bytes);

/* Makes the files seem to lie in `folder`. `main_name` may be NULL. If the archive has a file of
 * that name in a folder, as when the folder itself was zipped, it is that folder's files that do.
 */
Bundle *user_archive_open(GBytes *zip, const char *folder, const char *main_name, Error *error);

#endif
