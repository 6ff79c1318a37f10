#include "page/picture_pixels.h"

#include <stdlib.h>

#include "input/picture_protocol.h"

enum { LEAST_SIDE = 3 * PRINT_DPI, SIDE_STEP = 2 * PRINT_DPI };

/* An outline starts where a channel differs by the first of these, and is solid by the second. */
enum { FAINT_EDGE = 24, SOLID_EDGE = 48 };
enum { BLACK_BELOW = 64, MOST_OUTLINE_PIXELS = 9, SIDE_IN_OUTLINES = 150 };

double picture_own_side(const Picture *picture)
{
    const PictureBounds ink = picture->file->facts.ink;
    return picture->file->kind == PICTURE_SVG
               ? INFINITY
               : ceil(fmax(ink.right - ink.left, ink.bottom - ink.top));
}

static double narrowness(const Picture *picture)
{
    return fmin(picture->size.x, picture->size.y) / PICTURE_SIDE;
}

uint32_t picture_choose_side(PictureForm form, double wanted)
{
    /* Room for the shorter side to be rounded up. */
    const double most =
        sqrt((DECODER_MOST_PIXELS - DECODER_LONGEST_SIDE) / narrowness(form.picture));
    const double enough = wanted <= LEAST_SIDE ? LEAST_SIDE : ceil(wanted / SIDE_STEP) * SIDE_STEP;

    /* An outline is smoother when it is traced from an enlargement. */
    const double own =
        fmax(picture_own_side(form.picture), form.ink == PICTURE_IN_OUTLINE ? LEAST_SIDE : 1);
    return (uint32_t)fmin(fmin(enough, own), fmin(most, DECODER_LONGEST_SIDE));
}

Color pixel_on_ground(uint32_t argb, Color ground)
{
    const uint32_t clear = 0xff - (argb >> 24);
    Color color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t level =
            (argb >> shift & 0xff) + ((ground >> shift & 0xff) * clear + 127) / 0xff;
        color |= MIN(level, 0xff) << shift;
    }
    return color;
}

static size_t count_pixels(const PicturePixels *pixels)
{
    return (size_t)pixels->width * pixels->height;
}

/* `level` is already multiplied by the pixel's alpha. */
static void set_grey(uint32_t *argb, uint32_t level)
{
    *argb = (*argb & 0xff000000) | level * 0x010101;
}

static void turn_grey(PicturePixels *pixels)
{
    for (size_t i = 0; i < count_pixels(pixels); i++)
        set_grey(&pixels->argb[i], lround(color_lightness(pixels->argb[i]) * 0xff));
}

/* Each level becomes the lightest of itself and its neighbours, in place. Beyond the ends is paper.
 */
static void spread_light(uint8_t *levels, size_t count, size_t stride)
{
    uint8_t before = 0xff;
    for (size_t i = 0; i < count; i++) {
        const uint8_t own = levels[i * stride],
                      after = i + 1 < count ? levels[(i + 1) * stride] : 0xff;
        levels[i * stride] = MAX(own, MAX(before, after));
        before = own;
    }
}

/* Channel 3 is how clear the pixel is, so that a white shape has an edge too. */
static uint8_t channel_level(uint32_t argb, int channel)
{
    return channel == 3 ? 0xff - (argb >> 24) : pixel_on_ground(argb, COLOR_WHITE) >> 8 * channel;
}

/* Raises each contrast to how much darker its pixel is, in one channel, than any near it. An
 * outline thus lies on the darker side of an edge, and a line that is there already stays as it is.
 */
static void find_contrast(const PicturePixels *pixels, int channel, uint8_t *lightest,
                          uint8_t *contrast)
{
    const size_t width = pixels->width, height = pixels->height;
    for (size_t i = 0; i < width * height; i++)
        lightest[i] = channel_level(pixels->argb[i], channel);
    for (size_t n = MIN(MAX(width, height) / SIDE_IN_OUTLINES, MOST_OUTLINE_PIXELS); n > 0; n--) {
        for (size_t y = 0; y < height; y++)
            spread_light(lightest + y * width, width, 1);
        for (size_t x = 0; x < width; x++)
            spread_light(lightest + x, height, width);
    }
    for (size_t i = 0; i < width * height; i++)
        contrast[i] = MAX(contrast[i], lightest[i] - channel_level(pixels->argb[i], channel));
}

static bool is_nearly_black(uint32_t argb)
{
    return channel_level(argb, 0) < BLACK_BELOW && channel_level(argb, 1) < BLACK_BELOW &&
           channel_level(argb, 2) < BLACK_BELOW;
}

/* Edges and the darkest parts become black, and the rest white. */
static bool turn_to_outline(PicturePixels *pixels, bool is_opaque, Error *error)
{
    const size_t count = count_pixels(pixels);
    uint8_t *contrast = calloc(2, count);
    if (!contrast)
        return picture_no_memory(error);
    for (int channel = 0; channel < (is_opaque ? 3 : 4); channel++)
        find_contrast(pixels, channel, contrast + count, contrast);
    for (size_t i = 0; i < count; i++) {
        uint32_t *argb = &pixels->argb[i];
        const double paper = (double)(SOLID_EDGE - contrast[i]) / (SOLID_EDGE - FAINT_EDGE);
        set_grey(argb, is_nearly_black(*argb) ? 0 : lround(CLAMP(paper, 0, 1) * (*argb >> 24)));
    }
    free(contrast);
    return true;
}

PicturePixels *picture_pixels(PictureForm form, uint32_t side, Error *error)
{
    const Picture *picture = form.picture;
    const uint32_t shorter = (uint32_t)fmax(1, ceil(side * narrowness(picture) - 1e-6));
    const bool is_wide = picture->size.x > picture->size.y;
    g_autofree PicturePixels *pixels = picture_file_pixels(picture->file, is_wide ? side : shorter,
                                                           is_wide ? shorter : side, error);
    if (pixels && form.ink == PICTURE_IN_GREY)
        turn_grey(pixels);
    if (pixels && (form.ink != PICTURE_IN_OUTLINE ||
                   turn_to_outline(pixels, picture->file->facts.is_opaque, error)))
        return g_steal_pointer(&pixels);
    if (error->kind != ERROR_CANCELLED)
        error_add_prefix(error, "%s: ", picture->name);
    return NULL;
}
