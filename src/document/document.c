#include "document/document.h"

#include <string.h>
#include <time.h>

#include "base/length.h"
#include "base/limits.h"
#include "options/catalogue.h"
#include "options/settings.h"

static const double THINNEST_LINE = 0.25;

typedef struct {
    void *thing;
    GDestroyNotify destroy;
} Kept;

static Color color_of(const Options *options, OptionId id)
{
    return options_get(options, id)->color;
}

/* By the user, that is, and not by a built-in template. */
static bool is_chosen(const Options *options, OptionId id)
{
    const bool built_in = options_get(options, id)->origin == ORIGIN_TEMPLATE &&
                          options_get(options, OPTION_TEMPLATE)->choice >= 0;
    return options_has(options, id) && !built_in;
}

Look document_look(const Document *document, const Options *options)
{
    const Value *wall = options_get(options, OPTION_WALL);
    const char *font = options_text(options, OPTION_FONT);
    const Value *title_font = options_get(options, OPTION_TITLE_FONT);

    /* --font replaces a template's fonts, both of them. */
    const bool has_title_font =
        *title_font->text && title_font->origin >= options_get(options, OPTION_FONT)->origin;
    return (Look){
        .wall = options_has(options, OPTION_WALL) ? fmax(wall->length, THINNEST_LINE) : 0,
        .wall_weight = options_number(options, OPTION_WALL_WEIGHT) / 100.0,
        .wall_color = color_of(options, OPTION_WALL_COLOR),
        .answer_color = color_of(options, OPTION_ANSWER_COLOR),
        .text_color = color_of(options, OPTION_TEXT_COLOR),
        .accent_color = color_of(options, OPTION_ACCENT_COLOR),
        .keeps_colors =
            is_chosen(options, OPTION_WALL_COLOR) || is_chosen(options, OPTION_ANSWER_COLOR),
        .largest = options_has(options, OPTION_CORRIDOR),
        .markers = options_get(options, OPTION_MARKERS)->choice,
        .start_label = options_text(options, OPTION_START_LABEL),
        .finish_label = options_text(options, OPTION_FINISH_LABEL),
        .font = font,
        .title_font = has_title_font ? title_font->text : font,
        .text_scale = options_number(options, OPTION_TEXT_SIZE) / 100.0,
        .thinnest_line = fmax(document->look.thinnest_line, THINNEST_LINE),
        .smallest_text = document->look.smallest_text,
    };
}

static bool choose_paper(Document *document, Error *error)
{
    const Options *options = document->options;
    const Point paper = options_has(options, OPTION_PAPER)
                            ? options_get(options, OPTION_PAPER)->paper
                            : paper_of_locale();
    const bool turn = options_flag(options, OPTION_LANDSCAPE) && paper.x < paper.y;
    document->paper = turn ? (Point){paper.y, paper.x} : paper;
    document->margin = document->inside_margin = options_get(options, OPTION_MARGIN)->length;
    return 2 * document->margin + 5 * MILLIMETRE <= fmin(paper.x, paper.y) ||
           error_option(error, "margin",
                        "a margin of %s leaves no room on this paper; use a smaller --margin",
                        options_text(options, OPTION_MARGIN));
}

/* SOURCE_DATE_EPOCH stands in for the clock, so that a run can be repeated to the byte. */
static bool read_clock(Document *document, Error *error)
{
    enum { DAY = 24 * 60 * 60 };
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = time(NULL);
    const bool fixed = epoch && *epoch;
    if (fixed && !g_ascii_string_to_signed(epoch, 10, 0, (gint64)DATE_LAST * DAY, &seconds, NULL))
        return error_request(error, "SOURCE_DATE_EPOCH is \"%s\", not seconds since 1970", epoch);
    document->created = seconds;
    document->today = fixed ? (Date)(seconds / DAY) : date_today();
    return true;
}

static void clear_kept(void *element)
{
    const Kept *kept = element;
    kept->destroy(kept->thing);
}

Document *document_create(const Request *request, Error *error)
{
    Document *document = g_new0(Document, 1);
    document->request = request;
    document->options = request->options;
    document->title = "";
    document->puzzles = g_array_new(FALSE, FALSE, sizeof(Puzzle));
    document->leaves = g_array_new(FALSE, FALSE, sizeof(Leaf));
    document->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    document->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    g_array_set_clear_func(document->kept, clear_kept);
    document->grids = grid_cache_create(error);
    if (!document->grids || !settings_load_template(request->options, error) ||
        !choose_paper(document, error) || !read_clock(document, error)) {
        document_destroy(document);
        return NULL;
    }
    document->look = document_look(document, document->options);
    return document;
}

void document_destroy(Document *document)
{
    if (!document)
        return;
    grid_cache_destroy(document->grids);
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
    const uint32_t cap = document->request->caps.mazes;
    const uint32_t most = cap ? cap : LIMIT_MAZES;
    return mazes <= most ||
           error_option(error, "count",
                        "%" G_GUINT64_FORMAT " mazes are over the limit of %u in a run", mazes,
                        most);
}

bool document_expect_grid(const Document *document, const GridSpec *spec, Error *error)
{
    const Caps *caps = &document->request->caps;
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

bool document_add_puzzle(Document *document, const Puzzle *puzzle, Error *error)
{
    if (!document_expect_grid(document, &puzzle->recipe.grid, error))
        return false;
    if (document->request->caps.cells)
        document->cell_count += grid_spec_cells(&puzzle->recipe.grid);
    g_array_append_val(document->puzzles, *puzzle);
    return true;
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

void document_drop_pages(Document *document)
{
    g_array_set_size(document->parts, 0);
    g_array_set_size(document->leaves, 0);
}

bool document_splits(const Document *document, OptionId destination)
{
    const char *name = options_text(document->options, destination);
    return strstr(name, "{n}") || strstr(name, "{date}") || strstr(name, "{code}") ||
           strstr(name, "{name}");
}

Box document_area(const Document *document, uint32_t number)
{
    Box area = box_inset((Box){0, 0, document->paper.x, document->paper.y}, document->margin,
                         document->margin);
    (number % 2 ? box_take_left : box_take_right)(&area,
                                                  document->inside_margin - document->margin);
    return area;
}

bool document_draw(const Document *document, size_t leaf, GridCache *grids, Page *page,
                   Error *error)
{
    const Leaf *planned = &g_array_index(document->leaves, Leaf, leaf);
    page_reset(page, document->paper);
    if (planned->draw && !planned->draw(document, planned, grids, page, error))
        return false;
    if (document->bleed > 0 && leaf < document_part(document, 0)->leaves.count)
        page->bleed = bleed_all_round(document->bleed);
    return !page->out_of_memory || error_no_memory(error);
}
