#include "maze/grid_cache.h"

#include <stdlib.h>

/* What is kept of the grids that nobody holds. The latest is kept whatever its size, as the next
 * maze most likely wants it. A cell takes about 70 bytes. */
enum { MOST_IDLE_CELLS = 100000, MOST_IDLE_GRIDS = 64 };

typedef struct Entry {
    struct Entry *next; /* used less recently */
    Grid *grid;
    uint32_t fingerprint; /* in case a mask is freed and another takes its address */
    uint32_t holders;
} Entry;

struct GridCache {
    Entry *entries;
};

GridCache *grid_cache_create(Error *error)
{
    GridCache *cache = calloc(1, sizeof *cache);
    if (!cache)
        error_no_memory(error);
    return cache;
}

static void remove_entry(Entry **link)
{
    Entry *entry = *link;
    *link = entry->next;
    grid_destroy(entry->grid);
    free(entry);
}

void grid_cache_destroy(GridCache *cache)
{
    while (cache && cache->entries)
        remove_entry(&cache->entries);
    free(cache);
}

static void make_room(GridCache *cache)
{
    uint32_t cells = 0, grids = 0;
    for (Entry **link = &cache->entries; *link;) {
        const uint32_t size = (*link)->grid->cell_count;
        const bool is_idle = (*link)->holders == 0;
        if (is_idle && (cells + size > MOST_IDLE_CELLS || grids == MOST_IDLE_GRIDS)) {
            remove_entry(link);
            continue;
        }
        cells += is_idle ? size : 0;
        grids += is_idle;
        link = &(*link)->next;
    }
}

static uint32_t fingerprint(const GridSpec *spec)
{
    return spec->mask ? spec->mask->fingerprint : 0;
}

static Entry *take_entry(GridCache *cache, const GridSpec *spec)
{
    for (Entry **link = &cache->entries; *link; link = &(*link)->next) {
        Entry *entry = *link;
        const GridSpec *held = &entry->grid->spec;
        if (held->tiling == spec->tiling && held->size.columns == spec->size.columns &&
            held->size.rows == spec->size.rows && held->mask == spec->mask &&
            entry->fingerprint == fingerprint(spec)) {
            *link = entry->next;
            return entry;
        }
    }
    return NULL;
}

static Entry *build_entry(GridCache *cache, const GridSpec *spec, Error *error)
{
    make_room(cache);
    Grid *grid = grid_create(spec, error);
    if (!grid)
        return NULL;

    Entry *entry = malloc(sizeof *entry);
    if (!entry) {
        grid_destroy(grid);
        error_no_memory(error);
        return NULL;
    }
    *entry = (Entry){.grid = grid, .fingerprint = fingerprint(spec)};
    return entry;
}

const Grid *grid_cache_acquire(GridCache *cache, const GridSpec *spec, Error *error)
{
    const GridSpec canonical = grid_spec_canonical(spec);
    Entry *entry = take_entry(cache, &canonical);
    if (!entry && !(entry = build_entry(cache, &canonical, error)))
        return NULL;

    entry->next = cache->entries;
    cache->entries = entry;
    entry->holders++;
    return entry->grid;
}

void grid_cache_release(GridCache *cache, const Grid *grid)
{
    Entry *entry = cache->entries;
    while (entry && entry->grid != grid)
        entry = entry->next;
    if (entry)
        entry->holders--;
}
