#include "figure/marker_settle.h"

static const double GROWTH_STEP = 0.95, BUBBLE_STEP = 0.97;

/* A finer maze has corridors that no child's page would, and is slow to search round. */
enum { MOST_CELLS_GROWN = 1000 };

/* Moves the walls about the room, from its middle outward, until the characters can stand. */
static bool find_place(const Geometry *geometry, Fit *fit, Box room)
{
    static const Point places[] = {{0.5, 0.5}, {0.5, 1}, {0.5, 0}, {1, 0.5}, {0, 0.5},
                                   {1, 1},     {0, 1},   {1, 0},   {0, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        fit->bounds.x = room.x + places[i].x * (room.width - fit->bounds.width);
        fit->bounds.y = room.y + places[i].y * (room.height - fit->bounds.height);
        if (markers_stand_whole(geometry, fit))
            return true;
    }
    return false;
}

/* The room was made for characters straight before their doors. Any outline but a box has
 * hollows beside its doors where they can stand as well, and is then much the larger. */
static void grow(const Geometry *geometry, Fit *fit)
{
    const double margin = fit->marker / 8;
    const Box room = box_inset(fit->frame, margin, margin);
    for (double share = fmin(room.width / fit->bounds.width, room.height / fit->bounds.height);
         share * GROWTH_STEP > 1;) {
        Fit larger = fit_resized(fit, share);
        if (find_place(geometry, &larger, room)) {
            *fit = larger;
            return;
        }
        share *= GROWTH_STEP;
    }
}

static void make_way_for_bubble(Marker markers[2], const Geometry *geometry, Fit *fit,
                                const Look *look, TextMeasurer *measurer)
{
    const Fit least = fit_any_doors(&geometry->maze->recipe, geometry->extent, geometry->narrowest,
                                    fit->frame, look);
    while (markers_lack_bubble(markers, geometry, fit, look)) {
        const Fit smaller = fit_resized(fit, BUBBLE_STEP);
        if (smaller.scale < least.scale || smaller.corridor < look->corridor)
            return;
        *fit = smaller;
        markers_place(markers, geometry, fit, look, measurer);
    }
}

void markers_settle(Marker markers[2], const Geometry *geometry, Fit *fit, const Look *look,
                    TextMeasurer *measurer)
{
    const Recipe *recipe = &geometry->maze->recipe;
    const bool has_characters = look->marker_size > 0 && look->markers != MARKERS_NONE;
    const bool has_hollows = recipe->grid.mask || recipe->grid.tiling != &tiling_square;
    if (has_characters && has_hollows && fit->road == 0 && fit->inset == 0 &&
        geometry->doors[1] != GRID_NONE && geometry->grid->cell_count <= MOST_CELLS_GROWN)
        grow(geometry, fit);
    markers_place(markers, geometry, fit, look, measurer);
    make_way_for_bubble(markers, geometry, fit, look, measurer);
}
