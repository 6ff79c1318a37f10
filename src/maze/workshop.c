#include "maze/workshop.h"

#include <stdlib.h>

/* What is kept of the grids that nobody holds. The latest is kept whatever its size, as the next
 * maze most likely wants it. A cell takes about 70 bytes. */
enum { MOST_IDLE_CELLS = 100000, MOST_IDLE_GRIDS = 64 };

typedef struct Shelf {
    struct Shelf *next; /* used less recently */
    Grid *grid;
    uint32_t fingerprint; /* in case a mask is freed and another takes its address */
    uint32_t holders;
} Shelf;

struct Workshop {
    Shelf *shelves;
};

Workshop *workshop_create(Error *error)
{
    Workshop *workshop = calloc(1, sizeof *workshop);
    if (!workshop)
        error_no_memory(error);
    return workshop;
}

static void remove_shelf(Shelf **link)
{
    Shelf *shelf = *link;
    *link = shelf->next;
    grid_destroy(shelf->grid);
    free(shelf);
}

void workshop_destroy(Workshop *workshop)
{
    while (workshop && workshop->shelves)
        remove_shelf(&workshop->shelves);
    free(workshop);
}

static void make_room(Workshop *workshop)
{
    uint32_t cells = 0, grids = 0;
    for (Shelf **link = &workshop->shelves; *link;) {
        const uint32_t size = (*link)->grid->cell_count;
        const bool is_idle = (*link)->holders == 0;
        if (is_idle && (cells + size > MOST_IDLE_CELLS || grids == MOST_IDLE_GRIDS)) {
            remove_shelf(link);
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

static Shelf *take_shelf(Workshop *workshop, const GridSpec *spec)
{
    for (Shelf **link = &workshop->shelves; *link; link = &(*link)->next) {
        Shelf *shelf = *link;
        const GridSpec *held = &shelf->grid->spec;
        if (held->tiling == spec->tiling && held->size.columns == spec->size.columns &&
            held->size.rows == spec->size.rows && held->mask == spec->mask &&
            shelf->fingerprint == fingerprint(spec)) {
            *link = shelf->next;
            return shelf;
        }
    }
    return NULL;
}

static Shelf *build_shelf(Workshop *workshop, const GridSpec *spec, Error *error)
{
    make_room(workshop);
    Grid *grid = grid_create(spec, error);
    if (!grid)
        return NULL;

    Shelf *shelf = malloc(sizeof *shelf);
    if (!shelf) {
        grid_destroy(grid);
        error_no_memory(error);
        return NULL;
    }
    *shelf = (Shelf){.grid = grid, .fingerprint = fingerprint(spec)};
    return shelf;
}

const Grid *workshop_acquire(Workshop *workshop, const GridSpec *spec, Error *error)
{
    const GridSpec canonical = grid_spec_canonical(spec);
    Shelf *shelf = take_shelf(workshop, &canonical);
    if (!shelf && !(shelf = build_shelf(workshop, &canonical, error)))
        return NULL;

    shelf->next = workshop->shelves;
    workshop->shelves = shelf;
    shelf->holders++;
    return shelf->grid;
}

void workshop_release(Workshop *workshop, const Grid *grid)
{
    Shelf *shelf = workshop->shelves;
    while (shelf && shelf->grid != grid)
        shelf = shelf->next;
    if (shelf)
        shelf->holders--;
}
