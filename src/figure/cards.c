#include "figure/cards.h"

#include "figure/cell_text.h"

/* In points. An answer with smaller type shows only the ways that are taken. */
static const double CLUTTERED_BELOW = 7;

/* A round pen gives the corners. Curves would take several times the numbers, and writing numbers
 * is most of the time that a PDF of quizzes takes. */
static void paint_rounded(Page *page, Box core, double radius, Color color)
{
    const Pen pen = {.color = color, .width = 2 * radius};
    if (core.height > radius / 10) {
        page_rectangle(page, core, 0);
        page_fill_and_stroke(page, color, pen);
        return;
    }
    page_move(page, (Point){core.x, box_centre(core).y});
    page_line(page, (Point){core.x + core.width, box_centre(core).y});
    page_stroke(page, pen);
}

static void paint_box(const LessonSheet *sheet, Box box, double radius, Color fill, Pen pen)
{
    const double inner = fmax(radius - pen.width / 2, sheet->look->thinnest_line / 2);
    const Box core = box_inset(box, radius, radius);
    paint_rounded(sheet->page, core, inner + pen.width, pen.color);
    paint_rounded(sheet->page, core, inner, fill);
}

/* Its tail runs on under the card that it leaves. */
static void paint_arrow(const LessonSheet *sheet, const CardPlan *plan, Point from, Point to,
                        Pen pen)
{
    Page *page = sheet->page;
    const Point heading = point_unit(point_subtract(to, from)), right = point_right(heading);
    const Point tip = point_along(to, heading, -pen.width / 2);
    const Point neck = point_along(tip, heading, -plan->head);
    const Point tail = point_along(from, heading, -plan->head / 2);
    const double shaft = fmax(pen.width, fmin(1.5 * pen.width, plan->head / 3)) / 2;
    page_move(page, tip);
    page_line(page, point_along(neck, right, 0.6 * plan->head));
    page_line(page, point_along(neck, right, shaft));
    page_line(page, point_along(tail, right, shaft));
    page_line(page, point_along(tail, right, -shaft));
    page_line(page, point_along(neck, right, -shaft));
    page_line(page, point_along(neck, right, -0.6 * plan->head));
    page_close(page);
    page_fill(page, pen.color);
}

static bool has_way(const Maze *maze, uint32_t cell, uint32_t wall)
{
    uint32_t side = maze->grid->first_side[cell];
    while (maze->grid->sides[side] != wall)
        side++;
    return *labels_way(maze->labels, side);
}

static void paint_way(const LessonSheet *sheet, const CardPlan *plan, uint32_t cell, uint32_t side)
{
    const Maze *maze = sheet->maze;
    const uint32_t wall = maze->grid->sides[side], next = grid_across(maze->grid, wall, cell);
    const bool is_taken = lesson_shows(sheet, cell) && lesson_shows(sheet, next);
    if (sheet->is_shown && !is_taken && plan->type < CLUTTERED_BELOW)
        return;
    const Point centre = lesson_centre(sheet, cell);
    const Point heading = point_unit(point_subtract(lesson_centre(sheet, next), centre));
    const Arrow arrow = cards_arrow(plan, heading, has_way(maze, next, wall));
    const Inking inking = lesson_inking(sheet, is_taken);
    paint_arrow(sheet, plan, point_add(centre, arrow.from), point_add(centre, arrow.to),
                inking.pen);

    const Box tag = box_around(point_add(centre, box_centre(arrow.tag)), plan->tag.x, plan->tag.y);
    paint_box(sheet, tag, 0.66 * plan->type, COLOR_WHITE,
              look_pen(sheet->look, inking.pen.color, 0.7 * inking.pen.width));
    Type type = cell_text_type(sheet->look, plan->type);
    type.color = inking.text;
    lesson_write(sheet, box_inset(tag, 0.1 * plan->type, 0), labels_way(maze->labels, side), type);
}

/* Between a card at one end and the marker outside its door. */
static void paint_doorway(const LessonSheet *sheet, const CardPlan *plan, bool is_start)
{
    const Maze *maze = sheet->maze;
    const Point centre = lesson_centre(sheet, is_start ? maze->start : maze->goal);
    const Point door = lesson_place(
        sheet, grid_wall_middle(maze->grid, is_start ? maze->start_door : maze->goal_door));
    const Point edge =
        point_add(centre, cards_arrow(plan, point_unit(point_subtract(door, centre)), false).from);
    const Pen pen = lesson_inking(sheet, sheet->is_shown).pen;
    paint_arrow(sheet, plan, is_start ? point_between(door, edge, 0.3) : edge,
                is_start ? edge : door, pen);
}

/* The goal asks nothing. */
static void paint_tick(const LessonSheet *sheet, Box card)
{
    const double size = 0.3 * fmin(card.width, card.height);
    const Point centre = box_centre(card);
    page_move(sheet->page, point_along(centre, (Point){-0.9, 0.05}, size));
    page_line(sheet->page, point_along(centre, (Point){-0.25, 0.7}, size));
    page_line(sheet->page, point_along(centre, (Point){0.95, -0.7}, size));
    page_stroke(sheet->page, look_pen(sheet->look, sheet->look->accent_color, 0.35 * size));
}

static void paint_card(const LessonSheet *sheet, const CardPlan *plan, uint32_t cell)
{
    const Maze *maze = sheet->maze;
    const Box card = box_around(lesson_centre(sheet, cell), plan->card.x, plan->card.y);
    Inking inking = lesson_inking(sheet, lesson_shows(sheet, cell) || cell == maze->start ||
                                             cell == maze->goal);
    if (!sheet->is_shown)
        inking.fill = look_tint(sheet->look, sheet->look->accent_color, 0.9);
    paint_box(sheet, card, 0.3 * plan->type, inking.fill, inking.pen);
    Type type = cell_text_type(sheet->look, plan->type);
    type.color = inking.text;
    lesson_write(sheet, box_inset(card, 0.12 * plan->type, 0), labels_cell(maze->labels, cell),
                 type);
    if (cell == maze->goal)
        paint_tick(sheet, card);
}

double cards_paint(const LessonSheet *sheet)
{
    const Grid *grid = sheet->maze->grid;
    const CardPlan plan = cards_plan(sheet);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        for (uint32_t side = grid->first_side[cell]; side < grid->first_side[cell + 1]; side++)
            if (*labels_way(sheet->maze->labels, side))
                paint_way(sheet, &plan, cell, side);
    paint_doorway(sheet, &plan, true);
    paint_doorway(sheet, &plan, false);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        paint_card(sheet, &plan, cell);
    return plan.type;
}
