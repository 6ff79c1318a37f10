#include "input/mask_outline.h"

#include <glib.h>

/* Radii, in pixels. */
enum {
    THIN_LINE = STENCIL_SPAN / 64, /* too thin for a corridor */
    ICON_LINE = STENCIL_SPAN / 26, /* at most, in an icon that has solid parts too */
    BOLD_LINE = STENCIL_SPAN / 13, /* an icon's line is no thicker, and a bold letter's is */
    WIDEST_GAP = STENCIL_SPAN / 9,
};

/* Of their discs; with less ink they are the outline of one. */
enum { RING_PERCENT = 28, BALL_PERCENT = 55 };

enum { GAPS_PERCENT = 15 }; /* of the edge, at most, where the line is in one piece */

/* Adds each chamber: ground that a disc of this radius cannot reach from outside, though there is
 * room in it for one a third larger. A bay or a channel stays open. */
static void fill_chambers(Bitmap *stencil, unsigned radius)
{
    g_autofree uint16_t *distances = stencil_distances(stencil, FIGURE, NULL);
    g_autofree Bitmap *floor = stencil_create();
    for (size_t at = 0; at < STENCIL_AREA; at++)
        floor->pixels[at] = distances[at] > radius * STENCIL_STEP;

    g_autofree uint32_t *places = bitmap_places(floor);
    bitmap_flood(floor, 0, GROUND, places);
    size_t found = 0;
    for (size_t at = 0; at < STENCIL_AREA; at++)
        if (floor->pixels[at] == FIGURE && 3 * distances[at] >= 4 * radius * STENCIL_STEP)
            found += bitmap_flood(floor, at, SEEN, places);
    if (found == 0)
        return;

    for (size_t at = 0; at < STENCIL_AREA; at++)
        floor->pixels[at] = floor->pixels[at] == SEEN;
    stencil_grow(floor, FIGURE, radius + 2);
    stencil_add(stencil, floor);
    stencil_wipe(stencil, GROUND, STENCIL_AREA);
}

/* Whether what was closed is the bays between a figure's arms, as in a snowflake. */
static bool spans_arms(const Bitmap *ink, const Bitmap *filled)
{
    g_autofree Bitmap *inner = stencil_copy(filled);
    stencil_grow(inner, GROUND, 1);
    size_t edge = 0, gaps = 0;
    for (size_t at = 0; at < STENCIL_AREA; at++) {
        const bool is_edge = filled->pixels[at] && !inner->pixels[at];
        edge += is_edge;
        gaps += is_edge && !ink->pixels[at];
    }
    return gaps * 100 > edge * GAPS_PERCENT && stencil_percent_apart(ink) == 0;
}

Bitmap *outline_fill(const Bitmap *ink)
{
    static const unsigned radii[] = {4, 8, 13, 20, 30, WIDEST_GAP};
    Bitmap *filled = stencil_copy(ink);
    stencil_wipe(filled, GROUND, STENCIL_AREA);
    g_autofree Bitmap *mended = stencil_copy(filled);
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++)
        fill_chambers(mended, radii[i]);
    if (!spans_arms(ink, mended))
        stencil_add(filled, mended);
    return filled;
}

/* The parts in which a disc of this radius fits. */
static Bitmap *thick_parts(const Bitmap *ink, unsigned radius)
{
    Bitmap *thick = stencil_copy(ink);
    stencil_grow(thick, GROUND, radius);
    stencil_grow(thick, FIGURE, radius);
    return thick;
}

/* Whether the piece is within 4% of the ellipse that fits its box. */
static bool is_oval(const Pieces *found, uint32_t number)
{
    const MaskBounds box = found->pieces[number].box;
    const int64_t width = box.right - box.left, height = box.bottom - box.top;
    int64_t wrong = 0;
    for (int64_t y = 0; y < height; y++) {
        for (int64_t x = 0; x < width; x++) {
            const int64_t across = (2 * x + 1 - width) * height,
                          down = (2 * y + 1 - height) * width;
            const bool inside = across * across + down * down <= width * height * width * height;
            wrong +=
                inside != (found->of_pixel[(box.top + y) * STENCIL_SIDE + box.left + x] == number);
        }
    }
    return wrong * 25 < found->pieces[number].area;
}

/* Filled, a thick ring or a ball with bold seams would be a mere disc. */
static bool is_ring_or_ball(const Bitmap *ink, const Bitmap *filled)
{
    g_autofree Pieces *whole = stencil_pieces(filled, FIGURE);
    g_autofree Pieces *ground = stencil_pieces(ink, GROUND);
    if (whole->pieces[1].area * 10 <= whole->total * 9 || !is_oval(whole, 1))
        return false;
    const size_t percent = bitmap_count(ink) * 100 / whole->total;
    return ground->count == 2 ? percent >= RING_PERCENT && is_oval(ground, 2)
                              : percent >= BALL_PERCENT && stencil_percent_apart(ink) == 0;
}

/* How much of the shape is held only by lines in which no disc of this radius fits. */
static size_t percent_in_lines(const Bitmap *ink, size_t filled_area, unsigned radius)
{
    g_autofree Bitmap *thick = thick_parts(ink, radius);
    g_autofree Bitmap *held = outline_fill(thick);
    stencil_add(held, ink);
    return 100 - MIN(100, bitmap_count(held) * 100 / filled_area);
}

bool outline_is_meant(const Bitmap *ink, const Bitmap *filled)
{
    const size_t ink_area = bitmap_count(ink), filled_area = bitmap_count(filled);
    if (ink_area * 5 >= filled_area * 4)
        return false;
    if (percent_in_lines(ink, filled_area, THIN_LINE) > 20)
        return true;
    if (is_ring_or_ball(ink, filled))
        return false;
    g_autofree Bitmap *solid = thick_parts(ink, BOLD_LINE);
    return bitmap_count(solid) * 6 < filled_area ||
           (filled_area * 10 > ink_area * 14 && percent_in_lines(ink, filled_area, ICON_LINE) > 33);
}

static uint32_t overlap(uint32_t start, uint32_t end, uint32_t other_start, uint32_t other_end)
{
    const uint32_t low = MAX(start, other_start), high = MIN(end, other_end);
    return high > low ? high - low : 0;
}

/* The next letter stands on the same line, is about as tall, and is close but not inside. */
static bool is_next_letter(MaskBounds a, MaskBounds b)
{
    const uint32_t tall = MAX(a.bottom - a.top, b.bottom - b.top);
    const uint32_t narrow = MIN(a.right - a.left, b.right - b.left);
    return b.left > a.left && b.left < a.right + tall &&
           overlap(a.left, a.right, b.left, b.right) * 2 < narrow &&
           overlap(a.top, a.bottom, b.top, b.bottom) * 2 > tall;
}

/* A letter's stroke is bolder, for its height, than the line round a drawing. */
static bool is_like_letter(const Piece *piece)
{
    const uint32_t width = piece->box.right - piece->box.left;
    const uint32_t height = piece->box.bottom - piece->box.top;
    return height >= STENCIL_SPAN / 32 && width < 3 * height && piece->area * 5 > width * height;
}

bool outline_is_lettering(const Bitmap *ink)
{
    enum { MOST_PIECES = 200 };
    g_autofree Pieces *found = stencil_pieces(ink, FIGURE);
    size_t lettered = 0;
    for (uint32_t i = 1; found->count <= MOST_PIECES && i <= found->count; i++) {
        const Piece *piece = &found->pieces[i];
        bool has_neighbour = false;
        for (const Piece *other = &found->pieces[1]; other <= &found->pieces[found->count]; other++)
            has_neighbour |= is_like_letter(other) && (is_next_letter(piece->box, other->box) ||
                                                       is_next_letter(other->box, piece->box));
        lettered += has_neighbour && is_like_letter(piece) ? piece->area : 0;
    }
    return lettered * 10 > found->total * 8UL;
}
