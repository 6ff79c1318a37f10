#include "picture/window.h"

#include "page/picture_pixels.h"

enum { SIDE = 160 }; /* in pixels */

static const double LEAST_WINDOW = 0.55; /* of each side */
static const double SQUAREST = 1.15, LONGEST = 1.8;
static const double BLANK = 0.94; /* a lightness */

typedef enum { LEFT, TOP, RIGHT, BOTTOM, EDGE_COUNT } Edge;

/* On the line of pixels just inside one of the edges. */
static int count_ink(const PicturePixels *pixels, const int edges[EDGE_COUNT], Edge edge)
{
    const bool is_upright = edge == LEFT || edge == RIGHT;
    const int line = edges[edge] - (edge >= RIGHT);
    int count = 0;
    for (int i = edges[is_upright ? TOP : LEFT]; i < edges[is_upright ? BOTTOM : RIGHT]; i++) {
        const uint32_t pixel = pixels->argb[is_upright ? i * SIDE + line : line * SIDE + i];
        count += color_lightness(pixel_on_ground(pixel, COLOR_WHITE)) < BLANK;
    }
    return count;
}

/* A box grows from the middle, each edge until it meets ink. */
static Box grow_window(const PicturePixels *pixels)
{
    int edges[EDGE_COUNT] = {SIDE / 2, SIDE / 2, SIDE / 2, SIDE / 2};
    for (int step = 0; step < EDGE_COUNT * SIDE / 2; step++) {
        const Edge edge = step % EDGE_COUNT;
        const int outward = edge >= RIGHT ? 1 : -1;
        edges[edge] += outward;
        if (count_ink(pixels, edges, edge) > 0)
            edges[edge] -= outward;
    }
    return (Box){(double)edges[LEFT] / SIDE, (double)edges[TOP] / SIDE,
                 (double)(edges[RIGHT] - edges[LEFT]) / SIDE,
                 (double)(edges[BOTTOM] - edges[TOP]) / SIDE};
}

static bool has_page_shape(PictureBounds ink)
{
    const double width = ink.right - ink.left, height = ink.bottom - ink.top;
    const double length = fmax(width, height) / fmin(width, height);
    return length >= SQUAREST && length <= LONGEST;
}

bool window_find(const char *path, Box *window, Error *error)
{
    *window = (Box){0};
    PictureFile *file = picture_file_read(path, error);
    if (!file)
        return false;
    const bool may_be_frame = has_page_shape(file->facts.ink);
    g_autofree PicturePixels *pixels =
        may_be_frame ? picture_file_pixels(file, SIDE, SIDE, error) : NULL;
    picture_file_destroy(file);
    const Box blank = pixels ? grow_window(pixels) : (Box){0};
    if (fmin(blank.width, blank.height) >= LEAST_WINDOW)
        *window = blank;
    return pixels || !may_be_frame || error_prefix(error, "%s: ", path);
}
