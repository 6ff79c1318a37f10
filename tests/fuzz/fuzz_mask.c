/* Text masks. One that is accepted can be filled with a maze, or says why not. */
#include "base/text_file.h"
#include "fuzz/fuzz.h"
#include "input/mask_text.h"
#include "maze/series.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    g_autofree char *text = text_decode(data, size, &error);
    Mask *mask = text ? mask_from_text(text, &error) : NULL;
    if (!mask)
        return fuzz_refused(&error);

    const Tiling *tiling = size % 2 ? &tiling_square : &tiling_hexagon;
    const Wish wish = {.recipe.grid = {.tiling = tiling,
                                       .size = size_named(tiling, mask, SIZE_TINY),
                                       .mask = mask}};
    GridCache *grids = grid_cache_create(&error);
    Choice choice;
    Maze *maze = series_choose(0, 1, &wish, grids, &choice, &error)
                     ? maze_create(&choice.recipe, grids, &error)
                     : NULL;
    if (!maze)
        fuzz_refused(&error);
    maze_destroy(maze);
    grid_cache_destroy(grids);
    mask_destroy(mask);
    return 0;
}
