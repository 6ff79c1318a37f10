#include "base/launch.h"

#include <glib.h>

bool launch_viewer(const char *path_or_url, Error *error)
{
    /* A name that starts with a dash would be taken for an option. */
    g_autofree char *target = g_strconcat(path_or_url[0] == '-' ? "./" : "", path_or_url, NULL);
    char opener[] = "xdg-open";
    char *arguments[] = {opener, target, NULL};
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL;
    return g_spawn_async(NULL, arguments, NULL, flags, NULL, NULL, NULL, NULL) ||
           error_system(error, "cannot show \"%s\" without xdg-open; install xdg-utils",
                        path_or_url);
}
