#include "figure/cell_text.h"

static const double LARGEST = 28;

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

/* A letter's ink is far from filling a square, so its box may be wider than the disc holds. */
static Box room_of(const Figure *figure, uint32_t cell)
{
    const Disc disc = figure_cell(figure, cell);
    return box_around(disc.centre, 1.8 * disc.radius, 1.8 * disc.radius);
}

static Type type_of(const Figure *figure)
{
    const Maze *maze = figure->geometry.maze;
    Type type = cell_text_type(&figure->look, LARGEST);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (*labels_cell(maze->labels, cell))
            type.size = fmin(type.size, 0.85 * room_of(figure, cell).height);
    return type;
}

bool cell_text_is_printable(const Figure *figure, TextMeasurer *measurer)
{
    const Maze *maze = figure->geometry.maze;
    const double least = figure->look.smallest_text;
    const Type type = type_of(figure);
    for (uint32_t cell = 0; least > 0 && cell < maze->grid->cell_count; cell++) {
        const char *label = labels_cell(maze->labels, cell);
        if (*label && text_measure(measurer, room_of(figure, cell), label, type).size < least)
            return false;
    }
    return true;
}

void cell_text_paint(Page *page, const Figure *figure)
{
    const Maze *maze = figure->geometry.maze;
    const Type type = type_of(figure);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (*labels_cell(maze->labels, cell))
            page_text(page, room_of(figure, cell), labels_cell(maze->labels, cell), type);
}
