/* Cells that are cut to the true outline of a mask or a frame, in rings that follow it.
 *
 *   organic_stencil, _trace, _necks   a mask becomes a smooth border with no pinch
 *   organic_frame                     or a size does
 *   organic_sow                       posts go along the border, and in rings inside it
 *   organic_link, _relax              they are linked and evened out, a few times over
 *   organic_walls                     the links become curved walls round cells
 *
 * The result is checked. If it will not do, the posts are sown a little differently, and then the
 * border is made stouter. */
#include <stdlib.h>

#include "base/stop.h"
#include "grid/organic_mesh.h"
#include "grid/sets.h"
#include "grid/sight.h"
#include "grid/silhouette.h"

enum {
    MOST_STOUTNESS = 4,
    RELAXING_PASSES = 8,
    CAREFUL_AREA = 900,   /* square units, over all the sowings that are compared */
    BLOSSOM_PERCENT = 71, /* of its square */
};

static uint64_t count_cells(GridSize size)
{
    const uint64_t n = size.columns;
    return size.rows ? n * size.rows : n * n * BLOSSOM_PERCENT / 100;
}

static uint32_t count_columns(uint32_t n)
{
    return n;
}

static Spot span(GridSize size)
{
    return tiling_square.span(size);
}

/* Routes and saved games name a passage by its two cells, so those have one wall in common. */
static bool has_distinct_neighbours(const Grid *grid, uint32_t cell)
{
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t wall = grid_sides(grid, cell)[i], other = grid_across(grid, wall, cell);
        if (other == cell || (other != GRID_NONE && grid_wall_between(grid, cell, other) != wall))
            return false;
    }
    return true;
}

/* The links keep their distance, but the border may curl in between them. */
static bool has_pinch(const Grid *grid, uint32_t cell)
{
    const uint32_t count = grid_side_count(grid, cell), *sides = grid_sides(grid, cell);
    bool is_on_border = false;
    for (uint32_t i = 0; i < count; i++)
        is_on_border |= grid_is_border(grid, sides[i]);
    for (uint32_t i = 0; is_on_border && i < count; i++)
        if (!grid_is_border(grid, sides[i]) && sight_is_pinched(grid, cell, sides[i]))
            return true;
    return false;
}

static Outcome check_connected(const Grid *grid)
{
    uint32_t *pieces = sets_create(grid->cell_count), joins = 0;
    if (!pieces)
        return OUTCOME_GAVE_UP;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (!grid_is_border(grid, wall))
            joins += sets_join(pieces, grid->walls[wall].cells[0], grid->walls[wall].cells[1]);
    free(pieces);
    return joins + 1 == grid->cell_count ? OUTCOME_DONE : OUTCOME_UNFIT;
}

static bool has_room_for_doors(const Grid *grid)
{
    uint32_t first = GRID_NONE;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        const uint32_t cell = grid->walls[wall].cells[0];
        if (!grid_is_border(grid, wall) || cell == first || !sight_suits_door(grid, wall))
            continue;
        if (first != GRID_NONE)
            return true;
        first = cell;
    }
    return false;
}

static Outcome finish_cells(Grid *grid)
{
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        if (stop_wanted_at(cell))
            return OUTCOME_GAVE_UP;
        if (!has_distinct_neighbours(grid, cell) || has_pinch(grid, cell) ||
            !sight_place_centre(grid, cell))
            return OUTCOME_UNFIT;
    }
    return has_room_for_doors(grid) ? check_connected(grid) : OUTCOME_UNFIT;
}

static bool settle(Mesh *mesh, unsigned rounds)
{
    for (unsigned round = 0; round < rounds; round++) {
        if (!mesh_link(mesh) || !mesh_relax(mesh, RELAXING_PASSES))
            return false;
        if (round + 1 < rounds)
            mesh_fill_voids(mesh);
    }
    return mesh_link(mesh);
}

static Outcome fill_border(const Border *border, unsigned variant, unsigned rounds, Grid *grid)
{
    Mesh mesh;
    Outcome outcome = OUTCOME_GAVE_UP;
    if (mesh_start(&mesh, border) && mesh_sow(&mesh, variant) && settle(&mesh, rounds))
        outcome = mesh_to_grid(&mesh, grid);
    mesh_clear(&mesh);
    return outcome == OUTCOME_DONE ? finish_cells(grid) : outcome;
}

/* More cells look better than fewer, and those with four sides best. */
static uint32_t rate_cells(const Grid *grid)
{
    static const uint8_t by_sides[MAX_SIDES + 1] = {[3] = 1, [4] = 4, [5] = 3, [6] = 1};
    uint32_t rating = 1;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        rating += by_sides[grid_side_count(grid, cell)];
    return rating;
}

/* Large cells show every flaw, and there are few of them, so they get more rounds and the best of
 * several sowings. */
static Outcome fill_well(const Border *border, Grid **best)
{
    const int64_t area = border->span.x / SPOT_UNIT * border->span.y / SPOT_UNIT;
    const int64_t care = CAREFUL_AREA / (area + 1);
    uint32_t best_rating = 0;
    for (unsigned variant = 0; variant < SOWING_VARIANTS && (variant < care || !*best); variant++) {
        Grid *grid = calloc(1, sizeof *grid);
        const Outcome outcome =
            grid ? fill_border(border, variant, care ? 3 : 1, grid) : OUTCOME_GAVE_UP;
        if (outcome == OUTCOME_DONE && rate_cells(grid) > best_rating) {
            best_rating = rate_cells(grid);
            grid_destroy(*best);
            *best = grid;
        } else {
            grid_destroy(grid);
        }
        if (outcome == OUTCOME_GAVE_UP) {
            grid_destroy(*best);
            *best = NULL;
            return outcome;
        }
    }
    return *best ? OUTCOME_DONE : OUTCOME_UNFIT;
}

static Grid *build_in_frame(const GridSpec *spec, Error *error)
{
    Border border = border_start(span(spec->size));
    Grid *grid = NULL;
    if (!border_of_frame(&border, spec->size) || fill_well(&border, &grid) == OUTCOME_GAVE_UP)
        error_gave_up(error);
    else if (!grid)
        error_option(error, "size",
                     "this size leaves no room for organic cells; try a larger --size");
    border_clear(&border);
    return grid;
}

static Grid *build_in_mask(const GridSpec *spec, Error *error)
{
    Border border = border_start(silhouette_cover(spec).span);
    Grid *grid = NULL;
    uint32_t percent_lost = 0;
    Outcome outcome = OUTCOME_UNFIT;
    for (unsigned stoutness = 0; outcome == OUTCOME_UNFIT && stoutness <= MOST_STOUTNESS;
         stoutness++) {
        outcome = border_of_mask(&border, spec->mask, stoutness, &percent_lost);
        if (percent_lost > MOST_PERCENT_LOST)
            break;
        if (outcome == OUTCOME_DONE)
            outcome = fill_well(&border, &grid);
    }
    border_clear(&border);
    if (grid)
        grid->dropped_cells = grid->cell_count * percent_lost / (100 - percent_lost);
    else if (outcome == OUTCOME_GAVE_UP)
        error_gave_up(error);
    else
        silhouette_refuse(spec, percent_lost > MOST_PERCENT_LOST ? percent_lost : 0, error);
    return grid;
}

static Grid *build(const GridSpec *spec, Error *error)
{
    return spec->mask ? build_in_mask(spec, error) : build_in_frame(spec, error);
}

const Tiling tiling_organic = {
    .id = 5,
    .name = "organic",
    .description = "flowing cells, cut to the true outline of a silhouette",
    .named_sizes = {7, 12, 21, 35, 59},
    .has_rectangle = true,
    .corridor = 0.6,
    .count_cells = count_cells,
    .span = span,
    .count_columns = count_columns,
    .build = build,
};
