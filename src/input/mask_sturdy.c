/* Both steps work on the spine: where the middle of a disc of the radius may go. Thin lines add
 * their middles to it, and Kruskal's algorithm joins its pieces by the shortest links. The disc is
 * then run along it. */
#include "input/mask_sturdy.h"

#include <glib.h>

#include "grid/sets.h"

enum { WIDEST_GAP = STENCIL_SPAN / 4, SPECK_PARTS = 300 };

typedef struct {
    uint32_t length, from, to;
} Link;

/* Whether the figure is hardly deeper on any side, as along the middle of a line. */
static bool is_ridge(const uint16_t *depths, size_t at)
{
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (depths[at + y * STENCIL_SIDE + x] > depths[at] + 1)
                return false;
    return true;
}

static Bitmap *find_spine(const Bitmap *figure, unsigned radius)
{
    g_autofree uint16_t *depths = stencil_distances(figure, GROUND, NULL);
    Bitmap *spine = stencil_create();
    for (size_t at = 0; at < STENCIL_AREA; at++)
        spine->pixels[at] =
            depths[at] > radius * STENCIL_STEP || (depths[at] > 0 && is_ridge(depths, at));
    return spine;
}

/* Of equal links the lowest comes first, so that letters are joined at their feet. */
static int compare_links(const void *first, const void *second)
{
    const Link *a = first, *b = second;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    if (a->from != b->from)
        return a->from > b->from ? -1 : 1;
    return (a->to < b->to) - (a->to > b->to);
}

/* A link crosses wherever the ground nearest to one piece meets that nearest to another. */
static GArray *find_links(const Bitmap *spine, const Pieces *pieces, unsigned longest)
{
    g_autofree uint32_t *nearest = bitmap_places(spine);
    g_autofree uint16_t *distances = stencil_distances(spine, FIGURE, nearest);
    GArray *links = g_array_new(false, false, sizeof(Link));
    for (size_t at = 0; at + STENCIL_SIDE < STENCIL_AREA; at++) {
        const size_t sides[] = {(at + 1) % STENCIL_SIDE ? at + 1 : at, at + STENCIL_SIDE};
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
            const Link link = {distances[at] + distances[sides[i]], nearest[at], nearest[sides[i]]};
            if (link.length <= longest * STENCIL_STEP &&
                pieces->of_pixel[link.from] != pieces->of_pixel[link.to])
                g_array_append_val(links, link);
        }
    }
    g_array_sort(links, compare_links);
    return links;
}

static void draw_link(Bitmap *spine, const Link *link)
{
    const int x = link->from % STENCIL_SIDE, across = (int)(link->to % STENCIL_SIDE) - x;
    const int y = link->from / STENCIL_SIDE, down = (int)(link->to / STENCIL_SIDE) - y;
    const int steps = MAX(ABS(across), ABS(down));
    for (int i = 1; i < steps; i++)
        spine->pixels[(y + down * i / steps) * STENCIL_SIDE + x + across * i / steps] = FIGURE;
}

static void join_pieces(Bitmap *spine, unsigned radius)
{
    g_autofree Pieces *pieces = stencil_pieces(spine, FIGURE);
    g_autoptr(GArray) links = find_links(spine, pieces, WIDEST_GAP + 2 * radius);
    g_autofree uint32_t *sets = bitmap_places(spine);
    sets_reset(sets, pieces->count + 1);
    for (unsigned i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        if (sets_join(sets, pieces->of_pixel[link->from], pieces->of_pixel[link->to]))
            draw_link(spine, link);
    }
}

Bitmap *sturdy_create(const Bitmap *figure, unsigned radius)
{
    g_autofree Bitmap *kept = stencil_copy(figure);
    stencil_wipe(kept, FIGURE, bitmap_count(figure) / SPECK_PARTS);
    if (bitmap_count(kept) * 2 < bitmap_count(figure)) /* it is made of dots */
        stencil_add(kept, figure);

    Bitmap *spine = find_spine(kept, radius);
    join_pieces(spine, radius);
    stencil_grow(spine, FIGURE, radius);
    stencil_add(spine, kept);
    return spine;
}
