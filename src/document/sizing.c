/* FROZEN. A seed must give the same maze for ever, and a maze that fills a frame depends on that
 * frame. So mazes are chosen for the pages of release 1.0, which this file works out with the same
 * figures and in the same order of operations. The real pages are then free to change, and scale
 * each maze into whatever room they have. For that reason nothing here is shared with them. */
#include "document/sizing.h"

#include <string.h>

#include "base/limits.h"
#include "maze/size.h"

typedef struct {
    const SizingFacts *facts;
    Point room;
    double smallest_text;
} Space;

static double type_size(const Space *space, double size)
{
    return fmax(size * space->facts->text_scale, space->smallest_text);
}

static Point divide(Point room, unsigned columns, unsigned rows)
{
    const double gutter = fmin(room.x, room.y) * 0.045;
    return (Point){(room.x + gutter) / columns - gutter, (room.y + gutter) / rows - gutter};
}

/* One maze's share of the room, in the arrangement that makes it largest. */
static Point share(const Space *space, Point extent, double caption)
{
    const unsigned count = space->facts->per_page;
    Point best = divide(space->room, 1, count);
    double largest = -INFINITY;
    for (unsigned columns = 1; columns <= count; columns++) {
        const Point box = divide(space->room, columns, count / columns);
        const double scale = fmin(box.x / extent.x, (box.y - caption) / extent.y);
        if (count % columns == 0 && scale > largest) {
            largest = scale;
            best = box;
        }
    }
    return best;
}

static double take_words(Space *space, const char *text, double line, double legible)
{
    double lines = ceil((double)g_utf8_strlen(text, -1) * legible * 0.58 / space->room.x);
    for (const char *c = text; (c = strchr(c, '\n')); c++)
        lines++;
    const double height = fmin(*text ? fmax(line, lines * legible * 1.4) : 0, space->room.y / 4);
    space->room.y -= height;
    return height;
}

static Point sheet_frame(Space space, Point extent)
{
    const SizingFacts *facts = space.facts;
    const double side = fmin(space.room.x, space.room.y) / 500;
    const double zoom = side > 1.2 ? sqrt(side / 1.2) : pow(fmin(side, 1), 0.6);
    const double unit = zoom * facts->text_scale, legible = fmax(8 * unit, space.smallest_text);

    space.room.y -= facts->has_name_line ? 26 * unit : 0;
    space.room.y -= facts->has_name_line ? 10 * unit : 0;
    double words = take_words(&space, facts->title, 31 * unit, legible * 1.4);
    words += take_words(&space, facts->has_instruction ? "an instruction" : "", 17 * unit, legible);
    space.room.y -= facts->has_name_line || words > 0 ? 10 * unit : 0;
    if (take_words(&space, facts->footer, 13 * unit, fmax(7 * unit, space.smallest_text)) > 0)
        space.room.y -= 6 * unit;

    const double size = zoom * (facts->per_page < 4 ? 11 : facts->per_page < 9 ? 10 : 9);
    const double caption = facts->has_captions ? 2.1 * type_size(&space, size) : 0;
    return point_subtract(share(&space, extent, caption), (Point){0, caption});
}

static Point book_frame(Space space)
{
    const SizingFacts *facts = space.facts;
    const unsigned foot_lines = (*facts->footer != '\0') + facts->has_page_line;
    space.room.y -= foot_lines * (1.5 * type_size(&space, 10));
    space.room.y -= foot_lines ? 8 : 0;

    const double line = 1.5 * type_size(&space, 8);
    Point frame = share(&space, (Point){1, 1}, 3 * line);
    const bool is_wide = frame.x >= 200 * facts->text_scale;
    const double label = facts->per_page == 1 ? 18 : is_wide ? 12 : 9;
    if (facts->has_head)
        frame.y = frame.y - 1.5 * type_size(&space, label) - 4 - 4;
    if (facts->has_tail)
        frame.y = frame.y - (is_wide ? 1 : 3) * line - 4;
    return frame;
}

Point sizing_extent(const MazeSettings *mazes)
{
    GridSpec grid = mazes_wish(mazes, 0).recipe.grid;
    if (grid.size.columns == 0)
        grid.size = size_named(grid.tiling, grid.mask, SIZE_MEDIUM);

    /* The frame must not hang on --first, through whose turn it is. */
    Error reported_later;
    const bool mixed = (mazes->shapes.count > 1 && !grid.size.rows) || mazes->masks->list_length;
    if (mazes->fills || mixed || !grid_spec_check(&grid, &reported_later))
        return (Point){1, 1};
    return grid_spec_extent(&grid);
}

Sizing sizing_create(const ChapterSettings *chapter, Point area, double thinnest_line,
                     double smallest_text)
{
    const Space space = {&chapter->sizing, area, smallest_text};
    const Point frame = chapter->sizing.is_book
                            ? book_frame(space)
                            : sheet_frame(space, sizing_extent(&chapter->mazes));
    return (Sizing){&chapter->sizing, frame, fmax(thinnest_line, 0.25)};
}

/* What the markers leave of the frame. */
static Point room_for_walls(const Sizing *sizing, const Recipe *recipe)
{
    const SizingFacts *facts = sizing->facts;
    const double side = fmin(sizing->frame.x, sizing->frame.y);
    const double arrow = fmin(fmin(8 + side * 0.033, fmax(48, side * 0.025)), side * 0.1);
    const double marker = arrow * (facts->has_hamster  ? 2
                                   : facts->has_arrows ? fmin(facts->text_scale, 1.6)
                                                       : 0);

    Point inset = {0, marker};
    if (recipe->grid.mask || recipe->doors == DOORS_RANDOM || recipe->doors == DOORS_FARTHEST)
        inset.x = marker;
    else if (recipe->grid.tiling == &tiling_hexagon && recipe->grid.size.rows == 0)
        inset = (Point){marker * 0.7, marker * 0.2};
    return point_along(sizing->frame, inset, -2);
}

uint32_t sizing_aspect(const Sizing *sizing, const Recipe *recipe)
{
    Recipe filled = *recipe;
    filled.grid.size.rows = 1;
    const Point room = room_for_walls(sizing, &filled);
    return (uint32_t)CLAMP(round(1000 * room.y / fmax(room.x, 1)), 1, 1e6);
}

double sizing_corridor(const Sizing *sizing, const Recipe *recipe, double *wall)
{
    const SizingFacts *facts = sizing->facts;
    const Point room = room_for_walls(sizing, recipe);
    const double inset = recipe->weave ? 0.15 : 0;
    const Point outer = point_add(grid_spec_extent(&recipe->grid), (Point){2 * inset, 2 * inset});
    const double opening = recipe->grid.tiling->corridor - 2 * inset;

    const double widest = fmax(0, fmin(room.x / outer.x, room.y / outer.y));
    const double pitch = widest * (recipe->weave ? opening * opening : opening);
    const double suited = fmin(0.38 * sqrt(pitch), 0.15 * pitch) * facts->wall_weight;
    *wall = fmax(facts->wall > 0 ? facts->wall : round(fmin(suited, 0.25 * pitch) * 20) / 20,
                 sizing->thinnest_line);

    const bool outlined = recipe->grid.mask && !recipe->weave && facts->wall == 0;
    const double rim = outlined ? fmax(*wall, fmin(2 * *wall, widest * opening / 4)) : *wall;
    return opening * fmax(0, fmin((room.x - rim) / outer.x, (room.y - rim) / outer.y)) - rim;
}

GridSize sizing_largest(const Wish *wish, bool (*fits)(const void *context, const Recipe *recipe),
                        const void *context)
{
    Recipe recipe = wish->recipe;
    GridSize largest = {0, 0};
    for (uint32_t step = 1 << 11; step > 0; step /= 2) {
        recipe.grid = wish_grid(wish, largest.columns + step);
        if (grid_spec_cells(&recipe.grid) <= LIMIT_CELLS && fits(context, &recipe))
            largest = recipe.grid.size;
    }
    Error too_small;
    recipe.grid.size = largest;
    return largest.columns && grid_spec_check(&recipe.grid, &too_small) ? largest : (GridSize){0};
}
