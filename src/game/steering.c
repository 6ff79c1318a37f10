/* Taking the nearest exit to a key would leave some exits with no key at all. So each exit is
 * first given a direction of its own, by the matching that bends them least, and only the
 * directions left over go to the nearest exit. */
#include "game/steering.h"

#include <string.h>

_Static_assert((int)MAX_EXITS <= (int)DIRECTION_COUNT, "each exit needs a direction of its own");

/* Angles are in degrees. */
#define DIAGONAL_HANDICAP 70.0 /* an exit would rather have an arrow that is this far off */
#define REACH 65.0             /* of a direction that no exit owns */
#define WAY_BACK_WEIGHT 0.9    /* the way back gives up the better key in a tie */

typedef struct {
    unsigned count;
    Exit exits[MAX_EXITS];
    double bearings[MAX_EXITS]; /* clockwise from up */
    uint32_t came_from;
} Junction;

static double deviation(const Junction *junction, unsigned way, Direction direction)
{
    return fabs(remainder(junction->bearings[way] - direction * (360.0 / DIRECTION_COUNT), 360));
}

static double pairing_cost(const Junction *junction, unsigned way, Direction direction)
{
    const double angle = deviation(junction, way, direction);
    const double weight = junction->exits[way].cell == junction->came_from ? WAY_BACK_WEIGHT : 1;
    return weight * angle * angle + (direction % 2) * DIAGONAL_HANDICAP * DIAGONAL_HANDICAP;
}

/* Deals the exits, from `first` on, to the directions in the bit set `chosen`. Both run
 * clockwise, and a matching that crosses over is never the best. */
static double deal(const Junction *junction, unsigned chosen, unsigned first,
                   uint32_t cells[DIRECTION_COUNT])
{
    double cost = 0;
    unsigned dealt = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        cells[direction] = GRID_NONE;
        if (chosen & (1U << direction)) {
            const unsigned way = (first + dealt++) % junction->count;
            cells[direction] = junction->exits[way].cell;
            cost += pairing_cost(junction, way, direction);
        }
    }
    return cost;
}

static void match(const Junction *junction, uint32_t best[DIRECTION_COUNT])
{
    double least = INFINITY;
    for (unsigned chosen = 0; chosen < 1U << DIRECTION_COUNT; chosen++) {
        if ((unsigned)__builtin_popcount(chosen) != junction->count)
            continue;
        for (unsigned first = 0; first < junction->count; first++) {
            uint32_t cells[DIRECTION_COUNT];
            const double cost = deal(junction, chosen, first, cells);
            if (cost < least) {
                least = cost;
                memcpy(best, cells, sizeof cells);
            }
        }
    }
}

static uint32_t nearest_to(const Junction *junction, Direction direction)
{
    uint32_t nearest = GRID_NONE;
    double least = REACH;
    for (unsigned way = 0; way < junction->count; way++) {
        const uint32_t cell = junction->exits[way].cell;
        const double angle = deviation(junction, way, direction) + (cell == junction->came_from);
        if (angle < least) {
            least = angle;
            nearest = cell;
        }
    }
    return nearest;
}

Steering steering_at(const Maze *maze, uint32_t cell, uint32_t came_from)
{
    Junction junction = {.came_from = came_from};
    junction.count = maze_exits(maze, cell, junction.exits);
    for (unsigned way = 0; way < junction.count; way++) {
        const Point gap = grid_wall_middle(maze->grid, junction.exits[way].wall);
        const Point heading = point_subtract(gap, grid_centre(maze->grid, cell));
        junction.bearings[way] = atan2(heading.x, -heading.y) * 180 / M_PI;
    }

    Steering steering = {0};
    match(&junction, steering.own);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const uint32_t owner = steering.own[direction];
        steering.any[direction] = owner != GRID_NONE ? owner : nearest_to(&junction, direction);
    }
    return steering;
}
