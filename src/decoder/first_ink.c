/* Finds the background, measures how far each pixel differs from it, and cuts that in two.
 *
 * The difference is in colour and not in brightness, so yellow on white is as plain as black. The
 * cut lies halfway to the palest paint, which keeps pale parts and splits soft edges evenly.
 *
 * Frozen: printed codes depend on every bit. */
#include "decoder/first_ink.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    LEVELS = 256,
    CHANNELS = 3,
    ALPHA = 3,
    WHITE = 240,          /* or more, in every channel */
    FAINTEST_INK = 12,    /* less contrast than this is a blank page */
    STRONGEST_GRAIN = 64, /* of paper, compression or a chequered backdrop */
    FLATNESS = 2,         /* the most that neighbours differ within an area of paint */
};

typedef struct {
    const uint8_t *bytes;
    uint32_t width, height;
    size_t stride, depth;
} Pixels;

typedef struct {
    int channel[CHANNELS];
} Colour;

typedef struct {
    size_t counts[LEVELS], total;
} Histogram;

static void histogram_add(Histogram *histogram, uint8_t level)
{
    histogram->counts[level]++;
    histogram->total++;
}

/* 0 if it is empty. */
static int histogram_percentile(const Histogram *histogram, unsigned percent)
{
    uint64_t seen = 0;
    for (int level = 0; level < LEVELS; level++) {
        seen += histogram->counts[level];
        if (seen > 0 && seen * 100 >= (uint64_t)histogram->total * percent)
            return level;
    }
    return 0;
}

static const uint8_t *pixel_at(const Pixels *pixels, size_t x, size_t y)
{
    return &pixels->bytes[y * pixels->stride + x * pixels->depth];
}

static int opacity(const Pixels *pixels, size_t x, size_t y)
{
    return pixels->depth > ALPHA ? pixel_at(pixels, x, y)[ALPHA] : UINT8_MAX;
}

static bool is_solid(const Pixels *pixels, size_t x, size_t y)
{
    return x < pixels->width && opacity(pixels, x, y) >= FAINTEST_INK;
}

/* As it looks on white paper. */
static Colour colour_at(const Pixels *pixels, size_t x, size_t y)
{
    const uint8_t *pixel = pixel_at(pixels, x, y);
    const int alpha = opacity(pixels, x, y);
    Colour colour;
    for (int c = 0; c < CHANNELS; c++)
        colour.channel[c] = UINT8_MAX - (UINT8_MAX - pixel[c]) * alpha / UINT8_MAX;
    return colour;
}

static int colour_distance(Colour a, Colour b)
{
    int distance = 0;
    for (int c = 0; c < CHANNELS; c++)
        distance = MAX(distance, abs(a.channel[c] - b.channel[c]));
    return distance;
}

/* How the part that is not transparent lies in the picture. */
typedef struct {
    uint64_t area;
    uint64_t rim, white_rim;
    size_t left, top, right, bottom;
} Cover;

static Cover measure_cover(const Pixels *pixels)
{
    Cover cover = {.left = SIZE_MAX, .top = SIZE_MAX};
    for (size_t y = 0; y < pixels->height; y++) {
        for (size_t x = 0; x < pixels->width; x++) {
            if (!is_solid(pixels, x, y))
                continue;
            cover.area++;
            if (is_solid(pixels, x - 1, y) && is_solid(pixels, x + 1, y))
                continue;
            const uint8_t *pixel = pixel_at(pixels, x, y);
            cover.rim++;
            cover.white_rim += MIN(MIN(pixel[0], pixel[1]), pixel[2]) >= WHITE;
            cover.left = MIN(cover.left, x);
            cover.top = MIN(cover.top, y);
            cover.right = MAX(cover.right, x + 1);
            cover.bottom = y + 1;
        }
    }
    return cover;
}

/* White that reaches the rim is paint, unless it is a rectangular card behind the figure. White
 * that paint encloses is a hole, as it is on paper. */
static bool has_white_paint(const Cover *cover)
{
    const uint64_t box = (uint64_t)(cover->right - cover->left) * (cover->bottom - cover->top);
    const bool is_card = cover->area * 100 >= box * 95 && cover->white_rim * 2 > cover->rim;
    return cover->white_rim * 20 > cover->rim && !is_card;
}

/* The median of each channel, which is the commonest colour wherever one has the majority. */
static Colour edge_colour(const Pixels *pixels, const Bitmap *frame)
{
    Histogram channels[CHANNELS] = {0};
    for (size_t step = 0; step < bitmap_edge_length(frame); step++) {
        const size_t at = bitmap_edge(frame, step);
        const Colour colour = colour_at(pixels, at % frame->width, at / frame->width);
        for (int c = 0; c < CHANNELS; c++)
            histogram_add(&channels[c], colour.channel[c]);
    }
    Colour median;
    for (int c = 0; c < CHANNELS; c++)
        median.channel[c] = histogram_percentile(&channels[c], 50);
    return median;
}

/* By colour, or with no `paper` by opacity alone. Returns the highest contrast. */
static int measure_contrast(const Pixels *pixels, const Colour *paper, Bitmap *contrast)
{
    uint8_t *out = contrast->pixels;
    int highest = 0;
    for (size_t y = 0; y < pixels->height; y++) {
        for (size_t x = 0; x < pixels->width; x++, out++) {
            *out = paper ? colour_distance(colour_at(pixels, x, y), *paper) : opacity(pixels, x, y);
            highest = MAX(highest, *out);
        }
    }
    return highest;
}

/* The contrast that the background itself may reach, judged by the edge of the picture. */
static int find_grain(const Bitmap *contrast, int highest)
{
    Histogram grain = {0};
    for (size_t step = 0; step < bitmap_edge_length(contrast); step++) {
        const uint8_t level = contrast->pixels[bitmap_edge(contrast, step)];
        if (level < MIN(STRONGEST_GRAIN, highest / 2))
            histogram_add(&grain, level);
    }
    return FAINTEST_INK + histogram_percentile(&grain, 90) * 3 / 2;
}

/* Only flat areas count as paint, because soft edges and JPEG ripples pass through every level. */
static int choose_cut(const Bitmap *contrast, int highest)
{
    const int grain = find_grain(contrast, highest);
    const uint8_t *level = contrast->pixels;
    Histogram paint = {0};
    for (size_t at = contrast->width; at < bitmap_size(contrast); at++)
        if (level[at] > grain && abs(level[at] - level[at - 1]) <= FLATNESS &&
            abs(level[at] - level[at - contrast->width]) <= FLATNESS)
            histogram_add(&paint, level[at]);

    const int palest = paint.total > 0 ? histogram_percentile(&paint, 5) : highest;
    return MAX(grain, palest / 2);
}

static Background find_background(const Pixels *pixels, Bitmap *contrast, int *highest)
{
    const uint64_t size = bitmap_size(contrast);
    const Cover cover = pixels->depth > ALPHA ? measure_cover(pixels) : (Cover){.area = size};
    if (cover.area * 100 < size * 97) {
        const Colour white = {{UINT8_MAX, UINT8_MAX, UINT8_MAX}};
        *highest = has_white_paint(&cover) ? 0 : measure_contrast(pixels, &white, contrast);
        if (*highest <= FAINTEST_INK)
            *highest = measure_contrast(pixels, NULL, contrast);
        return BACKGROUND_CLEAR;
    }
    const Colour paper = edge_colour(pixels, contrast);
    *highest = measure_contrast(pixels, &paper, contrast);
    const int brightness = paper.channel[0] + paper.channel[1] + paper.channel[2];
    return brightness > CHANNELS * LEVELS * 2 / 3 ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}

Bitmap *ink_find(const GdkPixbuf *picture, Background *background)
{
    const Pixels pixels = {
        .bytes = gdk_pixbuf_read_pixels(picture),
        .width = gdk_pixbuf_get_width(picture),
        .height = gdk_pixbuf_get_height(picture),
        .stride = gdk_pixbuf_get_rowstride(picture),
        .depth = gdk_pixbuf_get_n_channels(picture),
    };
    Bitmap *ink = bitmap_create(pixels.width, pixels.height);
    if (!ink)
        return NULL;

    int highest;
    *background = find_background(&pixels, ink, &highest);
    const int cut = choose_cut(ink, highest);
    for (size_t at = 0; at < bitmap_size(ink); at++)
        ink->pixels[at] = ink->pixels[at] > cut;
    return ink;
}
