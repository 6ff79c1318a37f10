#include "options/picture_names.h"

#include <glib.h>
#include <string.h>

#include "base/assets.h"
#include "page/artwork.h"
#include "picture/builtin.h"

static const struct {
    const char *name, *description;
} plain_borders[BORDER_PICTURES] = {
    [BORDER_NONE] = {"none", "no border"},
    [BORDER_LINE] = {"line", "a double line with round corners"},
    [BORDER_DOTS] = {"dots", "a row of dots"},
    [BORDER_WAVES] = {"waves", "a wavy line"},
};

static void *list_themes(G_GNUC_UNUSED void *unused)
{
    GPtrArray *names = g_ptr_array_new();
    for (const Asset *asset = assets; asset->path; asset++) {
        if (g_str_has_suffix(asset->path, "/theme.ini")) {
            const char *name = strchr(asset->path, '/') + 1;
            g_ptr_array_add(names, g_strndup(name, strcspn(name, "/")));
        }
    }
    return names;
}

const char *theme_name(size_t index)
{
    static GOnce once = G_ONCE_INIT;
    const GPtrArray *names = g_once(&once, list_themes, NULL);
    return index < names->len ? names->pdata[index] : NULL;
}

const char *border_name(size_t index)
{
    return index < BORDER_PICTURES ? plain_borders[index].name
                                   : theme_name(index - BORDER_PICTURES);
}

const char *ink_name(size_t index)
{
    static const char *const names[] = {"color", "grey", "outline", NULL};
    return names[index];
}

char *picture_describe(size_t index)
{
    for (size_t i = 0; theme_name(i); i++) {
        g_autofree char *path =
            g_strdup_printf("themes/%s/%s.svg", theme_name(i), builtin_picture_name(index));
        if (asset_find(path))
            return g_strdup_printf("of the %s theme", theme_name(i));
    }
    return g_strdup("of the kids template");
}

char *border_describe(size_t index)
{
    return index < BORDER_PICTURES
               ? g_strdup(plain_borders[index].description)
               : g_strdup_printf("small pictures of the %s theme", border_name(index));
}
