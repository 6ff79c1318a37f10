#include "terminal/canvas.h"

#include <stdlib.h>
#include <uchar.h>

Canvas *canvas_create(int columns, int rows)
{
    Canvas *canvas = g_new(Canvas, 1);
    *canvas = (Canvas){columns, rows, g_new0(Tile, (size_t)columns * rows)};
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas)
        g_free(canvas->tiles);
    g_free(canvas);
}

Tile *canvas_tile(const Canvas *canvas, Place place)
{
    if (place.column < 0 || place.column >= canvas->columns || place.row < 0 ||
        place.row >= canvas->rows)
        return NULL;
    return &canvas->tiles[place.row * canvas->columns + place.column];
}

/* The nudge keeps rounding errors from scattering points that lie halfway between two dots. */
static double nearest_dot(double position)
{
    return floor(position + 0.51);
}

Place canvas_place(Point point)
{
    return (Place){floor(nearest_dot(point.x) / DOTS_ACROSS),
                   floor(nearest_dot(point.y) / DOTS_DOWN)};
}

static unsigned dot_bit(Point point)
{
    const int x = (int)nearest_dot(point.x) % DOTS_ACROSS;
    const int y = (int)nearest_dot(point.y) % DOTS_DOWN;
    return 1U << (y * DOTS_ACROSS + x);
}

static void draw_dot(Canvas *canvas, Point point, Ink ink)
{
    Tile *tile = canvas_tile(canvas, canvas_place(point));
    if (tile) {
        tile->dots |= dot_bit(point);
        tile->ink = ink;
    }
}

void canvas_erase_dot(Canvas *canvas, Point point)
{
    Tile *tile = canvas_tile(canvas, canvas_place(point));
    if (tile) {
        tile->dots &= ~dot_bit(point);
        tile->stroke = tile->stroke ? ':' : 0;
    }
}

/* One dot for each whole step along the longer axis gives a line with no gaps and no lumps. */
void canvas_draw_dots(Canvas *canvas, Point from, Point to, Ink ink)
{
    const bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    const double start = is_steep ? from.y : from.x, end = is_steep ? to.y : to.x;
    const int last = nearest_dot(fmax(start, end));
    for (int step = nearest_dot(fmin(start, end)); step <= last; step++) {
        const double share = start == end ? 0 : (step - start) / (end - start);
        draw_dot(canvas, point_between(from, to, share), ink);
    }
}

static char stroke_for(Point heading, Point point)
{
    if (fabs(heading.y) > 3.5 * fabs(heading.x))
        return '|';
    if (fabs(heading.y) > 0.9 * fabs(heading.x))
        return heading.x * heading.y > 0 ? '\\' : '/';
    return "'--_"[(int)nearest_dot(point.y) & (DOTS_DOWN - 1)];
}

/* One stroke where the line crosses the middle of each row, or of each column if it is flatter
 * than a character's diagonal. Upright strokes win a shared character, as they close a side. */
void canvas_draw_strokes(Canvas *canvas, Point from, Point to, Ink ink)
{
    const Point heading = point_subtract(to, from);
    const bool is_steep = fabs(heading.y) > 1.9 * fabs(heading.x);
    const double start = is_steep ? from.y : from.x, end = is_steep ? to.y : to.x;
    const int pitch = is_steep ? DOTS_DOWN : DOTS_ACROSS;
    const double middle = (pitch - 1) / 2.0;
    for (int step = ceil((fmin(start, end) - middle) / pitch);
         step * pitch + middle < fmax(start, end); step++) {
        const Point point =
            point_between(from, to, (step * pitch + middle - start) / (end - start));
        Tile *tile = canvas_tile(canvas, canvas_place(point));
        if (tile && (is_steep || !tile->stroke)) {
            tile->stroke = stroke_for(heading, point);
            tile->ink = ink;
        }
    }
}

void canvas_draw_arms(Canvas *canvas, Place from, Place to, Ink ink)
{
    const bool is_upright = from.column == to.column;
    const int length = abs(to.column - from.column) + abs(to.row - from.row);
    Place place = {MIN(from.column, to.column), MIN(from.row, to.row)};
    for (int step = 0; step <= length; step++) {
        Tile *tile = canvas_tile(canvas, place);
        if (tile) {
            tile->arms |= step > 0 ? (is_upright ? ARM_UP : ARM_LEFT) : 0;
            tile->arms |= step < length ? (is_upright ? ARM_DOWN : ARM_RIGHT) : 0;
            tile->ink = ink;
        }
        *(is_upright ? &place.row : &place.column) += 1;
    }
}

static gunichar dots_in_braille(unsigned dots)
{
    enum { BLANK_PATTERN = 0x2800 };
    static const uint8_t braille_bits[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    gunichar character = BLANK_PATTERN;
    for (unsigned dot = 0; dot < G_N_ELEMENTS(braille_bits); dot++)
        character |= dots >> dot & 1 ? braille_bits[dot] : 0;
    return character;
}

static gunichar symbol_in_ascii(gunichar symbol)
{
    static const char32_t symbols[] = U"•◆★═║↑→↓←";
    static const char stand_ins[] = "o*G=H^>v<";
    for (size_t i = 0; symbols[i]; i++)
        if (symbols[i] == symbol)
            return stand_ins[i];
    return g_ascii_isprint(MIN(symbol, 0x7f)) ? symbol : '?';
}

int tile_weight(const Tile *tile)
{
    return tile->stroke || tile->arms ? DOTS_DOWN : __builtin_popcount(tile->dots);
}

gunichar tile_character(const Tile *tile, bool ascii)
{
    static const char32_t joints[] = U" ╵╶└╷│┌├╴┘─┴┐┤┬┼";
    static const char ascii_joints[] = " ++++|++++-+++++";
    if (tile->symbol)
        return ascii ? symbol_in_ascii(tile->symbol) : tile->symbol;
    if (tile->stroke)
        return tile->stroke;
    if (tile->dots)
        return dots_in_braille(tile->dots);
    return ascii ? (gunichar)ascii_joints[tile->arms] : joints[tile->arms];
}
