#include "grid/silhouette.h"

#include <stdlib.h>

#include "base/stop.h"
#include "grid/builder.h"
#include "grid/sets.h"

enum { ESTIMATE_SAMPLES = 64 };

typedef struct {
    const Mask *mask;
    Cover cover;
    const uint32_t *pieces; /* per cell of the first build; NULL during it */
    uint32_t piece;         /* the one to keep */
    uint32_t next_cell;
} Sieve;

Cover silhouette_cover(const GridSpec *spec)
{
    const Tiling *tiling = spec->tiling;
    const Mask *mask = spec->mask;
    const uint32_t columns = spec->size.columns;
    const Tiling *ruler = tiling->is_round ? &tiling_square : tiling;
    const GridSize size = {columns, tiling_fit_rows(ruler, columns, mask->width, mask->height)};
    const Spot span = ruler->span(size);
    if (tiling->build) {
        const int64_t height = span.x * mask->height / mask->width;
        return (Cover){size, {0, 0}, {span.x, height > SPOT_UNIT ? height : SPOT_UNIT}};
    }
    if (!tiling->is_round)
        return (Cover){size, {0, 0}, span};

    const uint64_t diagonal = (uint64_t)columns * columns + (uint64_t)size.rows * size.rows;
    const GridSize disc = {integer_root(diagonal) / 2 + 1, 0};
    const Spot room = spot_subtract(tiling->span(disc), span);
    return (Cover){disc, {room.x / 2, room.y / 2}, span};
}

uint64_t silhouette_estimate_cells(const GridSpec *spec)
{
    const Mask *mask = spec->mask;
    uint64_t inked = 0;
    for (uint64_t row = 0; row < ESTIMATE_SAMPLES; row++)
        for (uint64_t column = 0; column < ESTIMATE_SAMPLES; column++) {
            const uint64_t x = (2 * column + 1) * mask->width / ESTIMATE_SAMPLES / 2;
            const uint64_t y = (2 * row + 1) * mask->height / ESTIMATE_SAMPLES / 2;
            inked += mask->inside[y * mask->width + x];
        }

    /* A ring's cells are about one square unit each. */
    const Cover cover = silhouette_cover(spec);
    const uint64_t cells = spec->tiling->is_round
                               ? (uint64_t)(cover.span.x / SPOT_UNIT * (cover.span.y / SPOT_UNIT))
                               : spec->tiling->count_cells(cover.size);
    return cells * (inked ? inked : 1) / ESTIMATE_SAMPLES / ESTIMATE_SAMPLES;
}

static bool is_inked(const Sieve *sieve, Spot spot)
{
    const Mask *mask = sieve->mask;
    const Spot at = spot_subtract(spot, sieve->cover.origin), span = sieve->cover.span;
    if (at.x < 0 || at.y < 0 || at.x >= span.x || at.y >= span.y)
        return false;
    const uint64_t x = (uint64_t)at.x * mask->width / (uint64_t)span.x;
    const uint64_t y = (uint64_t)at.y * mask->height / (uint64_t)span.y;
    return mask->inside[y * mask->width + x];
}

/* A vote of the centre and of points toward each corner and each side. */
static bool is_mostly_inked(const Sieve *sieve, const Outline *outline)
{
    const unsigned count = outline->corner_count;
    unsigned votes = is_inked(sieve, outline->centre);
    for (unsigned i = 0; i < count; i++) {
        const Spot corner = outline->corners[i].spot;
        const Spot side = spot_between(corner, outline->corners[(i + 1) % count].spot, 1, 2);
        votes += is_inked(sieve, spot_between(outline->centre, corner, 2, 3));
        votes += is_inked(sieve, spot_between(outline->centre, side, 2, 3));
    }
    return votes >= count;
}

static bool sieve_keeps(void *context, const Outline *outline)
{
    Sieve *sieve = context;
    return is_mostly_inked(sieve, outline) &&
           (!sieve->pieces || sieve->pieces[sieve->next_cell++] == sieve->piece);
}

/* Names each cell's piece, and returns the size of the largest, or 0 when out of memory. */
static uint32_t find_pieces(const Grid *grid, uint32_t *pieces, uint32_t *largest)
{
    uint32_t *sizes = calloc(grid->cell_count, sizeof *sizes);
    if (!sizes)
        return 0;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (!grid_is_border(grid, wall))
            sets_join(pieces, grid->walls[wall].cells[0], grid->walls[wall].cells[1]);

    *largest = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        pieces[cell] = sets_find(pieces, cell);
        if (++sizes[pieces[cell]] > sizes[*largest])
            *largest = pieces[cell];
    }
    const uint32_t size = sizes[*largest];
    free(sizes);
    return size;
}

/* An arc reaches beyond its posts where it passes level with the pole, or straight above it. */
static void bounds_add_arc(SpotBounds *bounds, Spot pole, Spot from, Spot to)
{
    const int64_t radius = (spot_distance(from, pole) + SPOT_UNIT / 2) / SPOT_UNIT * SPOT_UNIT;
    if ((from.x < pole.x) != (to.x < pole.x))
        spot_bounds_add(bounds, (Spot){pole.x, pole.y + (from.y < pole.y ? -radius : radius)});
    if ((from.y < pole.y) != (to.y < pole.y))
        spot_bounds_add(bounds, (Spot){pole.x + (from.x < pole.x ? -radius : radius), pole.y});
}

static SpotBounds piece_bounds(const Grid *grid, const Sieve *sieve)
{
    const Cover *cover = &sieve->cover;
    const Spot pole = spot_add(cover->origin, (Spot){cover->span.x / 2, cover->span.y / 2});
    SpotBounds bounds = SPOT_BOUNDS_NONE;
    for (uint32_t i = 0; i < grid->wall_count; i++) {
        const Wall *wall = &grid->walls[i];
        if (!grid_is_border(grid, i) || sieve->pieces[wall->cells[0]] != sieve->piece)
            continue;
        const Spot from = position_spot(grid->posts[wall->posts[0]]);
        spot_bounds_add(&bounds, from);
        if (grid_is_arc(grid, i))
            bounds_add_arc(&bounds, pole, from, position_spot(grid->posts[wall->posts[1]]));
    }
    return bounds;
}

/* Whether too much of the bitmap itself is detached, so that no finer grid would help. */
static bool is_scattered(const Mask *mask)
{
    const uint32_t width = mask->width, count = width * mask->height;
    uint32_t *pieces = sets_create(count), *sizes = calloc(count, sizeof *sizes);
    for (uint32_t y = 0, at = 0; pieces && y < mask->height; y++) {
        for (uint32_t x = 0; x < width; x++, at++) {
            if (mask->inside[at] && x > 0 && mask->inside[at - 1])
                sets_join(pieces, at, at - 1);
            if (mask->inside[at] && y > 0 && mask->inside[at - width])
                sets_join(pieces, at, at - width);
        }
    }
    uint64_t all = 0, largest = 0;
    for (uint32_t at = 0; pieces && sizes && at < count; at++) {
        all += mask->inside[at];
        if (mask->inside[at] && ++sizes[sets_find(pieces, at)] > largest)
            largest++;
    }
    free(pieces);
    free(sizes);
    return (all - largest) * 100 > all * MOST_PERCENT_LOST;
}

bool silhouette_refuse(const GridSpec *spec, uint32_t percent_lost, Error *error)
{
    if (percent_lost && spec->mask && is_scattered(spec->mask))
        return error_option(error, "mask",
                            "the mask falls apart into separate pieces at any size; crop it to one "
                            "of them, or draw them so that they touch");
    if (percent_lost)
        return error_option(error, "mask",
                            "at %u cells across, the mask falls apart: %u%% of it is cut off from "
                            "the rest; try a larger --size, or a picture that is one solid shape",
                            spec->size.columns, percent_lost);
    return error_option(error, "mask",
                        "at %u cells across, the mask leaves no room for a maze; try "
                        "a larger --size, or a picture with thicker lines",
                        spec->size.columns);
}

static bool check_piece(const GridSpec *spec, uint32_t kept, uint32_t all, Error *error)
{
    const uint64_t lost = (uint64_t)(all - kept) * 100;
    if (all >= 2 && lost > (uint64_t)all * MOST_PERCENT_LOST)
        return silhouette_refuse(spec, (uint32_t)(lost / all), error);
    return kept >= 2 || silhouette_refuse(spec, 0, error);
}

/* Builds again, with the largest piece of `draft` alone, moved to the top left. */
static Grid *rebuild(const GridSpec *spec, Grid *draft, Plan *plan, Sieve *sieve, Error *error)
{
    const uint32_t all = draft->cell_count;
    uint32_t *pieces = sets_create(all);
    const uint32_t kept = pieces ? find_pieces(draft, pieces, &sieve->piece) : 0;
    sieve->pieces = pieces;
    const SpotBounds bounds = kept ? piece_bounds(draft, sieve) : (SpotBounds){{0, 0}, {0, 0}};
    grid_destroy(draft);

    Grid *grid = NULL;
    plan->origin = bounds.low;
    if (!kept || (check_piece(spec, kept, all, error) && !(grid = builder_run(plan))))
        error_gave_up(error);
    free(pieces);
    if (grid) {
        grid->span = spot_subtract(bounds.high, bounds.low);
        grid->dropped_cells = all - kept;
    }
    return grid;
}

Grid *silhouette_build(const GridSpec *spec, Error *error)
{
    Sieve sieve = {.mask = spec->mask, .cover = silhouette_cover(spec)};
    Plan plan = {spec->tiling, sieve.cover.size, {0, 0}, sieve_keeps, &sieve};
    Grid *draft = builder_run(&plan);
    if (draft && draft->cell_count > 0)
        return rebuild(spec, draft, &plan, &sieve, error);

    if (draft)
        check_piece(spec, 0, 0, error);
    else
        error_gave_up(error);
    grid_destroy(draft);
    return NULL;
}
