/* Named files in memory, as a request to the server or a book's archive brings them.
 *
 * While a bundle lives, file_read() and its kin find its files on that thread before any on the
 * disk. So masks, pictures, themes and lessons are read from it with no code of their own. */
#ifndef BASE_BUNDLE_H
#define BASE_BUNDLE_H

#include <glib.h>
#include <stdbool.h>

typedef struct Bundle Bundle;

/* Its files seem to lie in `folder`. A thread destroys its bundles last first. */
Bundle *bundle_create(const char *folder);
void bundle_destroy(Bundle *bundle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bundle, bundle_destroy)

/* Names ignore letter case. One that leads out of the folder is passed over. */
void bundle_add(Bundle *bundle, const char *name, GBytes *bytes);

/* Of all its files together. */
size_t bundle_size(const Bundle *bundle);

/* Whether the path is a bundle's file, or is in one of its folders. The disk then has no say. */
bool bundle_covers(const char *path);

/* NULL if there is no such file. The bundle owns it. */
GBytes *bundle_find(const char *path);

/* The names of the files directly in a folder, or NULL if no bundle has that folder. */
GStrv bundle_list(const char *folder);

#endif
