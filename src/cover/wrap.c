#include "cover/wrap.h"

#include "cover/back.h"
#include "cover/front.h"
#include "cover/lettering.h"
#include "figure/walls.h"

/* In the cover's units. */
static const double PATTERN_CELLS[] = {[COVER_PLAYFUL] = 6.5, [COVER_ELEGANT] = 3.2};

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

bool cover_draw(Layout *layout, Error *error)
{
    const Cover *cover = layout->leaf->detail;
    Page *page = layout->page;
    page_reset(page, (Point){cover->front.x + cover->front.width, cover->front.height});
    page->bleed = bleed_all_round(cover->bleed);
    page->process_color = true;
    if (!draw_ground(cover, layout->grids, page, error))
        return false;
    draw_band(cover, page);
    draw_spine(cover, page);
    return cover_draw_back(cover, layout->grids, page, error) &&
           cover_draw_front(cover, layout->grids, page, error);
}
