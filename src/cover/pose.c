#include "cover/pose.h"

/* In widths of the maze. */
static const double PICTURES[] = {0.54, 0.44}, BADGE = 0.34, STEP = 0.01;

/* In degrees: of the doors either side of straight down, and of the badge above the right. */
static const double door_angles[] = {28, 36, 42, 54, 70}, badge_angles[] = {40, 28, 52, 66, -90};

static double span_of(const Figure *figure)
{
    return fmax(figure->fit.bounds.width, figure->fit.bounds.height);
}

static Point post_at(const Figure *figure, uint32_t post)
{
    return fit_point(&figure->fit, grid_post(figure->geometry.grid, post));
}

/* The wall of the rim that lies most nearly this way from the middle. */
static uint32_t find_door(const Grid *grid, Point way)
{
    const Point middle = {grid->width / 2, grid->height / 2};
    uint32_t nearest = 0;
    double most = -INFINITY;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        const Point toward = point_unit(point_subtract(grid_wall_middle(grid, wall), middle));
        if (grid_is_border(grid, wall) && point_dot(toward, way) > most) {
            most = point_dot(toward, way);
            nearest = wall;
        }
    }
    return nearest;
}

static Box stand_before(const Figure *figure, uint32_t door, Point size, double border)
{
    const Knot mouth = geometry_door(&figure->geometry, door);
    Point centre = fit_point(&figure->fit, mouth.at);
    while (
        !figure_is_clear(figure, box_around(centre, size.x + 2.5 * border, size.y + 2.5 * border)))
        centre = point_along(centre, mouth.way, STEP * span_of(figure));
    return box_around(centre, size.x, size.y);
}

static Box place_badge(const Figure *figure, Point way, double border)
{
    const double size = BADGE * span_of(figure), reach = size / 2 + border;
    const Point middle = box_centre(figure->fit.bounds);
    double distance = 0;
    for (uint32_t post = 0; post < figure->geometry.grid->post_count; post++) {
        const Point offset = point_subtract(post_at(figure, post), middle);
        const double aside = point_cross(way, offset);
        if (fabs(aside) < reach)
            distance = fmax(distance, point_dot(way, offset) + sqrt(reach * reach - aside * aside));
    }
    return box_around(point_along(middle, way, distance), size, size);
}

static Pose place_pictures(const Figure *figure, const Picture *const pictures[2], double border,
                           double angle)
{
    Pose pose = {.bounds = box_inset(figure->fit.bounds, -1.6 * border, -1.6 * border)};
    for (int i = 0; i < 2; i++) {
        /* A long picture may be longer, so that all look about as large. */
        const Point shape = point_scale(pictures[i]->size, 1.0 / PICTURE_SIDE);
        const double side =
            PICTURES[i] * span_of(figure) * fmin(1.15, pow(shape.x * shape.y, -0.25));
        pose.doors[i] =
            find_door(figure->geometry.grid, point_polar(1, M_PI / 2 + (i ? -angle : angle)));
        pose.pictures[i] = stand_before(figure, pose.doors[i], point_scale(shape, side), border);
        pose.bounds = box_union(pose.bounds, pose.pictures[i]);
    }
    return pose;
}

static bool is_crowded(const Pose *pose)
{
    return !box_is_empty(box_intersect(pose->pictures[0], pose->pictures[1])) ||
           !box_is_empty(box_intersect(pose->pictures[0], pose->badge)) ||
           !box_is_empty(box_intersect(pose->pictures[1], pose->badge));
}

/* How large it comes out, with a lopsided pose counted as wider than it is. */
static double merit(const Figure *figure, const Pose *pose, Point stage)
{
    const double lean = fabs(box_centre(pose->bounds).x - box_centre(figure->fit.bounds).x);
    const double scale = fmin(stage.x / pose->bounds.width, stage.y / pose->bounds.height);
    return is_crowded(pose) ? 0 : scale * (1 - lean / pose->bounds.width);
}

Pose pose_choose(const Figure *figure, const Picture *const pictures[2], double border, Point stage)
{
    Pose best = {0};
    double largest = -1;
    for (size_t i = 0; i < G_N_ELEMENTS(door_angles); i++) {
        const Pose standing = place_pictures(figure, pictures, border, door_angles[i] * M_PI / 180);
        for (size_t j = 0; j < G_N_ELEMENTS(badge_angles); j++) {
            Pose pose = standing;
            pose.badge = place_badge(figure, point_polar(1, -badge_angles[j] * M_PI / 180), border);
            pose.bounds = box_union(pose.bounds, pose.badge);
            if (merit(figure, &pose, stage) > largest) {
                largest = merit(figure, &pose, stage);
                best = pose;
            }
        }
    }
    return best;
}
