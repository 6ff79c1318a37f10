/* Draws a cover's back: a heading, a few words, mazes from the book and room for the barcode. */
#include "document/cover_art.h"
#include "page/art.h"
#include "page/figure.h"

/* Sizes are in the cover's units. */
static const double GAP = 4;
static const double CORNER = 2.2;

static void draw_card(const Cover *cover, Page *page, Box card)
{
    const double depth = 0.9 * cover->unit;
    page_rectangle(page, (Box){card.x + depth * 0.6, card.y + depth, card.width, card.height},
                   CORNER * cover->unit);
    page_fill(page, cover->palette.shade);
    page_rectangle(page, card, CORNER * cover->unit);
    page_fill(page, COLOR_WHITE);
}

/* A maze too fine for its card is shown with fewer cells. */
static Maze *create_sample(const Cover *cover, Recipe recipe, Box frame, Workshop *workshop,
                           Error *error)
{
    for (;;) {
        Maze *maze = maze_create(&recipe, workshop, error);
        if (!maze)
            return NULL;
        const Point extent = {maze->grid->width, maze->grid->height};
        const Fit fit = fit_maze(&recipe, extent, frame, &cover->look);
        GridSize *size = &recipe.grid.size;
        if (fit.corridor >= 2 * fit.wall || MAX(size->columns, size->rows) <= 3)
            return maze;
        maze_destroy(maze);
        const double share = fmax(0.1, fmin(0.9, (fit.corridor + fit.wall) / (3 * fit.wall)));
        size->columns = (uint32_t)fmax(2, size->columns * share);
        size->rows = size->rows ? (uint32_t)fmax(2, size->rows * share) : 0;
    }
}

static bool draw_sample(const Cover *cover, unsigned index, Box card, Workshop *workshop,
                        Page *page, Error *error)
{
    static const double tilts[COVER_SAMPLES] = {-0.07, 0.03, -0.04};
    const Box frame = box_inset(card, card.width * 0.07, card.width * 0.07);
    const size_t first_step = page->step_count;
    Maze *maze = create_sample(cover, cover->samples[index], frame, workshop, error);
    Fit fit;
    draw_card(cover, page, card);
    const bool drawn = maze && figure_draw(page, maze, false, frame, &cover->look, &fit, error);
    page_turn(page, first_step, box_centre(card), tilts[index]);
    maze_destroy(maze);
    return drawn;
}

static bool draw_samples(const Cover *cover, Box row, Workshop *workshop, Page *page, Error *error)
{
    const double pitch = fmin(row.width / COVER_SAMPLES, row.height);
    const double width = pitch * 0.9, height = fmin(width * 1.22, row.height * 0.94);
    for (unsigned i = 0; i < cover->sample_count; i++) {
        const double along = (i - (cover->sample_count - 1) / 2.0) * pitch;
        const Box card = box_around(point_add(box_centre(row), (Point){along, 0}), width, height);
        if (!draw_sample(cover, i, card, workshop, page, error))
            return false;
    }
    return true;
}

static void draw_words(const Cover *cover, Page *page, Box box)
{
    const double unit = cover->unit;
    const Box panel = box_around(box_centre(box), fmin(box.width, 100 * unit), box.height);
    page_rectangle(page, panel, 2 * CORNER * unit);
    page_fill(page, cover->palette.shade);
    Type type = cover_type(cover, 3.9 * unit, COLOR_WHITE);
    type.paragraph = true;
    page_text(page, box_inset(panel, 5 * unit, 3 * unit), cover->back_text, type);
}

/* The hamster and its flag fill the corner that the barcode leaves. */
static void draw_foot(const Cover *cover, Page *page, Box foot)
{
    foot.width = cover->barcode.x - foot.x - GAP * cover->unit;
    const double size = fmin(foot.height, 22 * cover->unit);
    foot = box_take_bottom(&foot, size);
    if (foot.width >= size)
        art_draw(page, "hamster", box_take_left(&foot, size), &cover->look);

    if (cover->barcode.width > 0) {
        page_rectangle(page, cover->barcode, 4);
        page_fill(page, COLOR_WHITE);
    }
}

bool cover_draw_back(const Cover *cover, Workshop *workshop, Page *page, Error *error)
{
    const double unit = cover->unit;
    Box room = box_inset(cover->back, cover->safety + unit, cover->safety);
    const double below = room.y + room.height - cover->barcode.y;
    draw_foot(cover, page, box_take_bottom(&room, fmax(below, 18 * unit)));
    box_take_bottom(&room, GAP * unit);

    if (*cover->back_heading) {
        cover_draw_raised(cover, page, box_take_top(&room, 13 * unit), cover->back_heading,
                          cover_type(cover, 8 * unit, cover->palette.highlight));
        box_take_top(&room, GAP * unit / 2);
    }
    if (*cover->back_text) {
        draw_words(cover, page, box_take_top(&room, room.height * 0.44));
        box_take_top(&room, GAP * unit);
    }
    return draw_samples(cover, room, workshop, page, error);
}
