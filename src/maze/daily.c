#include "maze/daily.h"

#include "maze/seed.h"

Recipe daily_recipe(Date date)
{
    static const Tiling *const turns[] = {&tiling_square, &tiling_circle, &tiling_hexagon};
    const Tiling *tiling = turns[(date % 3 + 3) % 3];
    return (Recipe){
        .grid = {.tiling = tiling, .size.columns = tiling->named_sizes[SIZE_MEDIUM]},
        .style = &style_digging,
        .seed = seed_scramble(series_key("daily maze"), (uint32_t)(date - DATE_FIRST)),
    };
}
