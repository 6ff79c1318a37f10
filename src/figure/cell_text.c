#include "figure/cell_text.h"

#include "figure/lanes.h"

static const double LARGEST = 28;
static const double USUAL_SHARE = 0.765; /* of the width of its room, a letter's size */
static const double MOST_SPREAD = 1.45;  /* the usual room, over the least */
static const double FLAT_SHARE = 0.95;   /* of the narrowest passage */

Type cell_text_type(const Look *look, double size)
{
    return (Type){.font = look->cell_font ? look->cell_font : look->font,
                  .size = size,
                  .color = look->text_color,
                  .across = ALIGN_CENTRE,
                  .down = ALIGN_CENTRE};
}

double cell_text_word(TextMeasurer *measurer, const char *text, Type type)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    double widest = 0;
    for (char **word = words; *word; word++)
        widest = fmax(widest, text_width(measurer, *word, type));
    return widest;
}

double cell_text_fit(TextMeasurer *measurer, const char *text, Type type, Point room)
{
    const double width = text_width(measurer, text, type);
    if (width <= room.x)
        return type.size;

    const double on_one_line = type.size * room.x / width;
    type.size *= fmin(1, room.x / (cell_text_word(measurer, text, type) + type.size / 4));
    type.paragraph = true;
    return fmax(on_one_line, text_measure(measurer, (Box){0, 0, room.x, room.y}, text, type).size);
}

/* From a point to the nearest wall of a cell, or of those that it opens into. */
static double clearance_near(const Geometry *geometry, uint32_t cell, Point point)
{
    Enclosure enclosure;
    enclosure_of(&enclosure, geometry, cell);
    double least = enclosure_clearance(&enclosure, point);
    Exit exits[MAX_EXITS];
    for (unsigned i = maze_exits(geometry->maze, cell, exits); i-- > 0;) {
        enclosure_of(&enclosure, geometry, grid_across(geometry->grid, exits[i].wall, cell));
        least = fmin(least, enclosure_clearance(&enclosure, point));
    }
    return least;
}

/* An uneven cell may be thin between two openings, and there a letter can reach into them. */
static Disc room_of(const Figure *figure, uint32_t cell)
{
    const Fit *fit = &figure->fit;
    Disc disc = figure_cell(figure, cell);
    if (fit->road > 0 || !figure->geometry.has_true_rim)
        return disc;
    const Disc room = clearance_room(&figure->geometry, cell);
    const double clear = clearance_near(&figure->geometry, cell, room.centre);
    disc.radius += fmax(fmin(clear, 0.5) - room.radius, 0) * fit->scale;
    if (!grid_is_on_rim(figure->geometry.grid, cell))
        disc.radius += (fit->rim - fit->wall) / 2;
    return disc;
}

/* None for a dead end that the outline has pressed flat, whose letter can only be a decoy. */
static const char *letter_in(const Figure *figure, uint32_t cell)
{
    const Geometry *geometry = &figure->geometry;
    const Maze *maze = geometry->maze;
    const char *label = labels_cell(maze->labels, cell);
    Exit exits[MAX_EXITS];
    if (!*label || !geometry->has_true_rim || cell == maze->start || cell == maze->goal ||
        maze_exits(maze, cell, exits) > 1)
        return label;
    const bool is_flat = !lanes_cross(geometry, exits->wall) ||
                         2 * room_of(figure, cell).radius < FLAT_SHARE * figure->fit.corridor;
    return is_flat ? "" : label;
}

static Type type_of(const Figure *figure)
{
    const Maze *maze = figure->geometry.maze;
    double least = INFINITY, sum = 0, count = 0;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (!*letter_in(figure, cell))
            continue;
        const double width = 2 * room_of(figure, cell).radius;
        least = fmin(least, width);
        sum += width;
        count++;
    }
    const double size =
        fmin(LARGEST, USUAL_SHARE * fmin(sum / fmax(count, 1), MOST_SPREAD * least));
    return cell_text_type(&figure->look, fmax(size, figure->look.least_label));
}

/* A letter's ink is far from filling a square, so its box may be wider than the disc holds. */
static Box box_of(const Figure *figure, uint32_t cell, Type *type)
{
    const Disc room = room_of(figure, cell);
    type->size = fmin(type->size, CELL_TEXT_SHARE * 2 * room.radius);
    const double side = fmax(1.8 * room.radius, type->size / 0.85);
    return box_around(room.centre, side, side);
}

double cell_text_smallest(const Figure *figure, TextMeasurer *measurer)
{
    const Maze *maze = figure->geometry.maze;
    const Type usual = type_of(figure);
    double least = usual.size;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        const char *label = letter_in(figure, cell);
        if (!*label)
            continue;
        Type type = usual;
        const Box box = box_of(figure, cell, &type);
        least = fmin(least, text_measure(measurer, box, label, type).size);
    }
    return least;
}

bool cell_text_is_printable(const Figure *figure, TextMeasurer *measurer)
{
    const double least = figure->look.smallest_text;
    return least <= 0 || cell_text_smallest(figure, measurer) >= least;
}

void cell_text_paint(Page *page, const Figure *figure)
{
    const Maze *maze = figure->geometry.maze;
    const Type usual = type_of(figure);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        const char *label = letter_in(figure, cell);
        if (!*label)
            continue;
        Type type = usual;
        const Box box = box_of(figure, cell, &type);
        page_text(page, box, label, type);
    }
}
