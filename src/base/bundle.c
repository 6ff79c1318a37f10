#include "base/bundle.h"

#include <string.h>

struct Bundle {
    char *folder;      /* as a key, with a slash at its end */
    GHashTable *files; /* GBytes, by key */
    GHashTable *tops;  /* the keys of the files and folders directly in `folder` */
    size_t size;
    Bundle *outer;
};

static _Thread_local Bundle *current;

/* The same for every spelling of a path. Relative ones start from a folder that is only a name. */
static char *key_of(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, "/working/folder");
    return g_ascii_strdown(whole, -1);
}

static char *key_of_folder(const char *path)
{
    g_autofree char *key = key_of(path);
    return g_build_filename(key, "/", NULL);
}

/* NULL for a key outside the bundle's folder. */
static char *top_of(const Bundle *bundle, const char *key)
{
    const size_t length = strlen(bundle->folder);
    return g_str_has_prefix(key, bundle->folder)
               ? g_strndup(key, length + strcspn(key + length, "/"))
               : NULL;
}

Bundle *bundle_create(const char *folder)
{
    Bundle *bundle = g_new(Bundle, 1);
    *bundle = (Bundle){
        .folder = key_of_folder(folder),
        .files =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref),
        .tops = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .outer = current,
    };
    return current = bundle;
}

void bundle_destroy(Bundle *bundle)
{
    if (!bundle)
        return;
    current = bundle->outer;
    g_hash_table_unref(bundle->files);
    g_hash_table_unref(bundle->tops);
    g_free(bundle->folder);
    g_free(bundle);
}

void bundle_add(Bundle *bundle, const char *name, GBytes *bytes)
{
    g_autofree char *path = g_strconcat(bundle->folder, name, NULL);
    g_autofree char *key = key_of(path);
    char *top = top_of(bundle, key);
    if (!top)
        return;
    bundle->size += g_bytes_get_size(bytes);
    g_hash_table_add(bundle->tops, top);
    g_hash_table_replace(bundle->files, g_steal_pointer(&key), g_bytes_ref(bytes));
}

size_t bundle_size(const Bundle *bundle)
{
    return bundle->size;
}

static const Bundle *bundle_of(const char *path)
{
    g_autofree char *key = current ? key_of_folder(path) : NULL;
    for (const Bundle *bundle = current; bundle; bundle = bundle->outer) {
        g_autofree char *top = top_of(bundle, key);
        if (top && (g_str_equal(key, bundle->folder) || g_hash_table_contains(bundle->tops, top)))
            return bundle;
    }
    return NULL;
}

bool bundle_covers(const char *path)
{
    return bundle_of(path) != NULL;
}

GBytes *bundle_find(const char *path)
{
    const Bundle *bundle = bundle_of(path);
    g_autofree char *key = key_of(path);
    return bundle ? g_hash_table_lookup(bundle->files, key) : NULL;
}

GStrv bundle_list(const char *folder)
{
    const Bundle *bundle = bundle_of(folder);
    if (!bundle)
        return NULL;
    g_autofree char *prefix = key_of_folder(folder);
    g_autofree const char **keys =
        (const char **)g_hash_table_get_keys_as_array(bundle->files, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    bool is_folder = false;
    for (const char **key = keys; *key; key++) {
        if (!g_str_has_prefix(*key, prefix))
            continue;
        is_folder = true;
        if (!strchr(*key + strlen(prefix), '/'))
            g_strv_builder_add(names, *key + strlen(prefix));
    }
    return is_folder ? g_strv_builder_end(names) : NULL;
}
