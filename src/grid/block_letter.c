/* Printed codes depend on every number here. */
#include "grid/block_letter.h"

#include <stdlib.h>

#include "grid/block_alphabet.h"

enum { ACCENT_UNITS = 14, FINE = 16 /* steps to a unit */, MOST_POINTS = 160 };

/* A path as points along it, in FINE steps. */
typedef struct {
    Spot points[MOST_POINTS];
    bool lifts[MOST_POINTS]; /* the pen is lifted on the way to this one */
    unsigned count;
} Trace;

static Spot read_spot(const char **path)
{
    char *end;
    const int64_t x = strtol(*path, &end, 10), y = strtol(end, &end, 10);
    *path = end + (*end == ' ');
    return (Spot){x * FINE, y * FINE};
}

static void trace_path(Trace *trace, const char *path, int64_t left)
{
    enum { CURVE_POINTS = 4 };
    for (Spot pen = {0, 0}; path && *path;) {
        const char command = *path++;
        const Spot from = pen, control = read_spot(&path);
        const int64_t count = command == 'Q' ? CURVE_POINTS : 1;
        pen = command == 'Q' ? read_spot(&path) : control;
        for (int64_t i = 1; i <= count; i++) {
            const Spot at = spot_between(spot_between(from, control, i, count),
                                         spot_between(control, pen, i, count), i, count);
            trace->lifts[trace->count] = command == 'M';
            trace->points[trace->count++] = (Spot){at.x + left, at.y};
        }
    }
}

static void trace_letter(Trace *trace, const BlockLetter *letter)
{
    trace->count = 0;
    trace_path(trace, letter->body, 0);
    trace_path(trace, letter->accent, letter->units * FINE / 2);
}

static SpotBounds bounds_of(const Trace *trace)
{
    SpotBounds bounds = {{0, 0}, {0, (int64_t)ALPHABET_HEIGHT * FINE}};
    for (unsigned i = 0; i < trace->count; i++)
        spot_bounds_add(&bounds, trace->points[i]);
    return bounds;
}

BlockLetter block_letter(uint32_t character)
{
    BlockLetter letter = {.plain = 0};
    const Glyph glyph = block_glyph(character, &letter.plain);
    letter.body = glyph.body;
    Trace trace;
    trace_letter(&trace, &letter);
    letter.units = bounds_of(&trace).high.x / FINE;
    for (unsigned i = 0; i < trace.count; i++)
        letter.has_middle |= 2 * trace.points[i].x == letter.units * FINE &&
                             trace.points[i].y == (int64_t)ALPHABET_HEIGHT * FINE;
    letter.accent = glyph.accent;
    trace_letter(&trace, &letter);
    letter.above = -bounds_of(&trace).low.y / FINE;
    letter.below = bounds_of(&trace).high.y / FINE - ALPHABET_HEIGHT;
    return letter;
}

/* How far across the pen moves. An accent is wider than an I, and a stem in the middle needs an
 * even span. */
static int64_t span_of(const BlockLetter *letter, BlockSize size)
{
    const int64_t units = letter->units == 0 && letter->accent ? ACCENT_UNITS : letter->units;
    return letter->has_middle ? (units * size.breadth + 100) / 200 * 2
                              : (units * size.breadth + 50) / 100;
}

int64_t block_letter_width(const BlockLetter *letter, BlockSize size)
{
    return span_of(letter, size) + size.pen;
}

static int64_t scale(int64_t value, int64_t share, int64_t whole)
{
    const int64_t size = (2 * llabs(value) * share + whole) / (2 * whole);
    return value < 0 ? -size : size;
}

/* Accents and tails are squat, to leave the height to the bodies. */
static int64_t row_of(int64_t y, BlockSize size)
{
    const int64_t foot = (int64_t)ALPHABET_HEIGHT * FINE, span = size.height - size.pen;
    const int64_t within = integer_clamp(y, 0, foot);
    return scale(within, span, foot) + scale(y - within, size.pen + 1, 11 * FINE);
}

int64_t block_rows(int64_t units, BlockSize size)
{
    return -row_of(-units * FINE, size);
}

static int64_t column_of(int64_t x, const BlockLetter *letter, int64_t span)
{
    return integer_clamp(letter->units ? scale(x, span, letter->units * FINE)
                                       : span / 2 + scale(x, span, (int64_t)ACCENT_UNITS * FINE),
                         0, span);
}

bool block_letter_ink(Sketch *sketch, const BlockLetter *letter, BlockSize size, Spot at,
                      SpotBounds *bounds)
{
    const int64_t above = block_rows(letter->above, size), below = block_rows(letter->below, size);
    Sketch lines;
    if (!sketch_create(&lines, span_of(letter, size) + 1,
                       above + size.height - size.pen + below + 1))
        return false;
    Trace trace;
    trace_letter(&trace, letter);
    Spot from = {0, 0};
    for (unsigned i = 0; i < trace.count; i++) {
        const Spot to = {
            column_of(trace.points[i].x, letter, lines.width - 1),
            integer_clamp(above + row_of(trace.points[i].y, size), 0, lines.height - 1)};
        sketch_line(&lines, trace.lifts[i] ? to : from, to, SKETCH_INK);
        from = to;
    }
    const bool joined = sketch_join(&lines);
    *bounds = sketch_stamp(sketch, &lines, (Spot){at.x, at.y - above}, size.pen);
    sketch_clear(&lines);
    return joined;
}
