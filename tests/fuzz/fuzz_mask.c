/* Masks, as far as they are read in the caller's process: a picture's header, text drawings, and
 * the way from ink to silhouette. One that is accepted can be filled with a maze, or says why not.
 */
#include "base/text_file.h"
#include "fuzz/fuzz.h"
#include "input/mask_figure.h"
#include "input/mask_text.h"
#include "input/picture_header.h"
#include "maze/series.h"

static void read_header(const uint8_t *data, size_t size)
{
    Error error;
    PictureKind kind;
    g_autoptr(GBytes) file = g_bytes_new_static(data, size);
    g_autoptr(GBytes) picture = picture_identify(file, &kind, &error);
    if (picture && picture_is_whole(kind, picture) && kind == PICTURE_PNG)
        g_assert_cmpuint(picture_png_orientation(picture) - 1, <, 8);
}

/* Uses up the drawing, and takes it for a picture's ink. */
static Mask *read_as_picture(Mask *drawing, Error *error)
{
    g_autofree Bitmap *ink = bitmap_create(drawing->width, drawing->height);
    memcpy(ink->pixels, drawing->inside, bitmap_size(ink));
    mask_destroy(drawing);
    return figure_find((Bitmap *[]){ink, ink, ink}, PAINT_SAME, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_header(data, size);
    Error error;
    g_autofree char *text = text_decode(data, size, &error);
    Mask *mask = text ? mask_from_text(text, &error) : NULL;
    if (mask && size % 8 == 0) /* not every time, as it is slow */
        mask = read_as_picture(mask, &error);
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
