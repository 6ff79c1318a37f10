#include "cover/back.h"

#include "cover/lettering.h"
#include "figure/figure.h"

static const double BARCODE_CORNER = 4, SMALLEST_CARD = 48; /* points */

/* Sizes are in the cover's units. */
static const double GAP = 4;
static const double CORNER = 2.2;
static const double HEADING_HEIGHT = 14;
static const double TEXT_SIZE = 4.6;
static const double PADDING = 5;

static void draw_card(const Cover *cover, Page *page, Box card)
{
    const double depth = 0.9 * cover->unit;
    page_rectangle(page, (Box){card.x + depth * 0.6, card.y + depth, card.width, card.height},
                   CORNER * cover->unit);
    page_fill(page, cover->palette.shade);
    page_rectangle(page, card, CORNER * cover->unit);
    page_fill_and_stroke(page, COLOR_WHITE,
                         look_pen(&cover->look, cover->palette.shade, 0.4 * cover->unit));
}

/* A maze too fine for its card is shown with fewer cells. */
static Maze *create_sample(const Sample *sample, Box frame, GridCache *grids, Error *error)
{
    enum { FEW_CELLS = 200 };
    for (Recipe recipe = sample->recipe;;) {
        Maze *maze = maze_create(&recipe, grids, error);
        if (!maze)
            return NULL;
        const Point extent = {maze->grid->width, maze->grid->height};
        const Fit fit = fit_maze(&recipe, extent, frame, &sample->look);
        GridSize *size = &recipe.grid.size;
        const bool is_simple = maze->grid->cell_count <= FEW_CELLS && fit_is_clear(&fit);
        if (is_simple || fit.corridor >= 3 * fit.wall || recipe.lesson.kind ||
            MAX(size->columns, size->rows) <= 3)
            return maze;
        maze_destroy(maze);
        const double share = fmax(0.1, fmin(0.9, (fit.corridor + fit.wall) / (4 * fit.wall)));
        size->columns = (uint32_t)fmax(2, size->columns * share);
        size->rows = size->rows ? (uint32_t)fmax(2, size->rows * share) : 0;
    }
}

static bool draw_sample(const Cover *cover, unsigned index, Box card, GridCache *grids, Page *page,
                        Error *error)
{
    const double tilt = index % 2 ? 0.03 : -0.05;
    const Box frame = box_inset(card, card.width * 0.07, card.width * 0.07);
    Maze *maze = create_sample(&cover->samples[index], frame, grids, error);
    Look look = cover->samples[index].look;
    look.smallest_text = cover->look.smallest_text;
    Fit fit;
    page_begin_group(page, transform_turn(box_centre(card), tilt));
    draw_card(cover, page, card);
    const bool drawn = maze && figure_draw(page, maze, false, frame, &look, &fit, error);
    page_end_group(page);
    maze_destroy(maze);
    return drawn;
}

/* The cards zigzag through any height that they have to spare. */
static bool draw_samples(const Cover *cover, Box row, GridCache *grids, Page *page, Error *error)
{
    const double pitch = fmin(row.width / COVER_SAMPLES, row.height);
    const double width = pitch * 0.93, height = fmin(width * 1.25, row.height * 0.94);
    const double swing = fmin((row.height * 0.94 - height) / 2, height * 0.16);
    for (unsigned i = 0; i < cover->sample_count; i++) {
        const Point offset = {(i - (cover->sample_count - 1) / 2.0) * pitch,
                              i % 2 ? swing : -swing};
        const Box card = box_around(point_add(box_centre(row), offset), width, height);
        if (!draw_sample(cover, i, card, grids, page, error))
            return false;
    }
    return true;
}

/* A scene has no band across its foot. */
static double ground_level(const Cover *cover)
{
    return cover->back.height - fmax(cover->safety, cover->backdrop ? 0 : cover->band);
}

/* All that lies above the barcode. */
static Box upper_room(const Cover *cover)
{
    Box room = box_inset(cover->back, cover->safety + cover->unit, cover->safety);
    const double characters = cover->extras[0] != cover->look.art.start ? 19 * cover->unit : 0;
    const double foot = ground_level(cover) - characters;
    room.height = fmin(cover->barcode.y, foot) - GAP * cover->unit - room.y;
    return room;
}

static Box text_box(const Cover *cover, Box row)
{
    const double width = fmin(row.width, 110 * cover->unit) - 2 * PADDING * cover->unit;
    return box_around(box_centre(row), width, row.height);
}

static Type text_type(const Cover *cover, double size)
{
    Type type = cover_type(cover, size, COLOR_WHITE);
    type.paragraph = true;
    type.bold = cover->style == COVER_PLAYFUL;
    return type;
}

void cover_fit_back_text(Cover *cover, TextMeasurer *measurer)
{
    enum { SHORT_TEXT = 300 }; /* characters; a longer one takes room from the mazes */
    Box room = upper_room(cover);
    room.height -= (HEADING_HEIGHT + 2 * PADDING) * cover->unit;
    room.height *= g_utf8_strlen(cover->back_text, -1) > SHORT_TEXT ? 0.6 : 0.38;
    const TextSize set = text_measure(measurer, text_box(cover, room), cover->back_text,
                                      text_type(cover, TEXT_SIZE * cover->unit));
    cover->back_text_size = set.size;
    cover->back_text_height = set.ink.height + 1; /* so that rounding cannot shrink it again */
}

static void draw_text(const Cover *cover, Page *page, Box *room)
{
    const double padding = PADDING * cover->unit;
    const Box row = box_take_top(room, cover->back_text_height + 2 * padding);
    const Box words = text_box(cover, box_inset(row, 0, padding));
    page_rectangle(page, box_inset(words, -padding, -padding), 2 * CORNER * cover->unit);
    page_fill(page, cover->palette.shade);
    page_text(page, words, cover->back_text, text_type(cover, cover->back_text_size));
    box_take_top(room, GAP * cover->unit);
}

/* Characters fill the corner that the barcode leaves. */
static void draw_foot(const Cover *cover, Page *page, Box above)
{
    const double top = above.y + above.height, gap = GAP * cover->unit;
    const double bottom = ground_level(cover);
    Box row = {above.x, top, cover->barcode.x - above.x, bottom - top};
    if (cover_has_front_on_left(cover)) {
        row.x = cover->barcode.x + cover->barcode.width + gap;
        row.width = above.x + above.width - row.x;
    }
    Placing placing = look_placing(&cover->look);
    placing.lean = (Point){-1, 1};
    for (int i = 0; i < COVER_EXTRAS && cover->extras[i] && cover->style == COVER_PLAYFUL; i++) {
        const Box box = {row.x, row.y, fmin(row.width - gap, 1.3 * row.height), row.height};
        const Box place = picture_place(cover->extras[i], box, placing);
        if (fmin(box.width, box.height) < fmax(8 * cover->unit, i ? 0.8 * row.height : 0))
            break;
        page_picture(page, cover->extras[i], box, placing);
        box_take_left(&row, place.width + gap / 2);
    }
    if (cover->barcode.width > 0) {
        page_rectangle(page, cover->barcode, BARCODE_CORNER);
        page_fill(page, COLOR_WHITE);
    }
}

bool cover_draw_back(const Cover *cover, GridCache *grids, Page *page, Error *error)
{
    Box room = upper_room(cover);
    draw_foot(cover, page, room);
    if (*cover->back_heading) {
        const Box row = box_take_top(&room, HEADING_HEIGHT * cover->unit);
        cover_draw_raised(cover, page, box_inset(row, 0, cover->unit), cover->back_heading,
                          cover_type(cover, 8 * cover->unit, cover->palette.highlight));
    }
    if (*cover->back_text)
        draw_text(cover, page, &room);
    return room.height < SMALLEST_CARD || draw_samples(cover, room, grids, page, error);
}
