#include "paper/sides.h"

#include "base/limits.h"
#include "page/excerpt.h"
#include "paper/booklet.h"
#include "paper/crop.h"
#include "paper/tiles.h"

static PaperUse use_of(const Document *document, const Part *part)
{
    return part->destination == DESTINATION_COVER ? PAPER_PLAIN : document->settings->paper.use;
}

static uint64_t count_tiles(const Document *document)
{
    const Tiles tiles = tiles_plan(&document->settings->paper);
    return (uint64_t)tiles.columns * tiles.rows;
}

bool sides_plan(Document *document, Error *error)
{
    const PaperUse use = document->settings->paper.use;
    const uint64_t most = document->request.caps.mazes ? document->request.caps.mazes : LIMIT_MAZES;
    for (size_t i = 0; use == PAPER_BOOKLET && i < document->parts->len; i++)
        booklet_plan(document, document_part(document, i));
    document->has_links &= use == PAPER_PLAIN;
    return use != PAPER_TILED || count_tiles(document) * document->leaves->len <= most ||
           error_option(error, "tile",
                        "these posters would take over %" G_GUINT64_FORMAT
                        " sheets; use a larger --tile or a smaller --paper",
                        most);
}

uint32_t sides_count(const Document *document, const Part *part)
{
    if (use_of(document, part) == PAPER_BOOKLET)
        return part->booklet->len / 2;
    return part->leaves.count * (use_of(document, part) == PAPER_TILED ? count_tiles(document) : 1);
}

Point sides_size(const PaperSettings *paper)
{
    return paper->use == PAPER_BOOKLET   ? booklet_sheet(paper)
           : paper->use == PAPER_TILED   ? tiles_plan(paper).sheet
           : paper->use == PAPER_CROPPED ? (Point){0, 0}
                                         : paper->size;
}

static bool draw_aside(const Document *document, const Leaf *leaf, SideCache *cache,
                       TextMeasurer *measurer, Error *error)
{
    if (!cache->page)
        cache->page = page_create(measurer);
    const bool drawn =
        cache->leaf == leaf || layout_draw(document, leaf, cache->grids, cache->page, error);
    cache->leaf = drawn ? leaf : NULL;
    return drawn;
}

static bool draw_booklet(const Document *document, const Leaf halves[2], SideCache *cache,
                         Page *page, Error *error)
{
    const PaperSettings *paper = &document->settings->paper;
    page_reset(page, booklet_sheet(paper));
    for (unsigned half = 0; half < 2; half++) {
        if (!draw_aside(document, &halves[half], cache, page->measurer, error))
            return false;
        page_add_excerpt(page, cache->page, (Box){0, 0, paper->size.x, paper->size.y},
                         booklet_place(paper, half));
    }
    return true;
}

/* A cover is drawn with its back beside its front, but this booklet's fold is along their tops. */
static bool draw_turned_cover(const Document *document, const Leaf *leaf, SideCache *cache,
                              Page *page, Error *error)
{
    const PaperSettings *paper = &document->settings->paper;
    if (!draw_aside(document, leaf, cache, page->measurer, error))
        return false;
    page_reset(page, booklet_sheet(paper));
    for (unsigned half = 0; half < 2; half++) {
        const Box panel = {half * paper->size.x, 0, paper->size.x, paper->size.y};
        page_add_excerpt(
            page, cache->page, panel,
            transform_then(transform_move((Point){-panel.x, 0}), booklet_place(paper, half)));
    }
    return true;
}

static bool draw_tile(const Document *document, const Part *part, uint32_t index, SideCache *cache,
                      Page *page, Error *error)
{
    const Tiles tiles = tiles_plan(&document->settings->paper);
    const uint32_t count = tiles.columns * tiles.rows;
    const Leaf *leaf = document_leaf(document, part->leaves.first + index / count);
    if (!draw_aside(document, leaf, cache, page->measurer, error))
        return false;
    Layout layout = layout_open(document, leaf, cache->grids, page);
    tiles_draw(&tiles, index % count, cache->page, &layout);
    return true;
}

static bool draw_side(const Document *document, const Part *part, uint32_t index, SideCache *cache,
                      Page *page, Error *error)
{
    const PaperUse use = use_of(document, part);
    if (use == PAPER_BOOKLET)
        return draw_booklet(document, &g_array_index(part->booklet, Leaf, 2 * index), cache, page,
                            error);
    if (use == PAPER_TILED)
        return draw_tile(document, part, index, cache, page, error);

    const Leaf *leaf = document_leaf(document, part->leaves.first + index);
    if (part->destination == DESTINATION_COVER && document->settings->paper.opens_upward &&
        !document->settings->cover.front_only)
        return draw_turned_cover(document, leaf, cache, page, error);
    if (use == PAPER_PLAIN)
        return layout_draw(document, leaf, cache->grids, page, error);
    if (!draw_aside(document, leaf, cache, page->measurer, error))
        return false;
    crop_draw(cache->page, page);
    return true;
}

bool sides_draw(const Document *document, const Part *part, uint32_t index, SideCache *cache,
                Page *page, Error *error)
{
    return draw_side(document, part, index, cache, page, error) &&
           (!page->out_of_memory || error_no_memory(error));
}
