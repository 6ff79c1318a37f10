/* Hands a file or an address to the desktop. */
#ifndef BASE_LAUNCH_H
#define BASE_LAUNCH_H

#include "base/error.h"

/* Starts the user's viewer or browser, and does not wait for it. */
bool launch_viewer(const char *path_or_url, Error *error);

#endif
