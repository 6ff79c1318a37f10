#include "cover/wrap.h"

#include "cover/back.h"
#include "cover/front.h"
#include "cover/lettering.h"
#include "figure/walls.h"
#include "layout/whole_page.h"

/* In the cover's units. */
static const double PATTERN_CELLS[] = {[COVER_PLAYFUL] = 6.5, [COVER_ELEGANT] = 3.2};

enum { MOST_PATTERN_CELLS = 200 }; /* along a side */

/* A point more than the bleed, so that no renderer shows a white edge. */
static Box whole_sheet(const Cover *cover)
{
    return box_inset(box_union(cover->back, cover->front), -cover->bleed - 1, -cover->bleed - 1);
}

/* One great maze runs round the book, so a fold that drifts shows no seam. */
static bool draw_pattern(const Cover *cover, GridCache *grids, Page *page, Error *error)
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

    const Fit fit = {.bounds = box_around(box_centre(sheet), size.columns * cell, size.rows * cell),
                     .scale = cell,
                     .wall = cell * 0.3};
    walls_draw(page, maze, &fit, &(Look){.wall_color = cover->palette.pattern});
    maze_destroy(maze);
    return true;
}

/* The scene and its mirror image meet in the middle of the spine, so they too show no seam. */
static void draw_backdrop(const Cover *cover, Page *page)
{
    Box back = whole_sheet(cover);
    const Box front =
        (cover_has_front_on_left(cover) ? box_take_left : box_take_right)(&back, back.width / 2);
    Placing placing = look_placing(&cover->look);
    placing.covers = placing.mirrored = true;
    placing.lean.y = 0.4;
    back.x -= cover_has_front_on_left(cover) ? 0.5 : 0;
    back.width += 0.5; /* under the front, to leave no hairline */
    page_picture(page, cover->backdrop, back, placing);
    placing.mirrored = false;
    page_picture(page, cover->backdrop, front, placing);
}

static void draw_whole_front(const Cover *cover, Page *page)
{
    Box front = box_inset(cover->front, -cover->bleed - 0.1, -cover->bleed - 0.1);
    (cover_has_front_on_left(cover) ? box_take_right : box_take_left)(&front, cover->bleed);
    page_begin_group(page, TRANSFORM_NONE);
    page_rectangle(page, front, 0);
    page_clip(page);
    page_picture(page, cover->art, whole_page_place(cover->art, front), look_placing(&cover->look));
    page_end_group(page);
}

static bool draw_ground(const Cover *cover, GridCache *grids, Page *page, Error *error)
{
    page_rectangle(page, whole_sheet(cover), 0);
    page_fill(page, cover->palette.ground);
    if (cover->backdrop)
        draw_backdrop(cover, page);
    else if (!draw_pattern(cover, grids, page, error))
        return false;
    if (cover->art_fills_front)
        draw_whole_front(cover, page);
    return true;
}

static void draw_band(const Cover *cover, Page *page)
{
    Box sheet = whole_sheet(cover);
    page_rectangle(page, box_take_bottom(&sheet, cover->band - sheet.y), 0);
    page_fill(page, cover->palette.shade);
    page_rectangle(page, box_take_bottom(&sheet, 0.7 * cover->unit), 0);
    page_fill(page, cover->palette.accent);
}

/* A band would hide the ground of a scene, so there the name has only a label. */
static void draw_author(const Cover *cover, Page *page)
{
    if (!*cover->author)
        return;
    Box front = box_inset(cover->front, cover->safety, cover->safety);
    const Box row = box_take_bottom(&front, 5.5 * cover->unit);
    Type type = cover_type(cover, 4.6 * cover->unit, COLOR_WHITE);
    type.down = ALIGN_END;
    if (cover->backdrop) {
        const Box ink = text_measure(page->measurer, row, cover->author, type).ink;
        const Box label = box_inset(ink, -3 * cover->unit, -1.2 * cover->unit);
        page_rectangle(page, label, label.height / 2);
        page_fill(page, cover->palette.shade);
    } else {
        draw_band(cover, page);
    }
    page_text(page, row, cover->author, type);
}

static void draw_spine(const Cover *cover, Page *page)
{
    if (cover->spine_size == 0)
        return;
    if (cover->backdrop) {
        page_rectangle(page, box_inset(cover->spine, 0, -cover->bleed - 1), 0);
        page_fill(page, cover->palette.ground);
    }
    Type type = cover_type(cover, cover->spine_size, cover->palette.words);
    type.turned = true;
    page_text(page, cover->spine_words, cover->spine_text, type);
}

bool cover_draw(Layout *layout, Error *error)
{
    const Cover *cover = layout->leaf->detail;
    const Box shown = cover->front_only ? cover->front : box_union(cover->back, cover->front);
    Page *page = layout->page;
    page_reset(page, (Point){shown.width, shown.height});
    page->bleed = bleed_all_round(cover->front_only ? 0 : cover->bleed);
    page->process_color = true;
    page_begin_group(page, transform_move((Point){-shown.x, 0}));
    bool drawn = draw_ground(cover, layout->grids, page, error);
    if (!cover->front_only)
        draw_spine(cover, page);
    draw_author(cover, page);
    drawn = drawn && (cover->front_only || cover_draw_back(cover, layout->grids, page, error));
    drawn = drawn && cover_draw_front(cover, layout->grids, page, error);
    page_end_group(page);
    return drawn;
}
