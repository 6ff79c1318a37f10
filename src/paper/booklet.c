#include "paper/booklet.h"

/* Page `number`, from 1, once blank pages before any back cover have brought the count to `padded`.
 * It takes that number, which decides the side of its fold. */
static Leaf padded_leaf(const Document *document, Span leaves, uint32_t padded, uint32_t number)
{
    const Leaf *last = document_leaf(document, leaves.first + leaves.count - 1);
    Leaf leaf = {0};
    if (last->is_back_cover && number == padded)
        leaf = *last;
    else if (number <= leaves.count - last->is_back_cover)
        leaf = *document_leaf(document, leaves.first + number - 1);
    leaf.number = number;
    return leaf;
}

/* The outermost sheet comes first. Each side's two pages add up alike. */
static void add_booklet(const Document *document, Span leaves, GArray *halves)
{
    const uint32_t padded = (leaves.count + 3) / 4 * 4;
    for (uint32_t early = 1; early <= padded / 2; early++) {
        const uint32_t late = padded + 1 - early;
        const bool is_right = document_is_right_page(document, early);
        const Leaf side[] = {padded_leaf(document, leaves, padded, is_right ? late : early),
                             padded_leaf(document, leaves, padded, is_right ? early : late)};
        g_array_append_vals(halves, side, 2);
    }
}

void booklet_plan(Document *document, Part *part)
{
    const uint32_t end = part->leaves.first + part->leaves.count;
    part->booklet = document_keep(document, g_array_new(FALSE, FALSE, sizeof(Leaf)),
                                  (GDestroyNotify)g_array_unref);
    for (uint32_t first = part->leaves.first, next = first + 1; first < end; next++) {
        if (next == end || document_leaf(document, next - 1)->ends_pupil) {
            add_booklet(document, (Span){first, next - first}, part->booklet);
            first = next;
        }
    }
}

Point booklet_sheet(const PaperSettings *paper)
{
    const Point page = paper->size;
    return paper->opens_upward ? (Point){2 * page.y, page.x} : (Point){2 * page.x, page.y};
}

Transform booklet_place(const PaperSettings *paper, unsigned half)
{
    const Point sheet = booklet_sheet(paper);
    const Transform turn = {.across = {0, -1}, .down = {1, 0}, .origin = {0, sheet.y}};
    return transform_then(paper->opens_upward ? turn : TRANSFORM_NONE,
                          transform_move((Point){half * sheet.x / 2, 0}));
}
