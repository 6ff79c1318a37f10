#include "figure/fit.h"

#include "base/length.h"

/* --fill and --corridor choose a seed's maze by what this file says, so its figures are pinned
 * by the frozen vectors. */

static const double WEAVE_INSET = 0.15; /* of a cell */

static double marker_room(Box frame, const Look *look)
{
    const double side = fmin(frame.width, frame.height);
    const double arrow = fmin(fmin(8 + side * 0.033, fmax(48, side * 0.025)), side * 0.1);
    const double rooms[] = {
        [MARKERS_NONE] = 0,
        [MARKERS_ARROWS] = arrow * fmin(look->text_scale, 1.6),
        [MARKERS_HAMSTER] = arrow * 2,
    };
    return rooms[look->markers];
}

Box fit_room(const Recipe *recipe, Box frame, const Look *look)
{
    const double marker = marker_room(frame, look);
    const bool side_doors =
        recipe->grid.mask || recipe->doors == DOORS_RANDOM || recipe->doors == DOORS_FARTHEST;
    if (side_doors)
        return box_inset(frame, marker, marker);

    /* A hexagon stands on a corner, with its doors at its shoulders. */
    const bool shoulders = recipe->grid.tiling == &tiling_hexagon && recipe->grid.size.rows == 0;
    return shoulders ? box_inset(frame, marker * 0.7, marker * 0.2) : box_inset(frame, 0, marker);
}

/* Walls grow more slowly than corridors, so a large maze stays light and a small one bold. */
static double wall_width(double pitch, const Look *look)
{
    const double suited = fmin(0.38 * sqrt(pitch), 0.15 * pitch) * look->wall_weight;
    const double width = look->wall > 0 ? look->wall : round(fmin(suited, 0.25 * pitch) * 20) / 20;
    return fmax(width, look->thinnest_line);
}

/* Square cells of a round size, from a round origin, are written with short numbers: a file
 * comes out smaller and sooner. It may cost a fortieth of the maze's size. */
static double round_scale(double scale)
{
    for (int parts = 1; parts <= 8; parts *= 2)
        if (floor(scale * parts) / parts >= scale * 0.975)
            return floor(scale * parts) / parts;
    return scale;
}

static double round_origin(double origin, double slack)
{
    return fabs(round(origin) - origin) <= slack ? round(origin) : origin;
}

Fit fit_maze(const Recipe *recipe, Point extent, Box frame, const Look *look)
{
    const Box room = fit_room(recipe, frame, look);
    const double inset = recipe->weave ? WEAVE_INSET : 0;
    const Point outer = {extent.x + 2 * inset, extent.y + 2 * inset};
    const double opening = recipe->grid.tiling->corridor - 2 * inset;

    Fit fit = {.frame = frame, .marker = marker_room(frame, look)};
    const double widest = fmax(0, fmin(room.width / outer.x, room.height / outer.y));
    fit.wall = wall_width(widest * (recipe->weave ? opening * opening : opening), look);

    const bool outlined = recipe->grid.mask && !recipe->weave && look->wall == 0;
    fit.rim = outlined ? fmax(fit.wall, fmin(2 * fit.wall, widest * opening / 4)) : fit.wall;

    const Box inside = box_inset(room, fit.rim / 2, fit.rim / 2);
    fit.scale = fmax(0, fmin(inside.width / outer.x, inside.height / outer.y));
    if (recipe->grid.tiling == &tiling_square && !look->largest)
        fit.scale = round_scale(fit.scale);
    fit.inset = inset * fit.scale;
    fit.corridor = opening * fit.scale - fit.rim;

    fit.bounds = box_around(box_centre(room), extent.x * fit.scale, extent.y * fit.scale);
    fit.bounds.x = round_origin(fit.bounds.x, (inside.width - outer.x * fit.scale) / 2);
    fit.bounds.y = round_origin(fit.bounds.y, (inside.height - outer.y * fit.scale) / 2);
    return fit;
}

Fit fit_recipe(const Recipe *recipe, Box frame, const Look *look)
{
    return fit_maze(recipe, grid_spec_extent(&recipe->grid), frame, look);
}

bool fit_is_clear(const Fit *fit)
{
    return fit->corridor >= fit->wall;
}

bool fit_refuse(const Fit *fit, const Look *look, const char *mend, Error *error)
{
    const bool chosen = look->wall > look->thinnest_line;
    return error_option(error, chosen ? "wall" : "size",
                        "walls of %.2f mm would be wider than the %.2f mm gaps between them; try "
                        "%s%s",
                        fit->wall / MILLIMETRE, fmax(fit->corridor, 0) / MILLIMETRE,
                        chosen ? "a thinner --wall, " : "", mend);
}
