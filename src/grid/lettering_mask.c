/* Inks a lettering with a round pen, one pixel to a unit. */
#include <stdlib.h>

#include "grid/lettering.h"

/* The pen's radius. A link is as thin as can be, and still a cell wide at the coarsest. */
static const int64_t radii[] = {[STROKE_BODY] = 29, [STROKE_ACCENT] = 22, [STROKE_LINK] = 15};

enum {
    MARGIN = 32,
    COARSEST_CELL = 23, /* which leaves a cell of paper between the arms of an E */
    LEAST_ACROSS = 11,  /* a lone letter has the page to itself, and may as well be finer */
};

typedef struct {
    uint8_t *inside;
    int64_t width;
} Bitmap;

static bool is_under_pen(const Stroke *stroke, Spot spot)
{
    const Spot along = spot_subtract(stroke->to, stroke->from);
    const Spot at = spot_subtract(spot, stroke->from);
    const int64_t square = along.x * along.x + along.y * along.y;
    const int64_t ahead = at.x * along.x + at.y * along.y, aside = at.x * along.y - at.y * along.x;
    const int64_t reach = radii[stroke->kind] * (radii[stroke->kind] + 1);
    if (ahead > 0 && ahead < square)
        return aside * aside <= reach * square;
    const Spot off = ahead > 0 ? spot_subtract(spot, stroke->to) : at;
    return off.x * off.x + off.y * off.y <= reach;
}

static void ink(const Bitmap *bitmap, const Stroke *stroke)
{
    const Spot a = stroke->from, b = stroke->to;
    const int64_t radius = radii[stroke->kind];
    const Spot low = {(a.x < b.x ? a.x : b.x) - radius, (a.y < b.y ? a.y : b.y) - radius};
    const Spot high = {(a.x > b.x ? a.x : b.x) + radius, (a.y > b.y ? a.y : b.y) + radius};
    for (int64_t y = low.y; y <= high.y; y++)
        for (int64_t x = low.x; x <= high.x; x++) {
            uint8_t *pixel = &bitmap->inside[(y + MARGIN) * bitmap->width + x + MARGIN];
            *pixel = *pixel || is_under_pen(stroke, (Spot){x, y});
        }
}

static Mask *ink_all(const Lettering *lettering, Error *error)
{
    const uint32_t width = (uint32_t)lettering->span.x + 2 * MARGIN;
    const uint32_t height = (uint32_t)lettering->span.y + 2 * MARGIN;
    const Bitmap bitmap = {calloc(width, height), width};
    if (!bitmap.inside) {
        error_no_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < lettering->count; i++)
        ink(&bitmap, &lettering->strokes[i]);
    Mask *mask = mask_create(bitmap.inside, width, height, error);
    free(bitmap.inside);
    return mask;
}

Mask *lettering_mask(const char *text, Error *error)
{
    Lettering lettering;
    Mask *mask = lettering_set(text, &lettering, error) ? ink_all(&lettering, error) : NULL;
    lettering_clear(&lettering);
    if (mask) {
        const uint32_t across = mask->width / COARSEST_CELL + 1;
        mask->least_across = across > LEAST_ACROSS ? across : LEAST_ACROSS;
    }
    return mask;
}
