#include "grid/sight.h"

#include "grid/organic.h"

enum {
    OPEN_DEPTH = SPOT_UNIT * 36 / 100,
    AMPLE_SIGHT = SPOT_UNIT * 3 / 10,
    FIRST_STRIDE = SPOT_UNIT / 4,
    LAST_STRIDE = SPOT_UNIT / 32
};

/* A door is no wider than this, and cuts off no more of a bulge. */
enum { WIDEST_DOOR = SPOT_UNIT * 3 / 2, MOST_BULGE = SPOT_UNIT / 7 };

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static Spot wall_middle(const Grid *grid, uint32_t wall)
{
    const uint32_t steps = grid_wall_steps(grid, wall);
    return spot_between(grid_wall_spot(grid, wall, steps / 2),
                        grid_wall_spot(grid, wall, (steps + 1) / 2), 1, 2);
}

/* Between a line and a wall. */
static int64_t gap_to_wall(const Grid *grid, uint32_t wall, Spot from, Spot to)
{
    Spot last = grid_wall_spot(grid, wall, 0);
    int64_t gap = spot_distance_to_line(last, from, to);
    for (uint32_t step = 1; step <= grid_wall_steps(grid, wall); step++) {
        const Spot next = grid_wall_spot(grid, wall, step);
        if (spot_lines_cross(from, to, last, next))
            return 0;
        gap = least(gap, least(spot_distance_to_line(next, from, to),
                               spot_distance_to_line(from, last, next)));
        last = next;
    }
    return gap;
}

/* How far a spot is on the cell's side of the line between a wall's posts. */
static int64_t depth_behind(const Grid *grid, uint32_t cell, Spot spot, uint32_t wall)
{
    const Spot from = grid_wall_spot(grid, wall, 0);
    const Spot along = spot_subtract(grid_wall_spot(grid, wall, grid_wall_steps(grid, wall)), from);
    const int64_t depth = spot_cross(along, spot_subtract(spot, from)) / (spot_length(along) + 1);
    return grid->walls[wall].cells[0] == cell ? depth : -depth;
}

static int64_t sight_from(const Grid *grid, uint32_t cell, Spot centre, uint32_t wall)
{
    const Spot middle = wall_middle(grid, wall);
    int64_t sight =
        least(depth_behind(grid, cell, centre, wall), spot_length(spot_subtract(middle, centre)));
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++)
        if (grid_sides(grid, cell)[i] != wall)
            sight = least(sight, gap_to_wall(grid, grid_sides(grid, cell)[i], centre, middle));
    return sight;
}

static int64_t worst_sight(const Grid *grid, uint32_t cell, Spot centre)
{
    int64_t worst = INT64_MAX;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++)
        if (!grid_is_border(grid, grid_sides(grid, cell)[i]))
            worst = least(worst, sight_from(grid, cell, centre, grid_sides(grid, cell)[i]));
    return worst;
}

/* Steps in ever smaller strides to wherever the sight is better, until it is ample. */
static int64_t improve_centre(const Grid *grid, uint32_t cell, Spot *centre)
{
    enum { DIRECTIONS = 8 };
    int64_t best = worst_sight(grid, cell, *centre);
    for (int64_t stride = FIRST_STRIDE; stride >= LAST_STRIDE && best < AMPLE_SIGHT;) {
        const Spot from = *centre;
        const int64_t before = best;
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
            const Spot spot = spot_add(from, spot_polar(stride, direction, DIRECTIONS));
            const int64_t sight = worst_sight(grid, cell, spot);
            if (sight > best) {
                best = sight;
                *centre = spot;
            }
        }
        stride /= best > before ? 1 : 2;
    }
    return best;
}

/* An inner wall bows only a little, so a centre that is far from every chord sees them all. */
static bool is_in_the_open(const Grid *grid, uint32_t cell, Spot centre)
{
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t wall = grid_sides(grid, cell)[i];
        if (grid_is_border(grid, wall) || depth_behind(grid, cell, centre, wall) < OPEN_DEPTH)
            return false;
    }
    return true;
}

bool sight_place_centre(Grid *grid, uint32_t cell)
{
    const uint32_t count = grid_side_count(grid, cell);
    Spot centre = {0, 0};
    for (uint32_t i = 0; i < count; i++)
        centre =
            spot_add(centre, spot_scale(wall_middle(grid, grid_sides(grid, cell)[i]), 1, count));
    const bool sees =
        is_in_the_open(grid, cell, centre) || improve_centre(grid, cell, &centre) >= LEAST_SIGHT;
    grid->centres[cell] = spot_position(centre);
    return sees;
}

/* The sides of a cell that lie clockwise between two others. With none, it is the post there. */
typedef struct {
    uint32_t cell, after, before; /* the last two count the cell's sides */
} Bank;

static Spot bank_start(const Grid *grid, Bank bank)
{
    const Wall *wall = &grid->walls[grid_sides(grid, bank.cell)[bank.after]];
    return position_spot(grid->posts[wall->posts[wall->cells[0] == bank.cell]]);
}

static bool is_near_bank(const Grid *grid, Spot spot, Bank bank)
{
    const uint32_t count = grid_side_count(grid, bank.cell), *sides = grid_sides(grid, bank.cell);
    for (uint32_t i = (bank.after + 1) % count; i != bank.before; i = (i + 1) % count)
        for (uint32_t step = 0; step < grid_wall_steps(grid, sides[i]); step++)
            if (spot_distance_to_line(spot, grid_wall_spot(grid, sides[i], step),
                                      grid_wall_spot(grid, sides[i], step + 1)) < ORGANIC_CORRIDOR)
                return true;
    return spot_is_within(spot, bank_start(grid, bank), ORGANIC_CORRIDOR);
}

static bool nears_other_bank(const Grid *grid, Bank bank)
{
    const Bank other = {bank.cell, bank.before, bank.after};
    const uint32_t count = grid_side_count(grid, bank.cell), *sides = grid_sides(grid, bank.cell);
    for (uint32_t i = (bank.after + 1) % count; i != bank.before; i = (i + 1) % count)
        for (uint32_t step = 0; step <= grid_wall_steps(grid, sides[i]); step++)
            if (is_near_bank(grid, grid_wall_spot(grid, sides[i], step), other))
                return true;
    return is_near_bank(grid, bank_start(grid, bank), other);
}

bool sight_is_pinched(const Grid *grid, uint32_t cell, uint32_t wall)
{
    const uint32_t *sides = grid_sides(grid, cell);
    uint32_t own = 0;
    while (sides[own] != wall)
        own++;
    for (uint32_t other = 0; other < grid_side_count(grid, cell); other++) {
        const bool is_new_pair = other > own || grid_is_border(grid, wall);
        if (is_new_pair && !grid_is_border(grid, sides[other]) &&
            (nears_other_bank(grid, (Bank){cell, own, other}) ||
             nears_other_bank(grid, (Bank){cell, other, own})))
            return true;
    }
    return false;
}

bool sight_suits_door(const Grid *grid, uint32_t wall)
{
    if (!grid->bends)
        return true;
    const Spot from = grid_wall_spot(grid, wall, 0),
               to = grid_wall_spot(grid, wall, grid_wall_steps(grid, wall));
    if (spot_is_within(from, to, ORGANIC_CORRIDOR) || !spot_is_within(from, to, WIDEST_DOOR))
        return false;
    for (uint32_t step = 1; step < grid_wall_steps(grid, wall); step++)
        if (spot_distance_to_line(grid_wall_spot(grid, wall, step), from, to) > MOST_BULGE)
            return false;
    const uint32_t cell = grid->walls[wall].cells[0];
    return sight_from(grid, cell, grid_spot(grid, cell), wall) >= LEAST_SIGHT &&
           !sight_is_pinched(grid, cell, wall);
}
