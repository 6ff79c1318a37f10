#include "output/picture_store.h"

typedef struct {
    PictureKey key;
    void *made;
} Entry;

struct PictureStore {
    GArray *entries;
    GDestroyNotify destroy;
};

PictureStore *picture_store_create(GDestroyNotify destroy)
{
    PictureStore *store = g_new(PictureStore, 1);
    *store = (PictureStore){g_array_new(FALSE, FALSE, sizeof(Entry)), destroy};
    return store;
}

void picture_store_destroy(PictureStore *store)
{
    for (size_t i = 0; i < store->entries->len; i++)
        store->destroy(g_array_index(store->entries, Entry, i).made);
    g_array_unref(store->entries);
    g_free(store);
}

static bool serves(const PictureKey *kept, const PictureKey *wanted)
{
    return kept->form.picture == wanted->form.picture && kept->form.ink == wanted->form.ink &&
           kept->form.thinnest_line == wanted->form.thinnest_line && kept->side >= wanted->side &&
           kept->ground == wanted->ground;
}

void *picture_store_find(const PictureStore *store, PictureKey key)
{
    for (size_t i = 0; i < store->entries->len; i++) {
        const Entry *entry = &g_array_index(store->entries, Entry, i);
        if (serves(&entry->key, &key))
            return entry->made;
    }
    return NULL;
}

void picture_store_add(PictureStore *store, PictureKey key, void *made)
{
    const Entry entry = {key, made};
    g_array_append_val(store->entries, entry);
}
