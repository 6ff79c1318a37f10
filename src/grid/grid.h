/* The wall graph that every shape, style and output shares.
 *
 * Posts are joined by walls, and walls surround cells. A grid holds every wall that could stand;
 * a maze says which of them do. Positions are in units of one square cell or one ring, with y
 * downward and the grid's top left corner at 0,0. They are worked out in integers and stored
 * without rounding, so grid_spot() gives the same integers on every machine.
 */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include <stdint.h>

#include "base/error.h"
#include "base/geometry.h"
#include "grid/mask.h"
#include "grid/tiling.h"

/* In place of an index. As a cell it means outside the maze, or in one of its holes. */
#define GRID_NONE UINT32_MAX

typedef struct {
    float x, y;
} Position;

/* Going from posts[0] to posts[1], cells[0] is on the right. Only cells[1] can be GRID_NONE. */
typedef struct {
    uint32_t posts[2];
    uint32_t cells[2];
} Wall;

enum { MAX_SIDES = 8 };

/* The order of a square cell's sides. */
typedef enum { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT } Side;

/* All that decides a grid. */
typedef struct GridSpec {
    const Tiling *tiling;
    GridSize size;
    const Mask *mask; /* or NULL; with one, size.columns counts the cells across it */
} GridSpec;

/* Never changed once built, so threads may share it. */
typedef struct Grid {
    GridSpec spec;
    uint32_t post_count, wall_count, cell_count;
    Position *posts;
    Wall *walls;
    Position *centres;    /* of the cells */
    uint32_t *first_side; /* cell c has sides[first_side[c]] up to sides[first_side[c + 1]] */
    uint32_t *sides;      /* each cell's walls, clockwise */
    uint8_t *arcs;        /* per wall: the short arc round `pole`, not a line; NULL if none is */
    Position *bends;      /* the points between the posts of curved walls; NULL if none is */
    uint32_t *first_bend; /* wall w has bends[first_bend[w]] up to bends[first_bend[w + 1]] */
    Point pole;
    double width, height;
    Spot span;              /* the same, exactly */
    uint32_t dropped_cells; /* detached specks of the mask that were left out */
    uint32_t *gates;        /* walls of the outer rim with room for a marker outside, clockwise */
    uint32_t gate_count;
    uint32_t entrance, exit; /* the gates at the top left (a disc's top) and the bottom right */
    uint32_t middle;         /* the cell nearest the centre, but never the entrance's */
} Grid;

/* Refuses, without building anything, a size that is too small, too large or not the shape's. */
bool grid_spec_check(const GridSpec *spec, Error *error);

/* Of the specs that give one grid, the one that codes hold: NxN squares become N, and under a
 * mask WxH becomes the most columns that fit in it. */
GridSpec grid_spec_canonical(const GridSpec *spec);

/* What the grid would be, without building it. Under a mask the cells are an estimate, and the
 * grid can be a little smaller than the extent. */
Point grid_spec_extent(const GridSpec *spec);
uint64_t grid_spec_cells(const GridSpec *spec);

Grid *grid_create(const GridSpec *spec, Error *error);
void grid_destroy(Grid *grid);

static inline Point grid_post(const Grid *grid, uint32_t post)
{
    return (Point){grid->posts[post].x, grid->posts[post].y};
}

static inline Point grid_centre(const Grid *grid, uint32_t cell)
{
    return (Point){grid->centres[cell].x, grid->centres[cell].y};
}

static inline Spot position_spot(Position position)
{
    return (Spot){(int64_t)(position.x * SPOT_UNIT), (int64_t)(position.y * SPOT_UNIT)};
}

Position spot_position(Spot spot);

/* A cell's centre, for decisions. */
static inline Spot grid_spot(const Grid *grid, uint32_t cell)
{
    return position_spot(grid->centres[cell]);
}

static inline uint32_t grid_side_count(const Grid *grid, uint32_t cell)
{
    return grid->first_side[cell + 1] - grid->first_side[cell];
}

static inline const uint32_t *grid_sides(const Grid *grid, uint32_t cell)
{
    return &grid->sides[grid->first_side[cell]];
}

/* The cell on the other side of one of `cell`'s walls, or GRID_NONE. */
static inline uint32_t grid_across(const Grid *grid, uint32_t wall, uint32_t cell)
{
    return grid->walls[wall].cells[0] ^ grid->walls[wall].cells[1] ^ cell;
}

static inline bool grid_is_arc(const Grid *grid, uint32_t wall)
{
    return grid->arcs && grid->arcs[wall];
}

static inline bool grid_is_border(const Grid *grid, uint32_t wall)
{
    return grid->walls[wall].cells[1] == GRID_NONE;
}

/* The wall that comes `turns` after `wall`, clockwise round `cell`. */
uint32_t grid_side_after(const Grid *grid, uint32_t cell, uint32_t wall, uint32_t turns);

/* The wall between two cells, or GRID_NONE if they are not neighbours. */
uint32_t grid_wall_between(const Grid *grid, uint32_t a, uint32_t b);

/* The straight steps that a wall takes from posts[0] to posts[1]. An arc counts as one. */
static inline uint32_t grid_wall_steps(const Grid *grid, uint32_t wall)
{
    return grid->bends ? 1 + grid->first_bend[wall + 1] - grid->first_bend[wall] : 1;
}

/* Where a wall is after `steps` of them. */
Position grid_wall_position(const Grid *grid, uint32_t wall, uint32_t steps);

static inline Point grid_wall_point(const Grid *grid, uint32_t wall, uint32_t steps)
{
    const Position position = grid_wall_position(grid, wall, steps);
    return (Point){position.x, position.y};
}

static inline Spot grid_wall_spot(const Grid *grid, uint32_t wall, uint32_t steps)
{
    return position_spot(grid_wall_position(grid, wall, steps));
}

/* Whether that point is a true corner between the posts, such as the tip of an ear. */
bool grid_wall_turns_sharply(const Grid *grid, uint32_t wall, uint32_t steps);

/* A wall from post to post, or one of its steps: straight if the radius is 0, else the short arc,
 * clockwise. */
typedef struct {
    Point from, to;
    double radius;
} Course;

Course grid_wall_course(const Grid *grid, uint32_t wall);
Course grid_step_course(const Grid *grid, uint32_t wall, uint32_t step);

/* Halfway along the wall, on its arc or its bends if it has any. */
Point grid_wall_middle(const Grid *grid, uint32_t wall);

/* Whether any side of the cell is a border, a hole's too. */
bool grid_is_on_rim(const Grid *grid, uint32_t cell);

#endif
