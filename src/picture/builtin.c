#include "picture/builtin.h"

#include <string.h>

#include "base/assets.h"
#include "base/names.h"
#include "picture/svg_drawing.h"

typedef struct {
    char *name;
    const Asset *asset;
    Picture *picture; /* once it has been asked for */
} Entry;

static bool is_picture(const char *path)
{
    return g_str_has_suffix(path, ".svg") &&
           (g_str_has_prefix(path, "art/") || g_str_has_prefix(path, "themes/"));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static void *list_entries(void *unused G_GNUC_UNUSED)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (const Asset *asset = assets; asset->path; asset++) {
        if (!is_picture(asset->path))
            continue;
        const char *file = strrchr(asset->path, '/') + 1;
        const Entry entry = {g_strndup(file, strlen(file) - strlen(".svg")), asset, NULL};
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_names);
    return entries;
}

static Entry *entry_at(size_t index)
{
    static GOnce once = G_ONCE_INIT;
    GArray *entries = g_once(&once, list_entries, NULL);
    return index < entries->len ? &g_array_index(entries, Entry, index) : NULL;
}

const char *builtin_picture_name(size_t index)
{
    const Entry *entry = entry_at(index);
    return entry ? entry->name : NULL;
}

const Picture *builtin_picture(const char *name)
{
    static GMutex lock;
    const int index = names_index(builtin_picture_name, name);
    Entry *entry = index >= 0 ? entry_at(index) : NULL;
    if (!entry)
        return NULL;
    g_mutex_lock(&lock);
    if (!entry->picture)
        entry->picture = svg_read_drawing(entry->name, entry->asset->data, entry->asset->size);
    const Picture *picture = entry->picture;
    g_mutex_unlock(&lock);
    return picture;
}
