#include "book/front_pages.h"

#include "book/contents.h"
#include "book/ornaments.h"
#include "figure/figure.h"
#include "layout/border.h"
#include "lesson/sizes.h"

/* Rows are shares of its whole height, so that the design holds on any paper. */
typedef struct {
    Box room;
    double height;
} Column;

/* `margin` is a share of the width. */
static Column open_column(const Layout *layout, double margin)
{
    return (Column){box_inset(layout->room, margin * layout->room.width, 0), layout->room.height};
}

static Box take_share(Column *column, double share)
{
    return box_take_top(&column->room, share * column->height);
}

static Type centred(Type type)
{
    return type_aligned(type, ALIGN_CENTRE);
}

static Box middle_part(Box box, double width)
{
    return box_inset(box, MAX(0, box.width - width) / 2, 0);
}

/* A solved maze as an ornament. */
static bool draw_emblem(const Layout *layout, Recipe recipe, const char *name, Box box,
                        Error *error)
{
    Look look = look_as_example(&layout->look);
    look.wall_weight = 1.5;
    look.wall_color = look.accent_color;

    recipe.style = &style_digging;
    recipe.seed = series_branch(series_key(layout->document->settings->seed), name) % UINT16_MAX;
    return figure_draw_recipe(layout->page, &recipe, layout->grids, true, box, &look, error);
}

static void draw_imprint(const Layout *layout, Box row)
{
    const char *author = layout->subject.design->words[WORD_AUTHOR];
    const Picture *logo = layout->look.art.logo;
    if (logo)
        page_picture(layout->page, logo, box_take_bottom(&row, row.height * (*author ? 0.55 : 0.8)),
                     look_placing(&layout->look));
    page_text(layout->page, row, author, centred(layout_heading(layout, 17)));
}

bool title_page_draw(Layout *layout, Error *error)
{
    const char *title = layout->document->title;
    Type type = centred(layout_heading(layout, ornament_has_characters(layout) ? 64 : 50));
    type.down = ALIGN_END;
    border_draw(layout);
    Column column = open_column(layout, 0.04);
    take_share(&column, 0.03);
    page_text(layout->page, take_share(&column, 0.21), title, type);
    layout_bookmark(layout, title, 0);
    layout_write(layout, take_share(&column, 0.08), WORD_SUBTITLE,
                 centred(layout_quiet(layout, 17)));
    take_share(&column, 0.03);
    const Box emblem = take_share(&column, 0.5);
    take_share(&column, layout->look.art.logo ? 0.02 : 0.04);
    draw_imprint(layout, take_share(&column, layout->look.art.logo ? 0.125 : 0.08));
    if (ornament_has_characters(layout)) {
        ornament_draw_journey(layout, emblem);
        return true;
    }
    const uint32_t rings = layout->subject.design->title_rings;
    return draw_emblem(layout, (Recipe){.grid = {&tiling_circle, {rings, 0}, NULL}}, "title page",
                       emblem, error);
}

bool back_cover_draw(Layout *layout, Error *error)
{
    Type text = centred(layout_quiet(layout, 14));
    text.down = ALIGN_START;
    text.paragraph = true;
    Column column = open_column(layout, 0.1);
    take_share(&column, 0.16);
    const Box emblem = take_share(&column, 0.3);
    take_share(&column, 0.04);
    layout_write(layout, take_share(&column, 0.1), WORD_BACK_HEADING,
                 centred(layout_heading(layout, 26)));
    layout_write(layout, take_share(&column, 0.36), WORD_BACK_TEXT, text);
    return draw_emblem(layout, (Recipe){.grid = {&tiling_circle, {4, 0}, NULL}}, "back cover",
                       emblem, error);
}

static void draw_bookplate(const Layout *layout, Box box)
{
    const double gap = 5 * layout->zoom, radius = 14 * layout->zoom;
    const Color color = layout->look.accent_color;
    page_rectangle(layout->page, box, radius);
    page_stroke(layout->page, look_pen(&layout->look, color, 2 * layout->zoom));
    page_rectangle(layout->page, box_inset(box, gap, gap), radius - gap);
    page_stroke(layout->page, look_pen(&layout->look, color, 0.6));

    box = box_inset(box, 0.1 * box.width, 0.14 * box.height);
    layout_write(layout, box_take_top(&box, 0.4 * box.height), WORD_OWNER_LABEL,
                 centred(layout_heading(layout, 20)));
    layout_rule(layout, box_take_top(&box, 0.85 * box.height), color_mix(color, COLOR_WHITE, 0.6));
}

/* It sits on the bookplate. */
static void draw_keeper(const Layout *layout, Box box)
{
    const Theme *theme = layout->subject.design->theme;
    Placing placing = look_placing(&layout->look);
    placing.lean.y = 1;
    if (ornament_has_characters(layout))
        page_picture(layout->page, theme ? theme_pair(theme, 1)->start : layout->look.art.start,
                     box, placing);
}

bool copyright_page_draw(Layout *layout, G_GNUC_UNUSED Error *error)
{
    Column column = open_column(layout, 0.12);
    const Box above = take_share(&column, 0.22);
    const Box plate = take_share(&column, 0.23);
    if (*layout->subject.design->words[WORD_OWNER_LABEL]) {
        draw_bookplate(layout, plate);
        draw_keeper(layout, above);
    }

    static const WordId lines[] = {WORD_COPYRIGHT, WORD_RIGHTS, WORD_IMPRINT};
    g_autoptr(GString) notice = g_string_new(layout->document->title);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = layout_words(layout, lines[i]);
        if (*line)
            g_string_append_printf(notice, "%s%s", lines[i] == WORD_IMPRINT ? "\n\n" : "\n", line);
    }

    Type type = centred(layout_text(layout, 8.5));
    type.down = ALIGN_END;
    type.paragraph = true;
    take_share(&column, 0.03);
    page_text(layout->page, take_share(&column, 0.49), notice->str, type);
    return true;
}

/* Like one of the chapter's mazes, but small. A silhouette could fall apart with fewer cells, so
 * one that is too fine for the box gives way to a circle. */
static Recipe emblem_recipe(const Layout *layout, const Chapter *chapter, Box box)
{
    enum { NARROWEST_CORRIDOR = 3 };
    const Span span = chapter->puzzles;
    const uint32_t turn = (chapter->number - 1) % span.count;
    const Recipe *model = &document_puzzle(layout->document, span.first + turn)->recipe;
    Recipe recipe = {.grid = model->grid, .weave = model->weave, .lesson = model->lesson};
    if (recipe.lesson.kind) {
        GridSpec least = recipe.grid;
        least.size = lesson_size(&recipe.lesson, least.tiling, 1);
        if (grid_spec_cells(&least) < grid_spec_cells(&recipe.grid))
            recipe.grid = least;
        return recipe;
    }
    if (!recipe.grid.mask)
        recipe.grid.size = size_named(recipe.grid.tiling, NULL, SIZE_SMALL);
    if (fit_recipe(&recipe, box, &layout->look).corridor >= NARROWEST_CORRIDOR)
        return recipe;
    return (Recipe){.grid = {&tiling_circle, size_named(&tiling_circle, NULL, SIZE_TINY), NULL}};
}

static void draw_summary(const Layout *layout, const Chapter *chapter, Column *column)
{
    g_autofree char *summary = contents_summary(layout->document, chapter);
    page_text(layout->page, take_share(column, 0.04), summary, centred(layout_text(layout, 12)));
    const Box marks = middle_part(take_share(column, 0.04), 140 * layout->zoom);
    const Mirror mirror = mirror_begin(layout->page, layout->look.language, marks);
    if (*layout->subject.design->words[WORD_LEVEL_LABEL])
        layout_level_marks(layout, marks, contents_levels(layout->document, chapter->puzzles).to);
    mirror_end(layout->page, mirror);
}

/* Lessons that take turns may have no rule in common. */
static char *instruct(const Layout *layout, Span puzzles)
{
    const Puzzle *first = document_puzzle(layout->document, puzzles.first);
    if (!first->recipe.lesson.kind)
        return wording_instruction(layout->document, puzzles, layout->subject);
    for (uint32_t i = 1; i < puzzles.count; i++)
        if (g_strcmp0(first[i].instruction, first->instruction) != 0)
            return NULL;
    return g_strdup(first->instruction);
}

static void draw_intro(const Layout *layout, const Chapter *chapter, Box room)
{
    g_autofree char *intro = layout_words(layout, WORD_INTRO);
    /* A story is about one maze, and stands beside it. */
    const bool tells_story = layout->subject.design->tells_story;
    g_autofree char *instruction = tells_story ? NULL : instruct(layout, chapter->puzzles);
    g_autofree char *text = g_strjoin(*intro ? "\n" : "", intro, instruction, NULL);
    Type type = centred(tells_story ? layout_text(layout, 18) : layout_quiet(layout, 12));
    type.down = ALIGN_START;
    type.paragraph = true;
    page_text(layout->page, middle_part(room, 30 * type.size), text, type);
}

bool chapter_page_draw(Layout *layout, Error *error)
{
    const Chapter *chapter = layout->leaf->chapter;
    const char *name = chapter->settings->heading;
    layout_bookmark(layout, name, 0);
    border_draw(layout);
    Column column = open_column(layout, 0.08);
    const bool has_portrait = ornament_has_characters(layout);
    const bool is_large = /* a lesson's labels need the room */
        has_portrait ||
        document_puzzle(layout->document, chapter->puzzles.first)->recipe.lesson.kind;
    take_share(&column, is_large ? 0.03 : 0.1);
    layout_write(layout, take_share(&column, 0.04), WORD_CHAPTER_LABEL,
                 centred(layout_quiet(layout, 14)));
    page_text(layout->page, take_share(&column, 0.13), name, centred(layout_heading(layout, 40)));
    take_share(&column, 0.02);
    const Box emblem = take_share(&column, is_large ? 0.48 : 0.34);
    take_share(&column, 0.04);
    draw_summary(layout, chapter, &column);
    take_share(&column, 0.03);
    draw_intro(layout, chapter, column.room);
    if (has_portrait)
        ornament_draw_portrait(layout, emblem);
    return has_portrait ||
           draw_emblem(layout, emblem_recipe(layout, chapter, emblem), name, emblem, error);
}
