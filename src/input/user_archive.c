#include "input/user_archive.h"

#include <string.h>

#include "base/user_file.h"
#include "input/zip.h"

bool user_archive_is_one(GBytes *bytes)
{
    return file_has_signature(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "PK\3\4");
}

static bool is_users_file(const char *path)
{
    return *path && !g_str_has_suffix(path, "/") && !g_str_has_prefix(path, "__macosx/");
}

/* The folder of the outermost file of this name: "", or a path with a slash at its end. */
static char *find_folder(const char *const *paths, const char *name)
{
    const char *found = NULL;
    for (const char *const *path = paths; name && *path; path++) {
        g_autofree char *last = g_path_get_basename(*path);
        if (g_str_equal(last, name) && (!found || strlen(*path) < strlen(found)))
            found = *path;
    }
    return found ? g_strndup(found, strlen(found) - strlen(name)) : g_strdup("");
}

Bundle *user_archive_open(GBytes *zip, const char *folder, const char *main_name, Error *error)
{
    g_autoptr(GHashTable) files = zip_unpack(zip, is_users_file, ARCHIVE_MOST_BYTES, error);
    if (!files)
        return NULL;
    g_autofree const char **paths = (const char **)g_hash_table_get_keys_as_array(files, NULL);
    g_autofree char *inner = find_folder(paths, main_name);
    Bundle *bundle = bundle_create(folder);
    for (const char **path = paths; *path; path++)
        if (g_str_has_prefix(*path, inner))
            bundle_add(bundle, *path + strlen(inner), g_hash_table_lookup(files, *path));
    return bundle;
}
