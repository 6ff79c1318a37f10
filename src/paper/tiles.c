#include "paper/tiles.h"

#include "base/length.h"
#include "page/excerpt.h"

/* With these an A1 poster takes 3 by 3 sheets of A4. */
static const double EDGE = 7 * MILLIMETRE, FOOT = 14 * MILLIMETRE, OVERLAP = 6 * MILLIMETRE;

static const double UNPRINTABLE = 4.5 * MILLIMETRE; /* at the edge of an office printer's sheet */
static const double CLEARANCE = 0.6;                /* of a cut line, which is cut off */
static const Color GUIDE = 0x666666;

/* Where the poster shows on a sheet. */
static Box window_on(Point sheet)
{
    return (Box){EDGE, EDGE, sheet.x - 2 * EDGE, sheet.y - EDGE - FOOT};
}

static Point step_of(Point sheet)
{
    const Box window = window_on(sheet);
    return (Point){window.width - OVERLAP, window.height - OVERLAP};
}

/* The poster's margins hold no ink, so they need no paper. */
static Tiles cover_with(const PaperSettings *paper, Point sheet)
{
    const Point step = step_of(sheet);
    const double less = 2 * paper->margin + OVERLAP;
    const Point count = {fmax(1, ceil((paper->size.x - less) / step.x)),
                         fmax(1, ceil((paper->size.y - less) / step.y))};
    const Point covered = {count.x * step.x + OVERLAP, count.y * step.y + OVERLAP};
    return (Tiles){sheet, point_scale(point_subtract(paper->size, covered), 0.5), (uint32_t)count.x,
                   (uint32_t)count.y};
}

Tiles tiles_plan(const PaperSettings *paper)
{
    const Tiles upright = cover_with(paper, paper->tile);
    const Tiles turned = cover_with(paper, (Point){paper->tile.y, paper->tile.x});
    return turned.columns * turned.rows < upright.columns * upright.rows ? turned : upright;
}

static void add_line(Page *page, Point from, Point to)
{
    page_move(page, from);
    page_line(page, to);
}

/* Dashes to cut along at the left and the top. At the right and the foot, ticks in the margin show
 * where the next sheet's cut edge is to lie. */
static void draw_marks(const Tiles *tiles, uint32_t column, uint32_t row, Page *page)
{
    const Box window = window_on(tiles->sheet), out = box_inset(window, -CLEARANCE, -CLEARANCE);
    const Point next = point_add((Point){window.x, window.y}, step_of(tiles->sheet));
    const Point end = {out.x + out.width, out.y + out.height};
    const double tick = EDGE - UNPRINTABLE;
    if (column > 0)
        add_line(page, (Point){out.x, out.y - tick}, (Point){out.x, end.y + tick});
    if (row > 0)
        add_line(page, (Point){out.x - tick, out.y}, (Point){end.x + tick, out.y});
    page_stroke(page, (Pen){.color = GUIDE, .width = 0.5, .butt = true, .dash = {4, 3, 0}});

    if (column + 1 < tiles->columns) {
        add_line(page, (Point){next.x, out.y - tick}, (Point){next.x, out.y});
        add_line(page, (Point){next.x, end.y}, (Point){next.x, end.y + tick / 2});
    }
    if (row + 1 < tiles->rows) {
        add_line(page, (Point){out.x - tick, next.y}, (Point){out.x, next.y});
        add_line(page, (Point){end.x, next.y}, (Point){end.x + tick, next.y});
    }
    page_stroke(page, (Pen){.color = GUIDE, .width = 0.5, .butt = true});
}

/* All the tiles, with this one dark. It takes its room from the left of the foot. */
static void draw_map(const Tiles *tiles, uint32_t column, uint32_t row, Box *foot, Page *page)
{
    const Point step = step_of(tiles->sheet);
    const Point whole = {tiles->columns * step.x, tiles->rows * step.y};
    const double scale = fmin(foot->height / whole.y, foot->width / 4 / whole.x);
    const Box map = box_take_left(foot, whole.x * scale);
    const Point cell = point_scale(step, scale);
    page_rectangle(page, (Box){map.x + column * cell.x, map.y + row * cell.y, cell.x, cell.y}, 0);
    page_fill(page, COLOR_BLACK);
    for (uint32_t i = 0; i <= tiles->columns; i++)
        add_line(page, (Point){map.x + i * cell.x, map.y},
                 (Point){map.x + i * cell.x, map.y + whole.y * scale});
    for (uint32_t i = 0; i <= tiles->rows; i++)
        add_line(page, (Point){map.x, map.y + i * cell.y},
                 (Point){map.x + map.width, map.y + i * cell.y});
    page_stroke(page, (Pen){.color = GUIDE, .width = 0.4, .sharp = true});
}

static void draw_foot(const Tiles *tiles, uint32_t column, uint32_t row, Layout *layout)
{
    Box foot = {EDGE + 3, tiles->sheet.y - FOOT + 2 * MILLIMETRE,
                tiles->sheet.x - 2 * EDGE - OVERLAP, FOOT - UNPRINTABLE - 2 * MILLIMETRE};
    draw_map(tiles, column, row, &foot, layout->page);
    box_take_left(&foot, 2 * MILLIMETRE);

    Type type = {.font = layout->look.font, .size = 9, .bold = true, .down = ALIGN_CENTRE};
    layout->subject.row = row + 1;
    layout->subject.column = column + 1;
    layout_write(layout, box_take_top(&foot, 0.55 * foot.height), WORD_TILE_LABEL, type);
    type = (Type){.font = type.font, .size = 7, .color = GUIDE, .down = ALIGN_CENTRE};
    if (tiles->columns * tiles->rows > 1)
        layout_write(layout, foot, WORD_TILE_INSTRUCTION, type);
}

void tiles_draw(const Tiles *tiles, uint32_t index, const Page *poster, Layout *layout)
{
    const uint32_t column = index % tiles->columns, row = index / tiles->columns;
    const Point step = step_of(tiles->sheet);
    const Point corner = {tiles->origin.x + column * step.x, tiles->origin.y + row * step.y};
    const Box window = window_on(tiles->sheet);
    page_reset(layout->page, tiles->sheet);
    page_add_excerpt(layout->page, poster, (Box){corner.x, corner.y, window.width, window.height},
                     transform_move(point_subtract((Point){window.x, window.y}, corner)));
    draw_marks(tiles, column, row, layout->page);
    draw_foot(tiles, column, row, layout);
}
