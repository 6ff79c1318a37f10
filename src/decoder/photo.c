/* Ink is what is darker than the paper beside it. The paper's own shade is found on a coarse map
 * of the brightest spots, from which narrow dark marks are closed over. */
#include "decoder/photo.h"

enum {
    SIDE = 768,
    BLOCK = 8,           /* pixels to a spot of the map */
    WIDEST_STROKE = 4,   /* in blocks, either way from its middle */
    FLAT_PERCENT = 25,   /* of one shade: a graphic, not a photo */
    INK_PERCENT = 86,    /* of the paper's brightness, at most */
    DARK_PERCENT = 45,   /* of the brightest paper: a table, or solid paint */
    COLOUR_PERCENT = 75, /* of the paper's greyness, at most */
    SPECK_PIXELS = 16,
    TABLE = 4, /* a mark */
};

static const uint8_t *pixel_of(const GdkPixbuf *picture, size_t x, size_t y)
{
    return gdk_pixbuf_read_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture) +
           x * gdk_pixbuf_get_n_channels(picture);
}

static int darkest_channel(const uint8_t *pixel)
{
    return MIN(MIN(pixel[0], pixel[1]), pixel[2]);
}

/* From 0 for a pure colour to 100 for a grey, in any light. */
static int greyness(const uint8_t *pixel)
{
    return (darkest_channel(pixel) + 1) * 100 / (MAX(MAX(pixel[0], pixel[1]), pixel[2]) + 1);
}

/* The paper is the greyest quarter of the picture, however the lamp tints it. */
static int paper_greyness(const GdkPixbuf *picture, const Bitmap *frame)
{
    size_t counts[101] = {0};
    for (size_t at = 0; at < bitmap_size(frame); at++)
        counts[greyness(pixel_of(picture, at % frame->width, at / frame->width))]++;
    int level = 100;
    for (size_t seen = counts[level]; seen * 4 < bitmap_size(frame);)
        seen += counts[--level];
    return level;
}

/* Colour counts as black, so that a drawing may be coloured in. */
static Bitmap *find_shades(const GdkPixbuf *picture)
{
    const int64_t width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    const int64_t longer = MAX(width, height);
    Bitmap *shades = bitmap_create(MAX(1, width * SIDE / longer), MAX(1, height * SIDE / longer));
    g_autoptr(GdkPixbuf) small =
        shades ? gdk_pixbuf_scale_simple(picture, shades->width, shades->height, GDK_INTERP_TILES)
               : NULL;
    const int least_grey = small ? paper_greyness(small, shades) * COLOUR_PERCENT / 100 : 0;
    for (size_t at = 0; small && at < bitmap_size(shades); at++) {
        const uint8_t *pixel = pixel_of(small, at % shades->width, at / shades->width);
        shades->pixels[at] = greyness(pixel) < least_grey ? 0 : darkest_channel(pixel);
    }
    return shades;
}

/* Judged by a sample, as most pictures are graphics and need no more. */
static bool has_flat_colour(const GdkPixbuf *picture)
{
    enum { SAMPLES = 64 };
    const size_t width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    unsigned counts[UINT8_MAX + 1] = {0}, most = 0;
    for (size_t i = 0; i < SAMPLES * SAMPLES; i++) {
        const uint8_t *pixel =
            pixel_of(picture, i % SAMPLES * width / SAMPLES, i / SAMPLES * height / SAMPLES);
        const unsigned count = ++counts[pixel[1]];
        most = MAX(most, count);
    }
    return most * 100 >= SAMPLES * SAMPLES * FLAT_PERCENT;
}

/* Each spot takes the brightest, or the darkest, shade within reach. */
static void spread_shade(Bitmap *map, int reach, bool brightest)
{
    g_autofree uint8_t *old = g_memdup2(map->pixels, bitmap_size(map));
    const int width = map->width, height = map->height;
    for (int at = 0; at < width * height; at++) {
        uint8_t *shade = &map->pixels[at];
        for (int y = MAX(at / width - reach, 0); y <= MIN(at / width + reach, height - 1); y++)
            for (int x = MAX(at % width - reach, 0); x <= MIN(at % width + reach, width - 1); x++)
                if ((old[y * width + x] > *shade) == brightest)
                    *shade = old[y * width + x];
    }
}

static size_t spot_of(const Bitmap *map, const Bitmap *shades, size_t at)
{
    return at / shades->width / BLOCK * map->width + at % shades->width / BLOCK;
}

static Bitmap *create_map(const Bitmap *shades)
{
    return bitmap_create((shades->width + BLOCK - 1) / BLOCK, (shades->height + BLOCK - 1) / BLOCK);
}

static int brightest_of(const Bitmap *map)
{
    int brightest = 0;
    for (size_t at = 0; at < bitmap_size(map); at++)
        brightest = MAX(brightest, map->pixels[at]);
    return brightest;
}

/* Marks the dark that reaches the picture's edge, and the paper's own edge beside it. */
static void mark_table(Bitmap *table, const Bitmap *paper, int dark, uint32_t *piece)
{
    for (size_t at = 0; at < bitmap_size(table); at++)
        table->pixels[at] = paper->pixels[at] < dark;
    for (size_t step = 0; step < bitmap_edge_length(table); step++)
        if (table->pixels[bitmap_edge(table, step)] == FIGURE)
            bitmap_flood(table, bitmap_edge(table, step), SEEN, piece);
    bitmap_spread(table, SEEN, TABLE, 2);
}

/* Turns shades into ink, in place. False if there is more table than paper. */
static bool find_ink(Bitmap *shades, uint32_t *piece)
{
    g_autofree Bitmap *paper = create_map(shades);
    g_autofree Bitmap *table = create_map(shades);
    if (!paper || !table)
        return false;
    for (size_t at = 0; at < bitmap_size(shades); at++) {
        uint8_t *spot = &paper->pixels[spot_of(paper, shades, at)];
        *spot = MAX(*spot, shades->pixels[at]);
    }
    const int dark = brightest_of(paper) * DARK_PERCENT / 100;
    mark_table(table, paper, dark, piece);
    spread_shade(paper, WIDEST_STROKE, true);
    spread_shade(paper, WIDEST_STROKE + 1, false); /* further, or a shadow's edge would be a line */

    size_t on_table = 0;
    for (size_t at = 0; at < bitmap_size(shades); at++) {
        const size_t spot = spot_of(paper, shades, at);
        const bool is_table = table->pixels[spot] & TABLE;
        const int palest = MAX(dark, paper->pixels[spot] * INK_PERCENT / 100);
        shades->pixels[at] = !is_table && shades->pixels[at] < palest;
        on_table += is_table;
    }
    return on_table * 3 < bitmap_size(shades) * 2;
}

/* A piece that touches the edge is a shadow or a thing beside the paper, unless it is the most. */
static void wipe_strays(Bitmap *ink, uint32_t *piece)
{
    const size_t total = bitmap_count(ink);
    for (size_t at = 0; at < bitmap_size(ink); at++) {
        if (ink->pixels[at] != FIGURE)
            continue;
        const size_t size = bitmap_flood(ink, at, FIGURE | SEEN, piece);
        bool on_edge = false;
        for (size_t i = 0; i < size; i++) {
            const uint32_t x = piece[i] % ink->width, y = piece[i] / ink->width;
            on_edge |= x == 0 || y == 0 || x == ink->width - 1 || y == ink->height - 1;
        }
        for (size_t i = 0; (size < SPECK_PIXELS || (on_edge && size * 2 < total)) && i < size; i++)
            ink->pixels[piece[i]] = GROUND;
    }
    bitmap_forget_marks(ink);
}

Bitmap *photo_find_drawing(const GdkPixbuf *picture, const Bitmap *ink, Background background)
{
    g_autofree Bitmap *drawing = has_flat_colour(picture) ? NULL : find_shades(picture);
    g_autofree uint32_t *piece = drawing ? bitmap_places(drawing) : NULL;
    if (!drawing || !find_ink(drawing, piece))
        return NULL;
    wipe_strays(drawing, piece);

    const MaskBounds box = mask_bounds(drawing->pixels, drawing->width, drawing->height);
    if (box.bottom == 0 || MAX(box.right - box.left, box.bottom - box.top) < SIDE / 5)
        return NULL;
    /* Pale paint that is wide passes for paper here, but one threshold finds it. */
    const bool first_has_more = (uint64_t)bitmap_count(ink) * bitmap_size(drawing) >
                                (uint64_t)bitmap_count(drawing) * bitmap_size(ink);
    const bool is_clean = background == BACKGROUND_LIGHT && bitmap_count_edge(ink) == 0;
    return first_has_more && is_clean ? NULL : g_steal_pointer(&drawing);
}
