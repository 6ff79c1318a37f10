#include "grid/gates.h"

#include <stdlib.h>

#include "grid/sight.h"

/* The clear space wanted outside a door: a passage, which then widens for a marker to stand in. */
enum {
    NARROW_ROOM = SPOT_UNIT * 2 / 5, /* to each side of the door's middle */
    WIDE_ROOM = SPOT_UNIT * 5 / 4,
    PASSAGE_DEPTH = SPOT_UNIT * 5 / 4,
    WIDENING_PERCENT = 75,
    LEAST_DEPTH = 3 * SPOT_UNIT,
    DEPTHS_IN_SPAN = 5, /* a marker keeps its size on the page, however small the cells are */
};

/* Which posts are looked at: all that are near along the rim, and under a mask some from all round.
 */
enum { NEAR_POSTS = 16, FAR_POSTS = 256 };

/* How much farther from its corner a gate may be, to avoid a fault. */
enum { SIDEWAYS_PENALTY = 3 * SPOT_UNIT / 2, CRAMPED_PENALTY = 4 * SPOT_UNIT };

/* A gate in a curved rim moves a unit from its corner to avoid a turn of this much. */
enum { TURN_PER_UNIT = 22 * DEGREE, UNFIT_PENALTY = 1000 * SPOT_UNIT };

typedef struct {
    const Grid *grid;
    uint32_t *walls; /* clockwise */
    uint32_t count;
} Rim;

static Spot wall_end(const Grid *grid, uint32_t wall, unsigned end)
{
    return position_spot(grid->posts[grid->walls[wall].posts[end]]);
}

static Spot chord_middle(const Grid *grid, uint32_t wall)
{
    return spot_between(wall_end(grid, wall, 0), wall_end(grid, wall, 1), 1, 2);
}

/* One unit long, and clockwise round the rim. */
static Spot wall_direction(const Grid *grid, uint32_t wall)
{
    const Spot step = spot_subtract(wall_end(grid, wall, 1), wall_end(grid, wall, 0));
    const int64_t length = spot_distance(step, (Spot){0, 0}) + 1;
    return (Spot){step.x * SPOT_UNIT / length, step.y * SPOT_UNIT / length};
}

static uint32_t next_border(const Grid *grid, uint32_t wall)
{
    uint32_t cell = grid->walls[wall].cells[0];
    do {
        wall = grid_side_after(grid, cell, wall, 1);
        cell = grid_across(grid, wall, cell);
    } while (cell != GRID_NONE);
    return wall;
}

/* The highest border wall cannot be a hole's. */
static uint32_t highest_border(const Grid *grid, uint32_t *border_count)
{
    uint32_t highest = GRID_NONE;
    int64_t height = INT64_MAX;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        if (!grid_is_border(grid, wall))
            continue;
        ++*border_count;
        if (chord_middle(grid, wall).y < height) {
            height = chord_middle(grid, wall).y;
            highest = wall;
        }
    }
    return highest;
}

/* A hole that touches the outside at one post leads the walk round it and back to that post.
 * Such loops are cut out. */
static bool trace_rim(Rim *rim)
{
    const Grid *grid = rim->grid;
    uint32_t border_count = 1;
    uint32_t wall = highest_border(grid, &border_count);
    uint32_t *left_at = calloc(grid->post_count, sizeof *left_at);
    rim->walls = malloc(border_count * sizeof *rim->walls);
    if (left_at && rim->walls) {
        const uint32_t home = grid->walls[wall].posts[0];
        do {
            uint32_t *place = &left_at[grid->walls[wall].posts[0]];
            rim->count = *place ? *place : rim->count + 1;
            *place = rim->count;
            rim->walls[rim->count - 1] = wall;
            wall = next_border(grid, wall);
        } while (grid->walls[wall].posts[0] != home);
    }
    free(left_at);
    return rim->count > 0;
}

typedef struct {
    Spot door, along;
    int64_t half_width, depth;
} MarkerRoom;

static bool room_holds_spot(const MarkerRoom *room, Spot spot)
{
    const Spot post = spot_subtract(spot, room->door);
    const int64_t ahead = (post.x * room->along.y - post.y * room->along.x) / SPOT_UNIT;
    if (ahead <= SPOT_UNIT / 8 || ahead >= room->depth)
        return false;
    const int64_t aside = (post.x * room->along.x + post.y * room->along.y) / SPOT_UNIT;
    const int64_t beyond = ahead > PASSAGE_DEPTH ? ahead - PASSAGE_DEPTH : 0;
    return llabs(aside) < room->half_width + beyond * WIDENING_PERCENT / 100;
}

static bool room_holds(const MarkerRoom *room, const Rim *rim, uint32_t index)
{
    const uint32_t wall = rim->walls[index], steps = grid_wall_steps(rim->grid, wall);
    return room_holds_spot(room, wall_end(rim->grid, wall, 0)) ||
           (steps > 1 && room_holds_spot(room, grid_wall_spot(rim->grid, wall, steps / 2)));
}

static bool has_room(const Rim *rim, uint32_t index, int64_t half_width)
{
    const Grid *grid = rim->grid;
    const int64_t depth = (grid->span.x + grid->span.y) / 2 / DEPTHS_IN_SPAN;
    const MarkerRoom room = {chord_middle(grid, rim->walls[index]),
                             wall_direction(grid, rim->walls[index]), half_width,
                             depth > LEAST_DEPTH ? depth : LEAST_DEPTH};
    const uint32_t first = index + rim->count - NEAR_POSTS % rim->count;
    for (uint32_t i = first; i <= first + 2 * NEAR_POSTS; i++)
        if (room_holds(&room, rim, i % rim->count))
            return false;
    for (uint32_t i = 0; grid->spec.mask && i < rim->count; i += 1 + rim->count / FAR_POSTS)
        if (room_holds(&room, rim, i))
            return false;
    return true;
}

/* A gap spoils a true outline least where that runs straight on to both sides. */
static int64_t outline_penalty(const Rim *rim, uint32_t index)
{
    const Grid *grid = rim->grid;
    if (!grid->bends)
        return 0;
    const int32_t bearing = spot_bearing(wall_direction(grid, rim->walls[index]));
    int64_t turns = 0;
    for (uint32_t side = 0; side < 2; side++) {
        const uint32_t beside = rim->walls[(index + (side ? 1 : rim->count - 1)) % rim->count];
        turns += abs(bearing_turn(bearing, spot_bearing(wall_direction(grid, beside))));
    }
    return turns * SPOT_UNIT / TURN_PER_UNIT +
           (sight_suits_door(grid, rim->walls[index]) ? 0 : UNFIT_PENALTY);
}

/* The rim wall that lies farthest against `corner`, and is not one of the cell `taken`. */
static uint32_t corner_gate(const Rim *rim, Spot corner, uint32_t taken)
{
    const Grid *grid = rim->grid;
    uint32_t best = GRID_NONE;
    int64_t best_cost = INT64_MAX;
    for (uint32_t i = 0; i < rim->count; i++) {
        const uint32_t wall = rim->walls[i];
        const Spot middle = chord_middle(grid, wall);
        const int64_t facing = wall_direction(grid, wall).x * corner.y;
        int64_t cost = middle.x * corner.x + middle.y * corner.y +
                       (SPOT_UNIT - facing) * SIDEWAYS_PENALTY / SPOT_UNIT;
        if (cost >= best_cost || grid->walls[wall].cells[0] == taken)
            continue;
        cost += outline_penalty(rim, i);
        if (!has_room(rim, i, WIDE_ROOM))
            cost += CRAMPED_PENALTY;
        if (cost < best_cost) {
            best = wall;
            best_cost = cost;
        }
    }
    return best;
}

/* Nearest the mean of all cells. Distances are scaled up by the count, to stay exact. */
static uint32_t middle_cell(const Grid *grid, uint32_t taken)
{
    Spot sum = {0, 0};
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        sum = spot_add(sum, grid_spot(grid, cell));

    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        const Spot spot = grid_spot(grid, cell);
        const int64_t distance =
            llabs(spot.x * grid->cell_count - sum.x) + llabs(spot.y * grid->cell_count - sum.y);
        if (distance < least && cell != taken) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

static bool list_gates(Grid *grid, const Rim *rim)
{
    grid->gates = malloc(rim->count * sizeof *grid->gates);
    for (uint32_t i = 0; grid->gates && i < rim->count; i++) {
        const uint32_t wall = rim->walls[i];
        if (wall == grid->entrance || wall == grid->exit ||
            (sight_suits_door(grid, wall) && has_room(rim, i, NARROW_ROOM)))
            grid->gates[grid->gate_count++] = wall;
    }
    return grid->gates;
}

bool gates_find(Grid *grid)
{
    Rim rim = {grid, NULL, 0};
    bool found = trace_rim(&rim);
    if (found) {
        const bool is_disc = grid->spec.tiling->is_round && !grid->spec.mask;
        grid->entrance = is_disc ? rim.walls[0] : corner_gate(&rim, (Spot){1, 1}, GRID_NONE);
        const uint32_t start = grid->walls[grid->entrance].cells[0];
        grid->exit = corner_gate(&rim, (Spot){is_disc ? 0 : -1, -1}, start);
        grid->middle = is_disc ? 0 : middle_cell(grid, start);
        found = list_gates(grid, &rim);
    }
    free(rim.walls);
    return found;
}
