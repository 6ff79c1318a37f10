#include "figure/fit.h"

#include "base/length.h"
#include "figure/drawing.h"
#include "figure/lanes.h"

/* --corridor chooses a smaller maze if fit_recipe() gives less than the frozen sizing does, so for
 * the `lines` drawing it never may. */

static const double WEAVE_INSET = 0.15; /* of a cell */
static const double ORGANIC_OPENING = 0.9;
static const double ORGANIC_WALL = 0.7;    /* of the rim */
static const double ROAD_KEEPS = 0.95;     /* of its width, in the tightest bend */
static const double PORCH = 0.3;           /* of a corridor */
static const double ROAD_LINES = 0.35;     /* are as the walls of corridors this much narrower */
static const double LARGEST_MARKER = 0.24; /* of a frame's side */
static const double COARSEST_GRAIN = 0.4;  /* of a wall */

static double marker_room(Box frame, const Look *look)
{
    const double side = fmin(frame.width, frame.height);
    if (look->marker_size > 0 && look->markers != MARKERS_NONE)
        return fmin(look->marker_size / FIT_MARKER_SHARE, LARGEST_MARKER * side);
    const double arrow = fmin(fmin(8 + side * 0.033, fmax(48, side * 0.025)), side * 0.1);
    const double rooms[] = {
        [MARKERS_NONE] = 0,
        [MARKERS_ARROWS] = arrow * fmin(look->text_scale, 1.6),
        [MARKERS_HAMSTER] = arrow * 2,
    };
    return rooms[look->markers];
}

/* The part of a frame that the walls may take, wherever the doors may be. */
static Box fit_room(const Recipe *recipe, Box frame, const Look *look)
{
    const double marker = marker_room(frame, look);
    const bool side_doors = recipe->grid.mask || recipe->grid.tiling->build ||
                            recipe->doors == DOORS_RANDOM || recipe->doors == DOORS_FARTHEST;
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

double fit_usual_opening(const Tiling *tiling)
{
    return tiling->build ? ORGANIC_OPENING : tiling->corridor;
}

/* Roads have a line on each side, and so finer ones than walls. */
static void choose_lines(Fit *fit, const Recipe *recipe, double scale, const Look *look)
{
    const Tiling *tiling = recipe->grid.tiling;
    const double usual = fit_usual_opening(tiling);
    if (look_drawing(look)->road > 0) {
        fit->wall = fit->rim = wall_width(scale * usual * ROAD_LINES, look);
        return;
    }
    const double opening = usual - (recipe->weave ? 2 * WEAVE_INSET : 0);
    const bool outlined = (recipe->grid.mask || tiling->build) && !recipe->weave && look->wall == 0;
    fit->wall = wall_width(scale * (recipe->weave ? opening * opening : opening), look);
    fit->rim = outlined ? fmax(fit->wall, fmin(2 * fit->wall, scale * opening / 4)) : fit->wall;

    /* Beside a rim of twice their weight, walls that wander look like cracks. */
    if (tiling->build)
        fit->wall = fmax(fit->wall, fit->rim * ORGANIC_WALL);
}

/* The clear width between ink takes this much of an opening. Two roads keep a line's width apart.
 */
static double ink_in_opening(const Fit *fit)
{
    return fit->porch > 0 ? 3 * fit->wall : fit->rim + 2 * fit->inset;
}

static double porch_of(const Recipe *recipe, const Look *look)
{
    return look_drawing(look)->road > 0 ? PORCH * fit_usual_opening(recipe->grid.tiling) : 0;
}

Fit fit_within(const Recipe *recipe, Point extent, double opening, Box room, Box frame,
               const Look *look)
{
    const double usual = fit_usual_opening(recipe->grid.tiling), road = look_drawing(look)->road;
    const double inset = recipe->weave && road == 0 ? WEAVE_INSET : 0;

    const Point outer = {extent.x + 2 * inset, extent.y + 2 * inset};

    Fit fit = {.frame = frame, .marker = marker_room(frame, look)};
    choose_lines(&fit, recipe, fmax(0, fmin(room.width / outer.x, room.height / outer.y)), look);
    const Box inside = box_inset(room, fit.rim / 2, fit.rim / 2);
    fit.scale = fmax(0, fmin(inside.width / outer.x, inside.height / outer.y));
    if (recipe->grid.tiling == &tiling_square && look->corridor == 0)
        fit.scale = round_scale(fit.scale);
    fit.inset = inset * fit.scale;
    fit.porch = porch_of(recipe, look) * fit.scale;
    fit.corridor = (opening - 2 * inset) * fit.scale - fit.rim;
    fit_widen_road(&fit, opening, road * pow(usual, 0.7) * fit.scale); /* narrow tilings get more */

    fit.bounds = box_around(box_centre(room), extent.x * fit.scale, extent.y * fit.scale);
    fit.bounds.x = round_origin(fit.bounds.x, (inside.width - outer.x * fit.scale) / 2);
    fit.bounds.y = round_origin(fit.bounds.y, (inside.height - outer.y * fit.scale) / 2);
    return fit;
}

Fit fit_any_doors(const Recipe *recipe, Point extent, double opening, Box frame, const Look *look)
{
    const Box room = fit_room(recipe, frame, look);
    const double porch = 1.5 * porch_of(recipe, look); /* with the corners of a slanting one */
    const double scale =
        fmin(room.width / (extent.x + 2 * porch), room.height / (extent.y + 2 * porch));
    return fit_within(recipe, extent, opening, box_inset(room, porch * scale, porch * scale), frame,
                      look);
}

void fit_widen_road(Fit *fit, double opening, double width)
{
    if (fit->porch == 0)
        return;
    fit->road =
        fmin(fmax(fit->road, width / ROAD_KEEPS), opening * fit->scale - ink_in_opening(fit));
    fit->corridor = ROAD_KEEPS * fit->road;
}

Fit fit_maze(const Recipe *recipe, Point extent, Box frame, const Look *look)
{
    const Drawing *drawing = look_drawing(look);
    const Point swayed = point_along(extent, (Point){2, 2}, drawing->sway.height);
    return fit_any_doors(recipe, swayed, recipe->grid.tiling->corridor * drawing->keeps, frame,
                         look);
}

Fit fit_recipe(const Recipe *recipe, Box frame, const Look *look)
{
    return fit_maze(recipe, grid_spec_extent(&recipe->grid), frame, look);
}

Fit fit_scaled(const Fit *fit, double scale)
{
    const double factor = fit->scale > 0 ? scale / fit->scale : 0;
    return (Fit){.frame = fit->frame,
                 .scale = scale,
                 .wall = fit->wall,
                 .rim = fit->rim,
                 .inset = fit->inset * factor,
                 .road = fit->road * factor,
                 .porch = fit->porch * factor,
                 .marker = fit->marker};
}

Fit fit_resized(const Fit *fit, double share)
{
    const Box bounds = fit->bounds;
    Fit resized = fit_scaled(fit, share * fit->scale);
    resized.bounds = box_around(box_centre(bounds), share * bounds.width, share * bounds.height);
    resized.corridor = share * fit->corridor - (fit->road > 0 ? 0 : (1 - share) * fit->rim);
    return resized;
}

void fit_round_places(Fit *fit, double least_corridor)
{
    const double grain = exp2(floor(log2(COARSEST_GRAIN * fit->wall)));
    Fit rounded = fit_resized(fit, 1 - grain / fmin(fit->bounds.width, fit->bounds.height));
    rounded.grain = grain;
    rounded.corridor -= M_SQRT2 * grain;
    if (rounded.corridor >= least_corridor)
        *fit = rounded;
}

double fit_overhang(const Fit *fit)
{
    return fit->rim / 2 + fit->inset;
}

double fit_opening_for(const Fit *fit, double corridor)
{
    return (corridor / (fit->porch > 0 ? ROAD_KEEPS : 1) + ink_in_opening(fit)) / fit->scale;
}

Disc fit_cell(const Fit *fit, const Geometry *geometry, uint32_t cell)
{
    const Disc room = clearance_room(geometry, cell);
    if (fit->road <= 0)
        return (Disc){fit_point(fit, room.centre),
                      room.radius * fit->scale - ink_in_opening(fit) / 2};
    const double plaza = FIT_PLAZA_SHARE * room.radius * fit->scale - fit->wall;
    return (Disc){fit_point(fit, lanes_middle(geometry, cell)),
                  lanes_has_plaza(geometry, cell) ? plaza : fit->road / 2};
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
