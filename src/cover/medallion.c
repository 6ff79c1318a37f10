#include "cover/medallion.h"

#include "cover/badge.h"
#include "figure/figure.h"

/* Sizes are in widths of the plate. */
static const double RIM = 0.004, CORNER = 0.03, BADGE = 0.24;

static void draw_plate(const Cover *cover, Page *page, Box plate, bool is_round)
{
    page_rectangle(page, plate, plate.width * (is_round ? 0.5 : CORNER));
    page_fill_and_stroke(page, cover->palette.shade,
                         look_pen(&cover->look, cover->palette.on_shade, RIM * plate.width));
}

/* On the top right of the plate's edge, or as near it as the stage allows. */
static Box place_badge(Box plate, Box stage, bool is_round)
{
    const double size = BADGE * plate.width, reach = plate.width * (is_round ? 0.39 : 0.47);
    const Point centre = point_along(box_centre(plate), (Point){1, -1}, reach);
    Box badge = box_around(centre, size, size);
    badge.x = fmin(badge.x, stage.x + stage.width - size);
    badge.y = fmax(badge.y, stage.y);
    return badge;
}

bool cover_draw_medallion(const Cover *cover, Box stage, GridCache *grids, Page *page, Error *error)
{
    const bool is_round = cover->showpiece.grid.tiling->is_round;
    const double side = fmin(stage.width, stage.height) * (is_round ? 0.97 : 0.86);
    const Box plate = box_around(box_centre(stage), side, side);
    Look look = cover->look;
    look.wall_color = cover->palette.on_shade;
    look.wall_weight = 1.7;
    look.answer_color = COLOR_WHITE;

    draw_plate(cover, page, plate, is_round);
    const double border = side * (is_round ? 0.03 : 0.05);
    if (!figure_draw_recipe(page, &cover->showpiece, grids, true, box_inset(plate, border, border),
                            &look, error))
        return false;
    cover_draw_badge(cover, page, place_badge(plate, stage, is_round));
    return true;
}
