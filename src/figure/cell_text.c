#include "figure/cell_text.h"

#include "figure/clearance.h"

static const double LARGEST = 28;
static const double USUAL_SHARE = 0.765; /* of the width of its room, a letter's size */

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

/* An uneven cell may be thin between two openings, and there a letter can reach into them. */
static Disc room_of(const Figure *figure, uint32_t cell)
{
    const Fit *fit = &figure->fit;
    Disc disc = figure_cell(figure, cell);
    if (fit->road > 0 || !figure->geometry.has_true_rim)
        return disc;
    const Disc room = clearance_room(&figure->geometry, cell);
    Enclosure enclosure;
    enclosure_of(&enclosure, &figure->geometry, cell);
    const double clear = fmin(enclosure_clearance(&enclosure, room.centre), 1.5 * room.radius);
    disc.radius += fmax(clear - room.radius, 0) * fit->scale;
    if (!grid_is_on_rim(figure->geometry.grid, cell))
        disc.radius += (fit->rim - fit->wall) / 2;
    return disc;
}

static Type type_of(const Figure *figure)
{
    const Maze *maze = figure->geometry.maze;
    double size = LARGEST;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (*labels_cell(maze->labels, cell))
            size = fmin(size, USUAL_SHARE * 2 * room_of(figure, cell).radius);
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
        const char *label = labels_cell(maze->labels, cell);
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
        const char *label = labels_cell(maze->labels, cell);
        if (!*label)
            continue;
        Type type = usual;
        const Box box = box_of(figure, cell, &type);
        page_text(page, box, label, type);
    }
}
