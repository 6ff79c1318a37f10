#include "figure/clearance.h"

#include <string.h>

#include "base/stop.h"

enum { NO_BANK = UINT8_MAX };

static const double CRUSHED = 0.15; /* a cell's area, in squares of a corridor */
static const double HIDDEN = 0.1; /* sides that cross this near their corner are lost in its ink */

/* The polygon starts where a way ends, so that no bank is cut in two. */
void enclosure_of(Enclosure *enclosure, const Geometry *geometry, uint32_t cell)
{
    const uint32_t *sides = grid_sides(geometry->grid, cell);
    const uint32_t side_count = grid_side_count(geometry->grid, cell);
    uint32_t last = 0;
    while (last + 1 < side_count && !geometry_is_way(geometry, sides[last]))
        last++;

    unsigned at = 0;
    uint8_t bank = enclosure->banks[0] = 0;
    for (uint32_t i = 1; i <= side_count; i++) {
        const uint32_t wall = sides[(last + i) % side_count];
        const bool is_way = geometry_is_way(geometry, wall);
        const Curve curve = geometry_curve(geometry, geometry_side(geometry, cell, wall));
        const unsigned most = is_way && curve.count == 2 ? 2 : MOST_POINTS_A_SIDE;
        const unsigned steps = curve_flatten(&curve, enclosure->points + at, most) - 1;
        memset(enclosure->banks + at + 1, is_way ? NO_BANK : bank, steps);
        at += steps;
        bank += is_way;
        enclosure->banks[at] = is_way && i == side_count ? NO_BANK : bank;
    }
    enclosure->count = at + 1;
}

static double squared_distance(Point from, Point to, Point point)
{
    const Point gap =
        point_subtract(point_between(from, to, segment_nearest(from, to, point)), point);
    return point_dot(gap, gap);
}

static double squared_to_banks(const Enclosure *enclosure, Point point, uint8_t left_out)
{
    const uint8_t *banks = enclosure->banks;
    double least = INFINITY;
    for (unsigned i = 0; i + 1 < enclosure->count; i++) {
        if (banks[i] == NO_BANK || banks[i] == left_out)
            continue;
        const Point *from = &enclosure->points[i];
        const double squared = squared_distance(from[0], from[banks[i + 1] == banks[i]], point);
        least = squared < least ? squared : least;
    }
    return least;
}

double enclosure_clearance(const Enclosure *enclosure, Point point)
{
    return sqrt(squared_to_banks(enclosure, point, NO_BANK));
}

double enclosure_depth(const Enclosure *enclosure, Point point)
{
    const Point *points = enclosure->points;
    double least = INFINITY;
    bool inside = false;
    for (unsigned i = 1; i < enclosure->count; i++) {
        const double squared = squared_distance(points[i - 1], points[i], point);
        least = squared < least ? squared : least;
        inside ^= segment_passes_right(points[i - 1], points[i], point);
    }
    return inside ? sqrt(least) : -sqrt(least);
}

static Disc climb(const Enclosure *enclosure, Disc best)
{
    static const Point compass[] = {{1, 0},  {0.7, 0.7},   {0, 1},  {-0.7, 0.7},
                                    {-1, 0}, {-0.7, -0.7}, {0, -1}, {0.7, -0.7}};
    for (int halvings = 0; halvings < 4;) {
        const Point from = best.centre;
        bool rose = false;
        for (size_t i = 0; i < sizeof compass / sizeof *compass; i++) {
            const Point tried = point_along(from, compass[i], 0.16 / (1 << halvings));
            const double depth = enclosure_depth(enclosure, tried);
            if (depth > best.radius + 0.002) {
                best = (Disc){tried, depth};
                rose = true;
            }
        }
        halvings += !rose;
    }
    return best;
}

Disc clearance_room(const Geometry *geometry, uint32_t cell)
{
    Enclosure enclosure;
    enclosure_of(&enclosure, geometry, cell);
    const Point centre = geometry_centre(geometry, cell);
    const Disc room = {centre, enclosure_depth(&enclosure, centre)};
    const bool is_lopsided = geometry->has_true_rim || (geometry->knots && geometry->grid->arcs);
    return is_lopsided ? climb(&enclosure, room) : room;
}

static bool segments_cross(const Point a[2], const Point b[2])
{
    const Point along_a = point_subtract(a[1], a[0]), along_b = point_subtract(b[1], b[0]);
    const double least = -1e-9;
    return point_cross(along_a, point_subtract(b[0], a[0])) *
                   point_cross(along_a, point_subtract(b[1], a[0])) <
               least &&
           point_cross(along_b, point_subtract(a[0], b[0])) *
                   point_cross(along_b, point_subtract(a[1], b[0])) <
               least;
}

/* Whether the cell is crushed or inside out, or its sides cross. */
static bool is_tangled(const Enclosure *enclosure, double corridor)
{
    const Point *points = enclosure->points;
    double area = 0;
    for (unsigned i = 0; i + 1 < enclosure->count; i++) {
        area += point_cross(points[i], points[i + 1]);
        for (unsigned j = i + 2; j + 1 < enclosure->count; j++)
            if (segments_cross(points + i, points + j) &&
                point_distance(points[i + 1], points[j]) > HIDDEN * corridor &&
                point_distance(points[j + 1], points[i]) > HIDDEN * corridor)
                return true;
    }
    return area / 2 < CRUSHED * corridor * corridor;
}

double clearance_in_cell(const Geometry *geometry, uint32_t cell)
{
    const double corridor = geometry->grid->spec.tiling->corridor;
    Enclosure enclosure;
    enclosure_of(&enclosure, geometry, cell);
    if (geometry->has_true_rim && !geometry->grid->bends && is_tangled(&enclosure, corridor))
        return 0;
    double least = INFINITY;
    for (unsigned i = 0; i + 1 < enclosure.count; i++) {
        if (enclosure.banks[i] == NO_BANK)
            continue;
        const double squared =
            squared_to_banks(&enclosure, enclosure.points[i], enclosure.banks[i]);
        least = squared < least ? squared : least;
    }
    return sqrt(least);
}

double clearance_narrowest(const Geometry *geometry)
{
    double least = INFINITY;
    for (uint32_t cell = 0; cell < geometry->grid->cell_count && !stop_wanted_at(cell); cell++)
        least = fmin(least, clearance_in_cell(geometry, cell));
    return least;
}
