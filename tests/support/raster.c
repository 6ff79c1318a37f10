#include "support/raster.h"

#include "output/canvas.h"
#include "support/unit.h"

static size_t area_of(const Raster *raster)
{
    return (size_t)raster->width * (size_t)raster->height;
}

Raster raster_of(const Page *page)
{
    Raster raster = {(int)page->size.x, (int)page->size.y, NULL};
    raster.pixels = g_new0(uint32_t, area_of(&raster));
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)raster.pixels, CAIRO_FORMAT_ARGB32,
                                            raster.width, raster.height, 4 * raster.width);
    cairo_t *cairo = cairo_create(surface);
    g_autoptr(Typesetter) typesetter = typesetter_create();
    Error error;
    assert_true(canvas_draw(&(Painter){.cairo = cairo, .typesetter = typesetter}, page, &error));
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return raster;
}

void raster_clear(Raster *raster)
{
    g_free(raster->pixels);
}

bool *raster_select(const Raster *raster, Color color)
{
    bool *selected = g_new(bool, area_of(raster));
    for (size_t i = 0; i < area_of(raster); i++) {
        const int alpha = (int)(raster->pixels[i] >> 24);
        selected[i] = alpha >= 128;
        for (int shift = 0; selected[i] && shift < 24; shift += 8)
            selected[i] = abs((int)(raster->pixels[i] >> shift & 255) * 255 / alpha -
                              (int)(color >> shift & 255)) < 112;
    }
    return selected;
}

/* Down the columns first, and then along the rows. */
float *raster_distances(const Raster *raster, const bool *selected, double most)
{
    const size_t area = area_of(raster), width = (size_t)raster->width;
    const int reach = (int)ceil(most);
    int *upright = g_new0(int, area);
    for (size_t i = 0; i < area; i++)
        upright[i] = selected[i] ? 0 : i < width ? reach : MIN(upright[i - width] + 1, reach);
    for (size_t i = area - width; i-- > 0;)
        upright[i] = MIN(upright[i], upright[i + width] + 1);

    float *distances = g_new(float, area);
    for (size_t i = 0; i < area; i++) {
        const int x = (int)(i % width), *row = upright + i - x;
        int least = row[x] * row[x];
        for (int aside = 1; aside * aside < least; aside++) {
            const int near = MIN(row[MAX(x - aside, 0)], row[MIN(x + aside, raster->width - 1)]);
            least = MIN(least, aside * aside + near * near);
        }
        distances[i] = sqrtf((float)least);
    }
    g_free(upright);
    return distances;
}

unsigned raster_pieces(const Raster *raster, const bool *selected, size_t speck, uint32_t *numbers)
{
    const size_t area = area_of(raster), width = (size_t)raster->width;
    size_t *queue = g_new(size_t, area);
    uint32_t number = 0;
    unsigned count = 0;
    memset(numbers, 0, area * sizeof *numbers);
    for (size_t first = 0; first < area; first++) {
        if (!selected[first] || numbers[first])
            continue;
        size_t size = 0;
        numbers[queue[size++] = first] = ++number;
        for (size_t done = 0; done < size; done++) {
            const size_t at = queue[done], around[] = {at - 1, at + 1, at - width, at + width};
            for (int i = 0; i < 4; i++)
                if (around[i] < area && selected[around[i]] && !numbers[around[i]])
                    numbers[queue[size++] = around[i]] = number;
        }
        count += size > speck;
    }
    g_free(queue);
    return count;
}
