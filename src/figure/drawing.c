#include "figure/drawing.h"

#include "figure/roads.h"
#include "figure/walls.h"

#define WALLS .paint_ground = walls_paint_ground, .paint = walls_paint
#define ROADS                                                                                      \
    .sway = {0.17, 5.2}, .keeps = 0.88, .road = 0.58, .paint_ground = roads_paint_ground,          \
    .paint = roads_paint

static const Drawing drawings[] = {
    [DRAWING_LINES] = {"lines", .keeps = 1, WALLS},
    [DRAWING_ROUNDED] = {"rounded", .rounding = 0.5, .keeps = 1, WALLS},
    [DRAWING_WAVY] = {"wavy", .sway = {0.15, 2.9}, .fine_sway = {0.17, 5.4}, .rounding = 0.36,
                      .keeps = 0.8, WALLS},
    [DRAWING_PATHS] = {"paths", ROADS},
    [DRAWING_TRACING] = {"tracing", ROADS, .shows_route = true},
};

const Drawing *look_drawing(const Look *look)
{
    return &drawings[look->drawing];
}

const char *drawing_name(size_t index)
{
    return index < G_N_ELEMENTS(drawings) ? drawings[index].name : NULL;
}
