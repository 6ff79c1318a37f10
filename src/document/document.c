#include "document/document.h"

#include "base/limits.h"

typedef struct {
    void *thing;
    GDestroyNotify destroy;
} Kept;

static void clear_kept(void *element)
{
    const Kept *kept = element;
    kept->destroy(kept->thing);
}

Document *document_create(const Request *request, TextMeasurer *measurer, Error *error)
{
    Settings *settings = settings_resolve(request, error);
    if (!settings)
        return NULL;
    Document *document = g_new(Document, 1);
    *document = (Document){
        .request = *request,
        .settings = settings,
        .chapters = g_ptr_array_new_with_free_func(g_free),
        .puzzles = g_array_new(FALSE, FALSE, sizeof(Puzzle)),
        .leaves = g_array_new(FALSE, FALSE, sizeof(Leaf)),
        .parts = g_array_new(FALSE, FALSE, sizeof(Part)),
        .title = "",
        .margin = settings->paper.margin,
        .inside_margin = settings->paper.inside_margin,
        .grids = grid_cache_create(error),
        .measurer = measurer,
        .kept = g_array_new(FALSE, FALSE, sizeof(Kept)),
    };
    g_array_set_clear_func(document->kept, clear_kept);
    document_keep(document, settings, (GDestroyNotify)settings_destroy);
    if (document->grids)
        return document;
    document_destroy(document);
    return NULL;
}

void document_destroy(Document *document)
{
    if (!document)
        return;
    grid_cache_destroy(document->grids);
    g_ptr_array_unref(document->chapters);
    g_array_unref(document->puzzles);
    g_array_unref(document->leaves);
    g_array_unref(document->parts);
    g_array_unref(document->kept);
    g_free(document);
}

void *document_keep(Document *document, void *thing, GDestroyNotify destroy)
{
    const Kept kept = {thing, destroy};
    g_array_append_val(document->kept, kept);
    return thing;
}

bool document_expect(const Document *document, uint64_t mazes, Error *error)
{
    const uint32_t cap = document->request.caps.mazes;
    const uint32_t most = cap ? cap : LIMIT_MAZES;
    return mazes <= most ||
           error_option(error, "count",
                        "%" G_GUINT64_FORMAT " mazes are over the limit of %u in a run", mazes,
                        most);
}

bool document_expect_grid(const Document *document, const GridSpec *spec, Error *error)
{
    const Caps *caps = &document->request.caps;
    if (!caps->cells)
        return true;
    const uint64_t cells = grid_spec_cells(spec);
    if (cells > caps->cells - document->cell_count)
        return error_option(error, "size",
                            "these mazes are over the limit of %" G_GUINT64_FORMAT
                            " cells in all; ask for fewer or smaller ones",
                            caps->cells);
    return !caps->admit || caps->admit(caps->context, cells) || error_cancelled(error);
}

bool document_admit(Document *document, const GridSpec *spec, Error *error)
{
    if (!document_expect_grid(document, spec, error))
        return false;
    if (document->request.caps.cells)
        document->cell_count += grid_spec_cells(spec);
    return true;
}

Chapter *document_add_chapter(Document *document, uint32_t count)
{
    Chapter *chapter = g_new(Chapter, 1);
    *chapter = (Chapter){
        .settings = settings_chapter(document->settings, document->chapters->len),
        .number = document->chapters->len + 1,
        .puzzles = {document->puzzles->len, count},
    };
    g_ptr_array_add(document->chapters, chapter);
    for (uint32_t i = 0; i < count; i++) {
        const Puzzle puzzle = {
            .recipe = {.grid = {&tiling_square, {2, 0}, NULL}, .style = &style_digging},
            .design = chapter_design(chapter->settings, i),
            .number = chapter->settings->mazes.first + document->puzzles->len,
            .date = DATE_NONE,
            .chapter = chapter->settings->name,
        };
        g_array_append_val(document->puzzles, puzzle);
    }
    return chapter;
}

const Chapter *document_chapter_of(const Document *document, uint32_t puzzle)
{
    size_t index = document->chapters->len - 1;
    while (document_chapter(document, index)->puzzles.first > puzzle)
        index--;
    return document_chapter(document, index);
}

void document_begin_part(Document *document, Part part)
{
    part.leaves = (Span){document->leaves->len, 0};
    g_array_append_val(document->parts, part);
}

static Part *last_part(const Document *document)
{
    return document_part(document, document->parts->len - 1);
}

void document_add_leaf(Document *document, Leaf leaf)
{
    leaf.number = ++last_part(document)->leaves.count;
    g_array_append_val(document->leaves, leaf);
}

void document_turn_leaf(Document *document)
{
    if (last_part(document)->leaves.count % 2 == 1)
        document_add_leaf(document, (Leaf){0});
}

bool document_is_bound_on_right(const Document *document)
{
    const Settings *settings = document->settings;
    return language_is_right_to_left(settings->design.look.language) &&
           !settings->paper.opens_upward;
}

void document_take_inside(const Document *document, uint32_t number, Box *box, double width)
{
    (document_is_right_page(document, number) ? box_take_left : box_take_right)(box, width);
}

Box document_area(const Document *document, uint32_t number)
{
    const Point paper = document->settings->paper.size;
    Box area = box_inset((Box){0, 0, paper.x, paper.y}, document->margin, document->margin);
    document_take_inside(document, number, &area, document->inside_margin - document->margin);
    return area;
}

Look document_look(const Document *document, const Design *design)
{
    Look look = design->look;
    look.thinnest_line = fmax(look.thinnest_line, document->thinnest_line);
    look.smallest_text = document->smallest_text;
    /* In black ink alone, a theme's colours would be middling greys. */
    if (design->theme && document->settings->press.in_black) {
        look.wall_color = color_mix(look.wall_color, COLOR_BLACK, 0.6);
        look.accent_color = color_mix(look.accent_color, COLOR_BLACK, 0.6);
    }
    return look;
}
