#include "decoder/shading.h"

#include "input/picture_protocol.h"

enum {
    ALPHA = 3,
    HALF = UINT8_MAX / 2,
    PALE = 48,            /* the most that pale paint differs from white */
    CELLS = 28,           /* across a maze of the usual size */
    SHADOW_PERMILLE = 20, /* of the paint; less beyond a cell from it does not alter the shape */
    GLINT_PERMILLE = 20,  /* of the ink; nor do smaller highlights */
    HIGHLIGHT = 4,        /* a passing mark */
};

typedef struct {
    const uint8_t *bytes;
    size_t stride, depth; /* to the next pixel down, and across */
    bool has_alpha;
} View;

/* Of every `step`th pixel each way. */
static View view_of(const GdkPixbuf *picture, size_t step)
{
    return (View){gdk_pixbuf_read_pixels(picture), step * gdk_pixbuf_get_rowstride(picture),
                  step * gdk_pixbuf_get_n_channels(picture), gdk_pixbuf_get_has_alpha(picture)};
}

static const uint8_t *pixel_at(const View *view, size_t x, size_t y)
{
    return &view->bytes[y * view->stride + x * view->depth];
}

static int opacity(const View *view, const uint8_t *pixel)
{
    return view->has_alpha ? pixel[ALPHA] : UINT8_MAX;
}

/* How far it is from white, on white paper. */
static int tint(const View *view, const uint8_t *pixel)
{
    return (UINT8_MAX - MIN(MIN(pixel[0], pixel[1]), pixel[2])) * opacity(view, pixel) / UINT8_MAX;
}

static bool is_shade(const uint8_t *pixel)
{
    return pixel[ALPHA] > 0 && pixel[ALPHA] <= HALF &&
           MAX(MAX(pixel[0], pixel[1]), pixel[2]) <= HALF;
}

static size_t step_of(const Bitmap *ink)
{
    return (MAX(ink->width, ink->height) + INK_SIDE - 1) / INK_SIDE;
}

static Bitmap *reduce(const Bitmap *ink)
{
    return bitmap_reduce(ink, (MaskBounds){0, 0, ink->width, ink->height}, INK_SIDE);
}

/* Marks all within about a cell of the paint that is no shade, and counts that paint. */
static size_t mark_near_paint(const View *view, Bitmap *ink)
{
    const MaskBounds box = mask_bounds(ink->pixels, ink->width, ink->height);
    size_t count = 0;
    for (size_t y = box.top; y < box.bottom; y++) {
        for (size_t x = box.left; x < box.right; x++) {
            const uint8_t *pixel = pixel_at(view, x, y);
            const bool is_paint = pixel[ALPHA] > 0 && !is_shade(pixel);
            ink->pixels[y * ink->width + x] |= is_paint ? SEEN : 0;
            count += is_paint;
        }
    }
    if (count > 0)
        bitmap_spread(ink, SEEN, SEEN, MAX(box.right - box.left, box.bottom - box.top) / CELLS);
    return count;
}

/* A shadow is dark and sheer. It is broader than a hairline, it reaches further than a soft edge,
 * it is less than what casts it, and it fades, as the second tone of an icon does not. */
static bool has_shadow(const View *view, Bitmap *ink)
{
    const size_t paint = mark_near_paint(view, ink);
    size_t shade = 0, far = 0, commonest = 0, of_opacity[HALF + 1] = {0};
    for (size_t y = 1; y + 1 < ink->height; y++) {
        for (size_t x = 1; x + 1 < ink->width; x++) {
            const uint8_t *pixel = pixel_at(view, x, y), marks = ink->pixels[y * ink->width + x];
            if (!(marks & FIGURE) || !is_shade(pixel) || !is_shade(pixel - view->depth) ||
                !is_shade(pixel + view->depth) || !is_shade(pixel - view->stride) ||
                !is_shade(pixel + view->stride))
                continue;
            shade++;
            far += marks == FIGURE;
            of_opacity[pixel[ALPHA]]++;
            commonest = MAX(commonest, of_opacity[pixel[ALPHA]]);
        }
    }
    return far * 1000 > paint * SHADOW_PERMILLE && shade < paint && commonest * 2 < shade;
}

bool shading_drop_shadow(const GdkPixbuf *picture, Bitmap *ink)
{
    const View view = view_of(picture, 1), sparse = view_of(picture, step_of(ink));
    g_autofree Bitmap *small = view.has_alpha ? reduce(ink) : NULL;
    if (!small || !has_shadow(&sparse, small))
        return false;
    for (size_t y = 0; y < ink->height; y++)
        for (size_t x = 0; x < ink->width; x++)
            if (is_shade(pixel_at(&view, x, y)))
                ink->pixels[y * ink->width + x] = GROUND;
    return true;
}

typedef struct {
    View view;
    Bitmap *ink; /* reduced like the view */
    int pale;
} Sample;

/* A figure that is pale all over has no highlights: white is as far as anything can be from it. */
static int palest_limit(const Sample *sample)
{
    int deepest = 0;
    for (size_t y = 0; y < sample->ink->height; y++)
        for (size_t x = 0; x < sample->ink->width; x++)
            deepest = MAX(deepest, tint(&sample->view, pixel_at(&sample->view, x, y)));
    return MIN(PALE, deepest / 2);
}

/* Whether the paint stays pale for some way from a hole's edge. */
static bool fades_in(const Sample *sample, int x, int y, int across, int down)
{
    const int width = (int)sample->ink->width, height = (int)sample->ink->height;
    const int reach = MAX(2, MAX(width, height) / 64);
    for (int i = 1; i <= reach; i++) {
        const int to_x = CLAMP(x + i * across, 0, width - 1);
        const int to_y = CLAMP(y + i * down, 0, height - 1);
        if (tint(&sample->view, pixel_at(&sample->view, to_x, to_y)) > sample->pale)
            return false;
    }
    return true;
}

/* A hole that is meant, such as an eye, has a plain edge nearly all round, or can be seen through.
 */
static bool is_highlight(const Sample *sample, const uint32_t *piece, size_t area)
{
    static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int width = (int)sample->ink->width, height = (int)sample->ink->height;
    size_t edge = 0, faint = 0, solid = 0;
    for (size_t i = 0; i < area; i++) {
        const int x = (int)piece[i] % width, y = (int)piece[i] / width;
        if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
            return false;
        solid += opacity(&sample->view, pixel_at(&sample->view, x, y)) > HALF;
        for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
            const int across = ways[way][0], down = ways[way][1];
            if (sample->ink->pixels[(y + down) * width + x + across] != FIGURE)
                continue;
            edge++;
            faint += fades_in(sample, x, y, across, down);
        }
    }
    return solid * 10 >= area * 9 && faint * 5 > edge;
}

/* Returns their area. */
static size_t mark_highlights(const Sample *sample)
{
    Bitmap *ink = sample->ink;
    g_autofree uint32_t *piece = bitmap_places(ink);
    size_t found = 0;
    for (size_t at = 0; at < bitmap_size(ink); at++) {
        const size_t area = ink->pixels[at] == GROUND ? bitmap_flood(ink, at, SEEN, piece) : 0;
        if (area > 0 && is_highlight(sample, piece, area))
            found += bitmap_flood(ink, at, HIGHLIGHT, piece);
    }
    return found;
}

bool shading_fill_highlights(const GdkPixbuf *picture, Bitmap *ink)
{
    const size_t step = step_of(ink);
    g_autofree Bitmap *small = reduce(ink);
    if (!small)
        return false;
    Sample sample = {.view = view_of(picture, step), .ink = small};
    sample.pale = palest_limit(&sample);
    const size_t area = bitmap_count(small);
    if (mark_highlights(&sample) * 1000 <= area * GLINT_PERMILLE)
        return false;

    bitmap_spread(small, HIGHLIGHT, HIGHLIGHT, step > 1); /* reducing shrank the holes */
    for (size_t y = 0; y < ink->height; y++)
        for (size_t x = 0; x < ink->width; x++)
            if (small->pixels[y / step * small->width + x / step] & HIGHLIGHT)
                ink->pixels[y * ink->width + x] = FIGURE;
    return true;
}
