#include "output/ground.h"

#include "output/canvas.h"

enum { SIDE = 16, SAMPLES = SIDE * SIDE, MOST = SAMPLES * 3 / 4 };

static Color usual_color(const uint32_t samples[SAMPLES])
{
    for (size_t i = 0; i <= SAMPLES - MOST; i++) {
        size_t count = 0;
        for (size_t other = 0; other < SAMPLES; other++)
            count += samples[other] == samples[i];
        if (count >= MOST)
            return samples[i] & COLOR_WHITE;
    }
    return GROUND_UNEVEN;
}

bool ground_find(const Page *page, const Item *item, Typesetter *typesetter, PictureStore *pictures,
                 Color *ground, Error *error)
{
    const Box area = page_locate(page, item);
    uint32_t samples[SAMPLES] = {0};
    cairo_t *cairo = canvas_create_context(cairo_image_surface_create_for_data(
        (unsigned char *)samples, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * sizeof *samples));
    canvas_set_color(cairo, COLOR_WHITE);
    cairo_paint(cairo);
    canvas_transform(cairo, transform_between(area, (Box){0, 0, SIDE, SIDE}));
    const Painter painter = {cairo, typesetter, pictures};
    if (!canvas_finish(cairo, canvas_draw_beneath(&painter, page, item, error), error))
        return false;
    *ground = usual_color(samples);
    return true;
}
