/* A field, as stepping stones. */
#include "figure/cell_text.h"
#include "figure/lesson_paint.h"

static const double STONE = 0.91;    /* of its cell */
static const double ROUNDING = 0.22; /* of a side, at each of its ends */
static const double LARGEST_TYPE = 32;

static Point corner_of(const LessonSheet *sheet, uint32_t cell, uint32_t index)
{
    const Grid *grid = sheet->maze->grid;
    const Wall *side = &grid->walls[grid_sides(grid, cell)[index % grid_side_count(grid, cell)]];
    const Point post = grid_post(grid, side->posts[side->cells[0] != cell]);
    return point_between(lesson_centre(sheet, cell), fit_point(&sheet->figure->fit, post), STONE);
}

static void trace_stone(const LessonSheet *sheet, uint32_t cell)
{
    for (uint32_t i = 0; i < grid_side_count(sheet->maze->grid, cell); i++) {
        const Point corner = corner_of(sheet, cell, i + 1);
        const Point in = point_between(corner, corner_of(sheet, cell, i), ROUNDING);
        const Point out = point_between(corner, corner_of(sheet, cell, i + 2), ROUNDING);
        (i ? page_line : page_move)(sheet->page, in);
        page_curve(sheet->page, point_between(in, corner, 0.6), point_between(out, corner, 0.6),
                   out);
    }
    page_close(sheet->page);
}

static bool is_end(const LessonSheet *sheet, uint32_t cell)
{
    return cell == sheet->maze->start || cell == sheet->maze->goal;
}

/* The bold ones are the route in an answer, and else its two ends. */
static void paint_stones(const LessonSheet *sheet, bool bold)
{
    Inking inking = lesson_inking(sheet, bold);
    if (bold && !sheet->is_shown)
        inking.fill = look_tint(sheet->look, sheet->look->accent_color, 0.88);
    for (uint32_t cell = 0; cell < sheet->maze->grid->cell_count; cell++)
        if ((lesson_shows(sheet, cell) || is_end(sheet, cell)) == bold)
            trace_stone(sheet, cell);
    if (bold || sheet->look->has_floor)
        page_fill_and_stroke(sheet->page, inking.fill, inking.pen);
    else
        page_stroke(sheet->page, inking.pen);
}

static Point room_of(const LessonSheet *sheet)
{
    return (Point){0.8 * sheet->spacing, 0.74 * sheet->spacing};
}

double stones_measure(const LessonSheet *sheet)
{
    const Point room = room_of(sheet);
    const Widths widths = lesson_measure(sheet, false);
    const double size = fmin(LARGEST_TYPE, 0.52 * sheet->spacing);
    if (widths.word == widths.width)
        return fmin(size, 0.98 * room.x / widths.width);
    const Type type = cell_text_type(sheet->look, fmin(size, room.x / (widths.word + 0.25)));
    return cell_text_fit(sheet->measurer, widths.widest, type, room);
}

double stones_paint(const LessonSheet *sheet)
{
    const Point room = room_of(sheet);
    Type type = cell_text_type(sheet->look, stones_measure(sheet));
    paint_stones(sheet, false);
    paint_stones(sheet, true);
    for (uint32_t cell = 0; cell < sheet->maze->grid->cell_count; cell++) {
        type.color = lesson_inking(sheet, lesson_shows(sheet, cell)).text;
        lesson_write(sheet, box_around(lesson_centre(sheet, cell), room.x, room.y),
                     labels_cell(sheet->maze->labels, cell), type);
    }
    return type.size;
}
