#include "base/transform.h"

static Point transform_step(Transform transform, Point step)
{
    return point_along(point_scale(transform.across, step.x), transform.down, step.y);
}

Box transform_box(Transform transform, Box box)
{
    const Point corner = transform_point(transform, (Point){box.x, box.y});
    const Point top = point_scale(transform.across, box.width);
    const Point side = point_scale(transform.down, box.height);
    return (Box){corner.x + fmin(top.x, 0) + fmin(side.x, 0),
                 corner.y + fmin(top.y, 0) + fmin(side.y, 0), fabs(top.x) + fabs(side.x),
                 fabs(top.y) + fabs(side.y)};
}

double transform_factor(Transform transform)
{
    return sqrt(fabs(point_cross(transform.across, transform.down)));
}

Transform transform_move(Point by)
{
    return (Transform){{1, 0}, {0, 1}, by};
}

static Transform about(Point centre, Point across, Point down)
{
    Transform transform = {across, down, {0, 0}};
    transform.origin = point_subtract(centre, transform_step(transform, centre));
    return transform;
}

Transform transform_turn(Point centre, double angle)
{
    const Point across = point_polar(1, angle);
    return about(centre, across, point_right(across));
}

Transform transform_scale(Point centre, double factor)
{
    return about(centre, (Point){factor, 0}, (Point){0, factor});
}

Transform transform_mirror(double x)
{
    return about((Point){x, 0}, (Point){-1, 0}, (Point){0, 1});
}

Transform transform_between(Box from, Box to)
{
    const Point scale = {to.width / from.width, to.height / from.height};
    return (Transform){
        {scale.x, 0}, {0, scale.y}, {to.x - from.x * scale.x, to.y - from.y * scale.y}};
}

Transform transform_then(Transform first, Transform second)
{
    return (Transform){transform_step(second, first.across), transform_step(second, first.down),
                       transform_point(second, first.origin)};
}

Transform transform_invert(Transform transform)
{
    const Point across = transform.across, down = transform.down;
    const double area = point_cross(across, down);
    const Transform back = {.across = {down.y / area, -across.y / area},
                            .down = {-down.x / area, across.x / area}};
    return transform_then(transform_move(point_scale(transform.origin, -1)), back);
}
