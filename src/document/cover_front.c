/* Draws a cover's background, its spine and its front. */
#include "document/cover_art.h"
#include "figure/walls.h"

/* Sizes are in the cover's units. */
static const double PATTERN_CELLS[] = {[COVER_PLAYFUL] = 6.5, [COVER_ELEGANT] = 3.2};
static const double LARGEST_TITLE = 30;
static const double SUBTITLE_HEIGHT = 7.5;
static const double GAP = 3;

enum { MOST_PATTERN_CELLS = 200 }; /* along a side */

/* A point more than the bleed, so that no renderer shows a white edge. */
static Box whole_sheet(const Cover *cover)
{
    return box_inset(box_union(cover->back, cover->front), -cover->bleed - 1, -cover->bleed - 1);
}

/* One great maze runs round the book, so a fold that drifts shows no seam. */
static bool draw_ground(const Cover *cover, GridCache *grids, Page *page, Error *error)
{
    const Box sheet = whole_sheet(cover);
    const double cell = fmax(PATTERN_CELLS[cover->style] * cover->unit,
                             fmax(sheet.width, sheet.height) / MOST_PATTERN_CELLS);
    const GridSize size = {(uint32_t)(sheet.width / cell) + 2, (uint32_t)(sheet.height / cell) + 2};
    Recipe recipe = cover->showpiece;
    recipe.grid = (GridSpec){&tiling_square, size, NULL};
    Maze *maze = maze_create(&recipe, grids, error);
    if (!maze)
        return false;

    page_rectangle(page, sheet, 0);
    page_fill(page, cover->palette.ground);
    const Fit fit = {.bounds = box_around(box_centre(sheet), size.columns * cell, size.rows * cell),
                     .scale = cell,
                     .wall = cell * 0.3};
    walls_draw(page, maze, &fit, &(Look){.wall_color = cover->palette.pattern});
    maze_destroy(maze);
    return true;
}

static void draw_band(const Cover *cover, Page *page)
{
    if (!*cover->author)
        return;
    Box sheet = whole_sheet(cover), front = box_inset(cover->front, cover->safety, cover->safety);
    page_rectangle(page, box_take_bottom(&sheet, cover->band - sheet.y), 0);
    page_fill(page, cover->palette.shade);
    page_rectangle(page, box_take_bottom(&sheet, 0.7 * cover->unit), 0);
    page_fill(page, cover->palette.accent);

    Type type = cover_type(cover, 4.6 * cover->unit, COLOR_WHITE);
    type.down = ALIGN_END;
    page_text(page, box_take_bottom(&front, 5.5 * cover->unit), cover->author, type);
}

static void draw_spine(const Cover *cover, Page *page)
{
    if (cover->spine_size == 0)
        return;
    Type type = cover_type(cover, cover->spine_size, cover->palette.words);
    type.turned = true;
    page_text(page, cover->spine_words, cover->spine_text, type);
}

void cover_draw_raised(const Cover *cover, Page *page, Box box, const char *text, Type type)
{
    enum { LAYERS = 4 }; /* close enough together to look solid */
    Type shadow = type;
    shadow.color = type.color == cover->palette.shade ? COLOR_WHITE : cover->palette.shade;
    for (int layer = LAYERS; layer > 0 && cover->style == COVER_PLAYFUL; layer--) {
        const double depth = type.size * 0.065 * layer / LAYERS;
        page_text(page, (Box){box.x + depth * 0.6, box.y + depth, box.width, box.height}, text,
                  shadow);
    }
    page_text(page, box, text, type);
}

static Type subtitle_type(const Cover *cover)
{
    return cover_type(cover, SUBTITLE_HEIGHT * 0.55 * cover->unit, COLOR_WHITE);
}

bool cover_fit_front_text(Cover *cover, const char *title, Typesetter *typesetter, Error *error)
{
    const double unit = cover->unit, width = cover->front.width - 2 * (cover->safety + unit);
    const Point room = {width, cover->front.height * (*cover->subtitle ? 0.24 : 0.28)};
    const Type type = cover_type(cover, LARGEST_TITLE * unit, COLOR_BLACK);
    const Item line = {
        .box = {0, 0, 1e6, 1e6}, .text = cover->subtitle, .type = subtitle_type(cover)};
    SetText set;
    if (!typesetter_set(typesetter, &line, &set, error))
        return false;
    cover->subtitle_width = fmin(set.ink.width + GAP * unit, width - SUBTITLE_HEIGHT * unit);
    return headline_set(typesetter, title, type, room, &cover->title, error);
}

static void draw_title(const Cover *cover, Page *page, Box *room)
{
    const Headline *title = &cover->title;
    box_take_top(room, title->size * 0.05);
    for (size_t i = 0; title->lines[i]; i++) {
        /* A tall box never moves a line to keep its ink in, so the lines are evenly spaced. */
        const Box line = box_inset(box_take_top(room, title->pitch), 0, -title->size);
        Type type = cover_type(cover, 0, i % 2 ? cover->palette.highlight : cover->palette.words);
        type.size = title->size;
        cover_draw_raised(cover, page, line, title->lines[i], type);
    }
}

static void draw_subtitle(const Cover *cover, Page *page, Box *room)
{
    if (!*cover->subtitle)
        return;
    box_take_top(room, GAP * cover->unit);
    const Box row = box_take_top(room, SUBTITLE_HEIGHT * cover->unit);
    const Box pill = box_around(box_centre(row), cover->subtitle_width + row.height, row.height);
    page_rectangle(page, pill, pill.height / 2);
    page_fill(page, cover->palette.shade);
    page_text(page, box_inset(pill, pill.height / 2, pill.height * 0.1), cover->subtitle,
              subtitle_type(cover));
}

static bool draw_front(const Cover *cover, GridCache *grids, Page *page, Error *error)
{
    Box room = box_inset(cover->front, cover->safety, cover->safety);
    draw_title(cover, page, &room);
    draw_subtitle(cover, page, &room);
    box_take_top(&room, GAP * cover->unit);
    box_take_bottom(&room, fmax(0, cover->band + GAP * cover->unit - cover->safety));
    if (cover->style == COVER_ELEGANT)
        return cover_draw_medallion(cover, room, grids, page, error);
    return cover_draw_showpiece(cover, room, grids, page, error);
}

bool cover_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                Error *error)
{
    (void)document;
    const Cover *cover = leaf->detail;
    page_reset(page, (Point){cover->front.x + cover->front.width, cover->front.height});
    page->process_color = true;
    if (!draw_ground(cover, grids, page, error))
        return false;
    draw_band(cover, page);
    draw_spine(cover, page);
    if (!cover_draw_back(cover, grids, page, error) || !draw_front(cover, grids, page, error))
        return false;
    page->bleed = bleed_all_round(cover->bleed);
    return true;
}
