/* Taking the nearest exit to a key would leave some exits with no key at all. So each exit is
 * first given a direction of its own, and only the directions left over go to the nearest exit.
 *
 * The closest pairs are made first, arrows before diagonals. An exit is within 45 degrees of one
 * arrow at most, so an arrow always takes the nearest exit in its own quarter of the compass.
 *
 * The browser's steering.js has the same rule, and tests/game/steering.txt holds the two alike. */
#include "game/steering.h"

#include <limits.h>
#include <stdlib.h>

_Static_assert((int)MAX_EXITS <= (int)DIRECTION_COUNT, "each exit needs a direction of its own");

/* How many degrees off an exit may be, for an arrow and for a diagonal that no exit owns. */
enum { REACH = 70, DIAGONAL_REACH = 40 };

static int deviation(const Way *way, Direction direction)
{
    const int apart = abs(way->bearing - (int)direction * (360 / DIRECTION_COUNT));
    return apart < 180 ? apart : 360 - apart;
}

/* Of two exits that are equally near, the way on wins over the way back. */
static int remoteness(const Junction *junction, const Way *way, Direction direction)
{
    return 2 * deviation(way, direction) + (way->cell == junction->came_from);
}

static uint32_t nearest_to(const Junction *junction, Direction direction, int reach)
{
    uint32_t nearest = GRID_NONE;
    int least = 2 * reach;
    for (const Way *way = junction->ways; way < junction->ways + junction->count; way++) {
        if (remoteness(junction, way, direction) < least) {
            least = remoteness(junction, way, direction);
            nearest = way->cell;
        }
    }
    return nearest;
}

/* An exit midway between two arrows takes the one that has no better use. */
static int pairing_cost(const Junction *junction, const Way *way, Direction direction)
{
    enum { TIER_COST = 1000 };
    const int tier = deviation(way, direction) >= REACH ? 2 : (int)direction % 2;
    const bool has_nearer = nearest_to(junction, direction, REACH) != way->cell;
    return TIER_COST * tier + 2 * remoteness(junction, way, direction) + has_nearer;
}

static bool has_direction(const uint32_t own[DIRECTION_COUNT], const Way *way)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (own[direction] == way->cell)
            return true;
    return false;
}

static void make_cheapest_pair(const Junction *junction, uint32_t own[DIRECTION_COUNT])
{
    int least = INT_MAX;
    Direction taken = DIRECTION_UP;
    uint32_t cell = GRID_NONE;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (const Way *way = junction->ways; way < junction->ways + junction->count; way++) {
            if (own[direction] != GRID_NONE || has_direction(own, way))
                continue;
            const int cost = pairing_cost(junction, way, direction);
            if (cost < least) {
                least = cost;
                taken = direction;
                cell = way->cell;
            }
        }
    }
    if (cell != GRID_NONE)
        own[taken] = cell;
}

Steering steering_among(const Junction *junction)
{
    Steering steering;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        steering.own[direction] = GRID_NONE;
    for (unsigned paired = 0; paired < junction->count; paired++)
        make_cheapest_pair(junction, steering.own);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const uint32_t owner = steering.own[direction];
        const int reach = direction % 2 ? DIAGONAL_REACH : REACH;
        steering.any[direction] =
            owner != GRID_NONE ? owner : nearest_to(junction, direction, reach);
    }
    return steering;
}

/* To the places that the JSON gives, so that the browser rounds each bearing the same way. */
static Point as_published(Point point)
{
    enum { STEPS = 10000 };
    return (Point){round(point.x * STEPS) / STEPS, round(point.y * STEPS) / STEPS};
}

static int bearing_between(Point from, Point to)
{
    const Point heading = point_subtract(as_published(to), as_published(from));
    return (int)lround(atan2(heading.y, heading.x) * 180 / M_PI + 450) % 360;
}

static void add_way(Junction *junction, Way way)
{
    unsigned place = junction->count++;
    for (; place > 0 && junction->ways[place - 1].bearing > way.bearing; place--)
        junction->ways[place] = junction->ways[place - 1];
    junction->ways[place] = way;
}

Steering steering_at(const Maze *maze, uint32_t cell, uint32_t came_from)
{
    Exit exits[MAX_EXITS];
    const unsigned count = maze_exits(maze, cell, exits);
    const Point centre = grid_centre(maze->grid, cell);
    Junction junction = {.came_from = came_from};
    for (const Exit *exit = exits; exit < exits + count; exit++) {
        const Point gap = grid_wall_middle(maze->grid, exit->wall);
        add_way(&junction, (Way){exit->cell, bearing_between(centre, gap)});
    }
    return steering_among(&junction);
}
