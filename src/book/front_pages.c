#include "book/front_pages.h"

#include "book/contents.h"
#include "book/furniture.h"
#include "document/wording.h"
#include "figure/figure.h"
#include "maze/series.h"

/* Takes a share of the page's whole height, so that the design holds on any paper. */
static Box take_share(Folio *folio, double share)
{
    return box_take_top(&folio->room, share * document_area(folio->document, 1).height);
}

static Type centred(Type type)
{
    type.across = ALIGN_CENTRE;
    return type;
}

/* Type that follows the paper's size, but stays easy to read on a small one. */
static double zoomed(const Folio *folio, double size)
{
    return size * (1 + folio->zoom) / 2;
}

static Box middle_part(Box box, double width)
{
    return box_inset(box, MAX(0, box.width - width) / 2, 0);
}

/* A solved maze as an ornament. */
static bool draw_emblem(const Folio *folio, Recipe recipe, const char *name, Box box,
                        GridCache *grids, Error *error)
{
    const Options *options = folio->document->options;
    const SeriesKey key = series_branch(series_key(options_text(options, OPTION_SEED)), name);
    Look look = *folio->look;
    look.wall = 0;
    look.wall_weight = 1.5;
    look.wall_color = look.accent_color;
    look.start_label = look.finish_label = "";

    recipe.style = &style_digging;
    recipe.seed = key % UINT16_MAX;
    return figure_draw_recipe(folio->page, &recipe, grids, true, box, &look, error);
}

bool title_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                     Error *error)
{
    Folio folio = folio_open(document, &document->look, leaf->number, page);
    folio.room = box_inset(folio.room, 0.04 * folio.room.width, 0);
    Type title = centred(look_heading(folio.look, 50 * folio.zoom));
    title.down = ALIGN_END;
    take_share(&folio, 0.03);
    page_text(page, take_share(&folio, 0.21), document->title, title);
    folio_bookmark(&folio, document->title, 0);
    folio_write(&folio, take_share(&folio, 0.08), OPTION_SUBTITLE, (Subject){0},
                centred(folio_quiet_type(&folio, zoomed(&folio, 17))));
    take_share(&folio, 0.03);
    const Box emblem = take_share(&folio, 0.5);
    take_share(&folio, 0.04);
    page_text(page, take_share(&folio, 0.08), options_text(document->options, OPTION_AUTHOR),
              centred(look_heading(folio.look, zoomed(&folio, 17))));
    const uint32_t rings = folio.look->markers == MARKERS_HAMSTER ? 4 : 8;
    return draw_emblem(&folio, (Recipe){.grid = {&tiling_circle, {rings, 0}, NULL}}, "title page",
                       emblem, grids, error);
}

static void draw_bookplate(const Folio *folio, Box box)
{
    const double gap = 5 * folio->zoom, radius = 14 * folio->zoom;
    const Color color = folio->look->accent_color;
    page_rectangle(folio->page, box, radius);
    page_stroke(folio->page, look_pen(folio->look, color, 2 * folio->zoom));
    page_rectangle(folio->page, box_inset(box, gap, gap), radius - gap);
    page_stroke(folio->page, look_pen(folio->look, color, 0.6));

    box = box_inset(box, 0.1 * box.width, 0.14 * box.height);
    folio_write(folio, box_take_top(&box, 0.4 * box.height), OPTION_OWNER_LABEL, (Subject){0},
                centred(look_heading(folio->look, 20 * folio->zoom)));
    folio_rule(folio, box_take_bottom(&box, 0.3 * box.height));
}

bool copyright_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                         Error *error)
{
    (void)grids;
    (void)error;
    Folio folio = folio_open(document, &document->look, leaf->number, page);
    folio.room = box_inset(folio.room, 0.12 * folio.room.width, 0);
    take_share(&folio, 0.22);
    const Box plate = take_share(&folio, 0.23);
    if (*options_text(document->options, OPTION_OWNER_LABEL))
        draw_bookplate(&folio, plate);

    static const OptionId lines[] = {OPTION_COPYRIGHT, OPTION_RIGHTS, OPTION_IMPRINT};
    g_autoptr(GString) notice = g_string_new(document->title);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = book_words(document, lines[i], (Subject){0});
        if (*line)
            g_string_append_printf(notice, "%s%s", lines[i] == OPTION_IMPRINT ? "\n\n" : "\n",
                                   line);
    }
    g_string_replace(notice, "\\n", "\n", 0);

    Type type = centred(look_text(folio.look, SMALL_TYPE + 0.5));
    type.down = ALIGN_END;
    type.paragraph = true;
    take_share(&folio, 0.03);
    page_text(page, take_share(&folio, 0.49), notice->str, type);
    return true;
}

/* Like one of the chapter's mazes, but small. A silhouette could fall apart with fewer cells, so
 * one that is too fine for the box gives way to a circle. */
static Recipe emblem_recipe(const Folio *folio, const Chapter *chapter, Box box)
{
    enum { NARROWEST_CORRIDOR = 3 };
    const Span span = chapter->puzzles;
    const uint32_t turn = (chapter->number - 1) % span.count;
    const Recipe *model = &document_puzzle(folio->document, span.first + turn)->recipe;
    Recipe recipe = {.grid = model->grid, .weave = model->weave};
    if (!recipe.grid.mask)
        recipe.grid.size = size_named(recipe.grid.tiling, NULL, SIZE_SMALL);
    const Fit fit = fit_recipe(&recipe, box, folio->look);
    if (fit.corridor >= NARROWEST_CORRIDOR)
        return recipe;
    return (Recipe){.grid = {&tiling_circle, size_named(&tiling_circle, NULL, SIZE_TINY), NULL}};
}

static void draw_summary(Folio *folio, const Chapter *chapter)
{
    const Range levels = chapter_levels(folio->document, chapter);
    g_autofree char *summary = chapter_summary(folio->document, chapter);
    page_text(folio->page, take_share(folio, 0.04), summary,
              centred(look_text(folio->look, zoomed(folio, 12))));
    const Box marks = middle_part(take_share(folio, 0.04), LEVEL_MARKS * 14 * folio->zoom);
    if (*options_text(chapter->options, OPTION_LEVEL_LABEL))
        folio_level_marks(folio, marks, levels.to);
}

bool chapter_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                       Error *error)
{
    const Chapter *chapter = leaf->detail;
    const Subject subject = {.chapter = chapter};
    Folio folio = folio_open(document, &chapter->look, leaf->number, page);
    folio.room = box_inset(folio.room, 0.08 * folio.room.width, 0);
    page_bookmark(page, chapter->name, 0);

    take_share(&folio, 0.1);
    folio_write(&folio, take_share(&folio, 0.04), OPTION_CHAPTER_LABEL, subject,
                centred(folio_quiet_type(&folio, zoomed(&folio, 14))));
    page_text(page, take_share(&folio, 0.13), chapter->name,
              centred(look_heading(folio.look, 40 * folio.zoom)));
    take_share(&folio, 0.02);
    const Box emblem = take_share(&folio, 0.34);
    take_share(&folio, 0.04);
    draw_summary(&folio, chapter);
    take_share(&folio, 0.03);

    g_autofree char *intro = book_words(document, OPTION_INTRO, subject);
    g_autofree char *instruction = wording_instruction(document, chapter->puzzles);
    g_autofree char *text = g_strjoin(*intro ? "\n" : "", intro, instruction, NULL);
    Type type = centred(folio_quiet_type(&folio, zoomed(&folio, 12)));
    type.down = ALIGN_START;
    type.paragraph = true;
    page_text(page, middle_part(folio.room, 30 * type.size), text, type);
    return draw_emblem(&folio, emblem_recipe(&folio, chapter, emblem), chapter->name, emblem, grids,
                       error);
}
