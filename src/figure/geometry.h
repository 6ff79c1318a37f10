/* Where a maze's walls run when it is drawn, before any ink or page is chosen.
 *
 * The units are the grid's, and the walls' bounds start at 0,0. A plain geometry is the grid as it
 * stands and takes no memory. The others give each wall a curve of its own. None of this decides
 * a wall, so floats will do.
 */
#ifndef FIGURE_GEOMETRY_H
#define FIGURE_GEOMETRY_H

#include <stddef.h>

#include "figure/knots.h"
#include "maze/maze.h"

/* An end of a wall is twice the wall's index, plus which of its two posts it is at. */
typedef uint32_t End;

typedef struct {
    double height, length; /* of the waves */
} Sway;

/* A place on a lane; see lanes.h. */
typedef struct {
    Knot knot;
    double clearance; /* from the nearest wall's centre line; infinite where cells are regular */
} Waypoint;

/* What may be done to a grid's walls. */
typedef struct {
    bool smooth;    /* a silhouette's rim goes onto its true outline... */
    double opening; /* ...but gives way where a passage would be narrower than this */
    Sway sway;
    double rounding; /* how far from a corner its walls begin to turn */
    bool is_angular; /* inner walls stay straight between their posts, and roads between cells */
} Shaping;

typedef struct {
    const Maze *maze;
    const Grid *grid;
    Knot *knots;          /* NULL while the walls lie as in the grid */
    uint32_t *first_knot; /* wall w has knots[first_knot[w]] up to knots[first_knot[w + 1]] */
    uint32_t doors[2];    /* the start's and the goal's; on a true outline a door may move along
                             the rim of its cell, to spare a corner */
    bool has_true_rim;    /* and so cells of all shapes */
    bool is_angular;      /* see Shaping */
    double rounding;
    Waypoint *gates;    /* per wall, entering its first cell; NULL unless roads are laid */
    Waypoint *halfways; /* per side, on to the next way clockwise; NULL unless they are faired */
    Point extent;
    double narrowest; /* of all passages, between the walls' centre lines; 0 if walls cross */
} Geometry;

/* The grid's own walls, which needs no geometry_clear(). The bends of a wall are straight steps. */
Geometry geometry_plain(const Maze *maze);

/* False when out of memory. */
bool geometry_shape(Geometry *geometry, const Maze *maze, Shaping shaping);
void geometry_clear(Geometry *geometry);

/* Makes room for the walls' curves, with `bends` knots in all between their ends. */
bool geometry_reserve(Geometry *geometry, size_t bends);

/* The curve of a wall, leaving from this end. */
Curve geometry_curve(const Geometry *geometry, End from);

/* The end from which one of a cell's walls runs clockwise round it. */
static inline End geometry_side(const Geometry *geometry, uint32_t cell, uint32_t wall)
{
    return 2 * wall + (geometry->grid->walls[wall].cells[0] != cell);
}

static inline bool geometry_is_open(const Geometry *geometry, uint32_t wall)
{
    if (geometry->has_true_rim && grid_is_border(geometry->grid, wall))
        return wall == geometry->doors[0] || wall == geometry->doors[1];
    return geometry->maze->open[wall];
}

/* Whether there is a way through the wall, or under it. A bridge's sides are all ways. */
static inline bool geometry_is_way(const Geometry *geometry, uint32_t wall)
{
    const uint32_t *cells = geometry->grid->walls[wall].cells;
    return geometry_is_open(geometry, wall) || maze_is_bridge(geometry->maze, cells[0]) ||
           maze_is_bridge(geometry->maze, cells[1]);
}

/* Among its posts; clearance_room() finds the middle of a lopsided cell. */
Point geometry_centre(const Geometry *geometry, uint32_t cell);

/* The middle of a door, facing out. */
Knot geometry_door(const Geometry *geometry, uint32_t door);

/* Whether any of the box lies on the maze. */
bool geometry_meets(const Geometry *geometry, Box box);

#endif
