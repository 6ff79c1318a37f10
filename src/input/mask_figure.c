/* A seed gives the same maze for ever, so release 1's silhouette stands unless the one found here
 * is plainly another shape. It stays among the variants even then, for the codes made with it. */
#include "input/mask_figure.h"

#include "input/mask_first.h"
#include "input/mask_outline.h"
#include "input/mask_sturdy.h"

enum {
    WHITE_PERCENT = 15, /* less white than this is detail, such as eyes, and makes holes */
    LOOSE_PERCENT = 6,
    APART_PERCENT = 15,
    HALF_CELL = STENCIL_SPAN / 56, /* at the usual size */
    ALIKE_PIXELS = 4,
    ALIKE_PERCENT = 8,
    RAGGED_PERMILLE = 15, /* of a figure, in holes that are not meant */
    LONG_WORD_HALVES = 7, /* of its height: a word this long did not read at release 1's sizes */
    DUST_PARTS = 2000,
};

static Bitmap *stencil_of_bitmap(const Bitmap *bitmap)
{
    return stencil_fit(bitmap->pixels, bitmap->width, bitmap->height);
}

static Bitmap *stencil_of_mask(const Mask *mask)
{
    return stencil_fit(mask->inside, mask->width, mask->height);
}

static Mask *mask_of_bitmap(const Bitmap *bitmap, Error *error)
{
    return mask_create(bitmap->pixels, bitmap->width, bitmap->height, error);
}

static Mask *mask_without_dust(const Bitmap *stencil, Error *error)
{
    g_autofree Bitmap *clean = stencil_copy(stencil);
    const size_t dust = bitmap_count(stencil) / DUST_PARTS;
    stencil_wipe(clean, FIGURE, dust);
    stencil_wipe(clean, GROUND, dust);
    return mask_of_bitmap(clean, error);
}

static bool lies_within(const Bitmap *stencil, const Bitmap *other)
{
    g_autofree Bitmap *near = stencil_copy(other);
    stencil_grow(near, FIGURE, ALIKE_PIXELS);
    size_t beyond = 0;
    for (size_t at = 0; at < STENCIL_AREA; at++)
        beyond += stencil->pixels[at] && !near->pixels[at];
    return beyond * 100 <= bitmap_count(stencil) * ALIKE_PERCENT;
}

static bool are_alike(const Mask *a, const Mask *b)
{
    g_autofree Bitmap *first = stencil_of_mask(a);
    g_autofree Bitmap *second = stencil_of_mask(b);
    return lies_within(first, second) && lies_within(second, first);
}

/* Each is for a coarser grid than the one before: 100 cells across, 60, 34, 22 and 14. */
static bool add_sturdier(Mask *mask, Error *error)
{
    static const unsigned radii[] = {3, 5, 9, 14, 21};
    g_autofree Bitmap *figure = stencil_of_mask(mask);
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        g_autofree Bitmap *sturdy = sturdy_create(figure, radii[i]);
        mask = mask->variants[MASK_STURDIER] = mask_of_bitmap(sturdy, error);
        if (!mask)
            return false;
        mask->is_mended = true;
    }
    return true;
}

/* Whether its pieces lie too far apart for any usual size, so that trying it is wasted time. */
static bool is_in_pieces(const Mask *mask)
{
    g_autofree Bitmap *figure = stencil_of_mask(mask);
    stencil_grow(figure, FIGURE, HALF_CELL);
    return stencil_percent_apart(figure) > APART_PERCENT;
}

static bool white_is_paint(const Bitmap *paint, const Bitmap *cover)
{
    const size_t whole = bitmap_count(cover), white = whole - bitmap_count(paint);
    return white * 100 > whole * WHITE_PERCENT ||
           (white > 0 &&
            stencil_percent_apart(paint) >= stencil_percent_apart(cover) + LOOSE_PERCENT);
}

typedef struct {
    Bitmap *paint, *cover, *filled; /* stencils */
    const Bitmap *chosen;           /* one of them */
    Mask *first;                    /* release 1's, or NULL if it saw nothing */
    bool first_is_filled;
    bool is_lettering;
    PaintOrigin origin;
} Readings;

static void choose(Readings *readings)
{
    const Bitmap *ink =
        white_is_paint(readings->paint, readings->cover) ? readings->cover : readings->paint;
    const bool fills = (readings->first_is_filled && readings->origin <= PAINT_UNSHADED) ||
                       outline_is_meant(ink, readings->filled);
    readings->is_lettering = outline_is_lettering(ink);
    readings->chosen = fills && !readings->is_lettering ? readings->filled : ink;
}

static size_t permille_in_holes(const Mask *mask)
{
    g_autofree Bitmap *stencil = stencil_of_mask(mask);
    const size_t area = bitmap_count(stencil);
    stencil_wipe(stencil, GROUND, STENCIL_AREA);
    return 1000 - area * 1000 / bitmap_count(stencil);
}

static bool first_stands(const Readings *readings, const Mask *found)
{
    if (!readings->first || readings->origin == PAINT_CORRECTED)
        return false;
    if (readings->origin == PAINT_UNSHADED &&
        permille_in_holes(readings->first) > permille_in_holes(found) + RAGGED_PERMILLE)
        return false;
    const bool is_read_the_same = readings->origin == PAINT_SAME && !readings->first_is_filled &&
                                  readings->chosen == readings->paint;
    return is_read_the_same || are_alike(readings->first, found);
}

static Mask *create_usual(Readings *readings, Error *error)
{
    Mask *found = mask_without_dust(readings->chosen, error);
    if (found && first_stands(readings, found)) {
        mask_destroy(found);
        found = g_steal_pointer(&readings->first);
    }
    if (!found || !add_sturdier(found, error)) {
        mask_destroy(found);
        return NULL;
    }
    found->variants[MASK_FIRST] = g_steal_pointer(&readings->first);
    Mask *usual = found;
    if (is_in_pieces(found)) {
        usual = g_steal_pointer(&found->variants[MASK_STURDIER]);
        usual->variants[MASK_FIRST] = found;
    }
    const bool is_long = 2 * usual->width >= LONG_WORD_HALVES * usual->height;
    for (Mask *mask = usual; mask; mask = mask->variants[MASK_STURDIER])
        mask->is_word = readings->is_lettering && (usual->is_mended || is_long);
    return usual;
}

/* None is needed where the usual reading is as good as the same. */
static bool add_variant(Mask *usual, MaskVariant which, const Bitmap *stencil, const Bitmap *chosen,
                        Error *error)
{
    const size_t area = bitmap_count(stencil), usual_area = bitmap_count(chosen);
    if (area == 0 || (MAX(area, usual_area) - MIN(area, usual_area)) * 500 < area)
        return true;
    Mask *variant = usual->variants[which] = mask_without_dust(stencil, error);
    return variant && add_sturdier(variant, error);
}

Mask *figure_find(Bitmap *const layers[INK_LAYER_COUNT], PaintOrigin origin, Error *error)
{
    Readings readings = {.origin = origin, .first_is_filled = first_reading(layers[INK_FIRST])};
    readings.first = mask_of_bitmap(layers[INK_FIRST], error);
    if (!readings.first && error->kind != ERROR_REQUEST)
        return NULL;

    g_autofree Bitmap *paint = readings.paint = stencil_of_bitmap(layers[INK_PAINT]);
    g_autofree Bitmap *cover = readings.cover = stencil_of_bitmap(layers[INK_COVER]);
    g_autofree Bitmap *filled = readings.filled = outline_fill(cover);
    choose(&readings);

    Mask *mask = create_usual(&readings, error);
    mask_destroy(readings.first);
    if (mask && add_variant(mask, MASK_FILLED, filled, readings.chosen, error) &&
        add_variant(mask, MASK_UNFILLED, paint, readings.chosen, error))
        return mask;
    mask_destroy(mask);
    return NULL;
}

bool figure_add_filled(Mask *drawing, Error *error)
{
    const uint32_t width = drawing->width, height = drawing->height;
    g_autofree Bitmap *bitmap = bitmap_create(width, height);
    uint32_t *piece = bitmap ? g_try_new(uint32_t, bitmap_size(bitmap)) : NULL;
    if (!piece)
        return error_no_memory(error);

    memcpy(bitmap->pixels, drawing->inside, bitmap_size(bitmap));
    for (size_t step = 0; step < bitmap_edge_length(bitmap); step++)
        if (bitmap->pixels[bitmap_edge(bitmap, step)] == GROUND)
            bitmap_flood(bitmap, bitmap_edge(bitmap, step), SEEN, piece);
    g_free(piece);
    for (size_t at = 0; at < bitmap_size(bitmap); at++)
        bitmap->pixels[at] = bitmap->pixels[at] != SEEN;
    drawing->variants[MASK_FILLED] = mask_of_bitmap(bitmap, error);
    return drawing->variants[MASK_FILLED] != NULL;
}
