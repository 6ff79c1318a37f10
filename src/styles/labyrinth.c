/* One way from the start to the goal, through nearly every cell.
 *
 * It begins as any way between the two, and takes in the other cells by detours. A detour cuts the
 * way beside a spare cell, lets the two loose ends wander, and ties them when they meet again with
 * nothing lost; if they do not, it is undone. An end wanders by Posa's rotation: it ties itself to
 * a neighbour on the way, and the one link of that neighbour which would close a loop is cut. So
 * the way is always in one piece, on any grid. A cell that no detour reaches stays walled in. */
#include <stdlib.h>
#include <string.h>

#include "styles/carving.h"

enum {
    DETOUR_STEPS = 32,
    LINKS_A_STEP = 2,
    FARTHEST_LOOK = 96, /* along the way; this keeps the time in proportion to the cells */
    DETOURS_A_CELL = 2,
    SPARE_DETOURS = 4000,
    PATIENCE = 1000, /* detours in a row that gain nothing, beside ten for each waiting cell */
};

typedef struct {
    uint32_t cell[2];
} Pair;

typedef struct {
    Carving *carving;
    uint32_t
        beyond;  /* an extra cell, linked to the start and the goal, which makes the way a ring */
    Pair *links; /* per cell: its neighbours on the way */
    uint32_t first_waiting, waiting; /* a queue of spare cells, in the carving's list */

    uint32_t head, tail; /* the loose ends */
    int gain;
    Pair changes[(DETOUR_STEPS + 2) * LINKS_A_STEP];
    unsigned change_count;
} Way;

static uint32_t neighbour(const Grid *grid, uint32_t cell, uint32_t side)
{
    return grid_across(grid, grid_sides(grid, cell)[side], cell);
}

static bool is_spare(const Way *way, uint32_t cell)
{
    return way->links[cell].cell[0] == GRID_NONE && way->links[cell].cell[1] == GRID_NONE;
}

/* The link of `cell` that is not `from`. */
static uint32_t onward(const Way *way, uint32_t cell, uint32_t from)
{
    return way->links[cell].cell[0] ^ way->links[cell].cell[1] ^ from;
}

/* Links two cells, or parts them if they are linked. */
static void turn_link(Way *way, Pair pair)
{
    for (unsigned i = 0; i < 2; i++) {
        uint32_t *links = way->links[pair.cell[i]].cell;
        const uint32_t other = pair.cell[!i];
        if (links[0] == other || links[1] == other)
            links[links[1] == other] = GRID_NONE;
        else
            links[links[0] != GRID_NONE] = other;
    }
}

static void change(Way *way, uint32_t a, uint32_t b)
{
    turn_link(way, way->changes[way->change_count++] = (Pair){{a, b}});
}

/* The link of `cell` that leads to the head, or GRID_NONE if both ends are too far to tell. */
static uint32_t toward_head(const Way *way, uint32_t cell)
{
    const uint32_t *links = way->links[cell].cell;
    uint32_t from[2] = {cell, cell}, at[2] = {links[0], links[1]};
    for (unsigned step = 0; step < 2 * FARTHEST_LOOK; step++) {
        const unsigned side = step % 2;
        if (at[side] == way->head || at[side] == way->tail)
            return links[at[side] == way->head ? side : !side];
        const uint32_t next = onward(way, at[side], from[side]);
        from[side] = at[side];
        at[side] = next;
    }
    return GRID_NONE;
}

/* A neighbour for the head to go to: a spare one if it can, and mostly toward the tail. */
static uint32_t choose_step(Way *way)
{
    const Grid *grid = way->carving->grid;
    const Spot tail = grid_spot(grid, way->tail);
    uint32_t best = GRID_NONE;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < grid_side_count(grid, way->head); i++) {
        const uint32_t next = neighbour(grid, way->head, i);
        if (next == GRID_NONE || next == way->tail || next == onward(way, way->head, GRID_NONE))
            continue;
        const Spot apart = spot_subtract(grid_spot(grid, next), tail);
        const int64_t cost = llabs(apart.x) + llabs(apart.y) +
                             (is_spare(way, next) ? 0 : 2 * SPOT_UNIT) +
                             random_below(&way->carving->random, 3 * SPOT_UNIT);
        if (cost < least) {
            least = cost;
            best = next;
        }
    }
    return best;
}

static void move_head(Way *way)
{
    enum { RETREAT_ONCE_IN = 6 };
    const uint32_t head = way->head, behind = onward(way, head, GRID_NONE);
    const uint32_t next = choose_step(way);
    if (next != GRID_NONE && is_spare(way, next)) {
        change(way, head, way->head = next);
        way->gain++;
    } else if (next == GRID_NONE || random_below(&way->carving->random, RETREAT_ONCE_IN) == 0) {
        if (behind == way->beyond)
            return;
        change(way, head, way->head = behind);
        way->gain--;
    } else {
        const uint32_t freed = toward_head(way, next);
        if (freed == GRID_NONE || freed == way->beyond)
            return;
        change(way, next, way->head = freed);
        change(way, head, next);
    }
}

static bool wander_and_tie(Way *way)
{
    for (unsigned step = 0; step < DETOUR_STEPS; step++) {
        if (way->gain >= 0 &&
            grid_wall_between(way->carving->grid, way->head, way->tail) != GRID_NONE) {
            change(way, way->head, way->tail);
            return true;
        }
        if (random_below(&way->carving->random, 4) == 0) {
            const uint32_t head = way->head;
            way->head = way->tail;
            way->tail = head;
        }
        move_head(way);
    }
    return false;
}

/* One that gains nothing is kept too, as it moves spare cells about until they meet. */
static bool make_detour(Way *way, uint32_t spare)
{
    Carving *carving = way->carving;
    const uint32_t beside = grid_across(carving->grid, carving_pick_any(carving, spare), spare);
    way->head = spare;
    way->tail = way->links[beside].cell[random_coin(&carving->random)];
    way->gain = 1;
    way->change_count = 0;
    if (way->tail == GRID_NONE || way->tail == way->beyond)
        return false;

    change(way, beside, way->tail);
    change(way, beside, spare);
    if (wander_and_tie(way))
        return true;
    while (way->change_count > 0)
        turn_link(way, way->changes[--way->change_count]);
    return false;
}

static uint32_t wrap(const Way *way, uint32_t place)
{
    return place < way->beyond ? place : place - way->beyond;
}

static void queue_if_spare(Way *way, uint32_t cell)
{
    uint8_t *mark = carving_mark(way->carving, cell);
    if (*mark == MARK_UNSEEN && is_spare(way, cell)) {
        *mark = MARK_PENDING;
        way->carving->list[wrap(way, way->first_waiting + way->waiting++)] = cell;
    }
}

static void queue_round(Way *way, uint32_t cell)
{
    const Grid *grid = way->carving->grid;
    queue_if_spare(way, cell);
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++)
        queue_if_spare(way, neighbour(grid, cell, i));
}

static uint32_t take_waiting(Way *way)
{
    const uint32_t cell = way->carving->list[way->first_waiting];
    way->first_waiting = wrap(way, way->first_waiting + 1);
    way->waiting--;
    *carving_mark(way->carving, cell) = MARK_UNSEEN;
    return cell;
}

static void take_in_spare_cells(Way *way)
{
    for (uint32_t cell = 0; cell < way->beyond; cell++)
        if (!is_spare(way, cell))
            queue_round(way, cell);

    uint32_t left = DETOURS_A_CELL * way->beyond + SPARE_DETOURS, fruitless = 0;
    while (way->waiting > 0 && left > 0 && fruitless < PATIENCE + 10 * way->waiting &&
           carving_goes_on(way->carving)) {
        const uint32_t cell = take_waiting(way);
        if (!is_spare(way, cell))
            continue;
        const bool is_made = make_detour(way, cell);
        for (unsigned i = 0; i < 2 * way->change_count; i++)
            queue_round(way, way->changes[i / 2].cell[i % 2]);
        queue_if_spare(way, cell);
        fruitless = is_made && way->gain > 0 ? 0 : fruitless + 1;
        left--;
    }
}

/* Depth first, so that it already wanders over the whole grid. */
static void find_first_way(Way *way)
{
    Carving *carving = way->carving;
    uint32_t *trail = carving->list, depth = 0;
    for (uint32_t cell = carving->start; cell != carving->goal;) {
        *carving_mark(carving, cell) = MARK_JOINED;
        uint32_t wall;
        while ((wall = carving_pick(carving, cell, MARK_UNSEEN)) == GRID_NONE)
            cell = trail[--depth];
        trail[depth++] = cell;
        cell = grid_across(carving->grid, wall, cell);
    }
    trail[depth] = carving->goal;
    for (uint32_t i = 0; i < depth; i++)
        turn_link(way, (Pair){{trail[i], trail[i + 1]}});
    turn_link(way, (Pair){{way->beyond, carving->start}});
    turn_link(way, (Pair){{way->beyond, carving->goal}});
    memset(carving_mark(carving, 0), MARK_UNSEEN, way->beyond);
}

static void open_way(const Way *way)
{
    Carving *carving = way->carving;
    for (uint32_t from = way->beyond, cell = carving->start; cell != carving->goal;) {
        const uint32_t next = onward(way, cell, from);
        carving_turn(carving, grid_wall_between(carving->grid, cell, next));
        from = cell;
        cell = next;
    }
}

static bool carve(Carving *carving)
{
    Way way = {.carving = carving, .beyond = carving->grid->cell_count};
    const size_t size = ((size_t)way.beyond + 1) * sizeof *way.links;
    if (!(way.links = malloc(size)))
        return false;
    memset(way.links, 0xff, size);
    find_first_way(&way);
    take_in_spare_cells(&way);
    open_way(&way);
    free(way.links);
    return true;
}

const Style style_labyrinth = {
    .id = 13,
    .name = "labyrinth",
    .description = "one way with no forks, through nearly every cell",
    .is_one_way = true,
    .carve = carve,
};
