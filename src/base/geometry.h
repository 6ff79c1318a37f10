/* Plane geometry for drawing. Y grows downward, so a positive angle turns clockwise. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Box;

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point a, double factor)
{
    return (Point){a.x * factor, a.y * factor};
}

/* The point `distance` times `direction` away from `from`. */
static inline Point point_along(Point from, Point direction, double distance)
{
    return point_add(from, point_scale(direction, distance));
}

static inline Point point_between(Point a, Point b, double share)
{
    return point_along(a, point_subtract(b, a), share);
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` lies clockwise of `a`. */
static inline double point_cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double point_length(Point a)
{
    return sqrt(point_dot(a, a));
}

static inline double point_distance(Point a, Point b)
{
    return point_length(point_subtract(a, b));
}

static inline Point point_unit(Point a)
{
    const double length = point_length(a);
    return length > 0 ? point_scale(a, 1 / length) : a;
}

static inline Point point_polar(double radius, double angle)
{
    return (Point){radius * cos(angle), radius * sin(angle)};
}

/* A quarter turn clockwise. */
static inline Point point_right(Point a)
{
    return (Point){-a.y, a.x};
}

static inline Point point_rotate(Point a, double angle)
{
    return point_along(point_scale(a, cos(angle)), point_right(a), sin(angle));
}

/* The shorter turn from one direction to another. */
static inline double point_turn(Point from, Point to)
{
    return atan2(point_cross(from, to), point_dot(from, to));
}

static inline Box box_around(Point centre, double width, double height)
{
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline bool box_holds(Box box, Point point)
{
    return point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y &&
           point.y <= box.y + box.height;
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_inset(Box box, double x, double y)
{
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static inline Box box_union(Box a, Box b)
{
    const double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (Box){x, y, fmax(a.x + a.width, b.x + b.width) - x,
                 fmax(a.y + a.height, b.y + b.height) - y};
}

static inline bool box_is_empty(Box box)
{
    return box.width <= 0 || box.height <= 0;
}

/* What they share, which may be empty. */
static inline Box box_intersect(Box a, Box b)
{
    const double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Box){x, y, fmax(0, fmin(a.x + a.width, b.x + b.width) - x),
                 fmax(0, fmin(a.y + a.height, b.y + b.height) - y)};
}

/* These cut a strip off one side of `box` and return it. */
static inline Box box_take_top(Box *box, double height)
{
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

static inline Box box_take_bottom(Box *box, double height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box box_take_left(Box *box, double width)
{
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

static inline Box box_take_right(Box *box, double width)
{
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

#endif
