#include "grid/builder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"

/* Both fields hold an index plus one, so that fresh memory means "none". */
typedef struct {
    uint32_t post;
    uint32_t waiting; /* a wall that leaves this post and has no second cell yet */
} Joint;

struct Builder {
    const Plan *plan;
    Grid *grid;
    Joint *joints; /* by key */
    size_t listed;
    bool stopped;
};

static Position place(const Builder *builder, Spot spot)
{
    return spot_position(spot_subtract(spot, builder->plan->origin));
}

static Joint *find_joint(Builder *builder, const Corner *corner)
{
    Grid *grid = builder->grid;
    Joint *joint = &builder->joints[corner->key];
    if (!joint->post) {
        grid->posts[grid->post_count] = place(builder, corner->spot);
        joint->post = ++grid->post_count;
    }
    return joint;
}

/* A neighbour lists a shared wall the other way round. Until it does, the wall's second cell
 * links it to the next wall that waits at the same post. */
static uint32_t join_wall(Grid *grid, Joint *from, Joint *to, uint32_t cell)
{
    for (uint32_t *link = &to->waiting; *link; link = &grid->walls[*link - 1].cells[1]) {
        const uint32_t wall = *link - 1;
        if (grid->walls[wall].posts[1] == from->post - 1) {
            *link = grid->walls[wall].cells[1];
            grid->walls[wall].cells[1] = cell;
            return wall;
        }
    }
    grid->walls[grid->wall_count] = (Wall){{from->post - 1, to->post - 1}, {cell, from->waiting}};
    from->waiting = ++grid->wall_count;
    return grid->wall_count - 1;
}

void builder_add(Builder *builder, const Outline *outline)
{
    const Plan *plan = builder->plan;
    if (builder->stopped || (builder->stopped = stop_wanted_at(builder->listed++)))
        return;
    if (plan->keeps && !plan->keeps(plan->context, outline))
        return;

    Grid *grid = builder->grid;
    const uint32_t cell = grid->cell_count++;
    const unsigned count = outline->corner_count;
    uint32_t *sides = &grid->sides[grid->first_side[cell]];
    grid->first_side[cell + 1] = grid->first_side[cell] + count;
    grid->centres[cell] = place(builder, outline->centre);

    Joint *first = find_joint(builder, &outline->corners[0]), *from = first;
    for (unsigned i = 0; i < count; i++) {
        Joint *to = i + 1 < count ? find_joint(builder, &outline->corners[i + 1]) : first;
        sides[i] = join_wall(grid, from, to, cell);
        if (outline->arcs >> i & 1)
            grid->arcs[sides[i]] = true;
        from = to;
    }
}

/* The walls that still wait have nothing on their other side. */
static void close_borders(Grid *grid, const Joint *joints, size_t key_count)
{
    for (size_t key = 0; key < key_count; key++)
        for (uint32_t link = joints[key].waiting; link;) {
            Wall *wall = &grid->walls[link - 1];
            link = wall->cells[1];
            wall->cells[1] = GRID_NONE;
        }
}

static bool reserve(Grid *grid, const Plan *plan, size_t posts)
{
    const size_t cells = plan->tiling->count_cells(plan->size);
    const size_t walls = posts + cells; /* by Euler's formula */
    grid->posts = memory_reserve(posts, sizeof *grid->posts);
    grid->walls = memory_reserve(walls, sizeof *grid->walls);
    grid->centres = memory_reserve(cells, sizeof *grid->centres);
    grid->first_side = memory_reserve_zeros(cells + 1, sizeof *grid->first_side);
    grid->sides = memory_reserve(2 * walls, sizeof *grid->sides);
    grid->arcs = plan->tiling->is_round ? calloc(walls, 1) : NULL;
    return grid->posts && grid->walls && grid->centres && grid->first_side && grid->sides &&
           (grid->arcs || !plan->tiling->is_round);
}

Grid *builder_run(const Plan *plan)
{
    const size_t key_count = plan->tiling->count_keys(plan->size);
    Grid *grid = calloc(1, sizeof *grid);
    Builder builder = {plan, grid, .joints = memory_reserve_zeros(key_count, sizeof(Joint))};
    if (!grid || !builder.joints || !reserve(grid, plan, key_count)) {
        free(builder.joints);
        grid_destroy(grid);
        return NULL;
    }
    plan->tiling->list_cells(plan->size, &builder);
    close_borders(grid, builder.joints, key_count);
    free(builder.joints);
    if (builder.stopped) {
        grid_destroy(grid);
        return NULL;
    }

    const Spot span = plan->tiling->span(plan->size);
    grid->span = span;
    grid->pole = spot_point(spot_subtract((Spot){span.x / 2, span.y / 2}, plan->origin));
    return grid;
}
