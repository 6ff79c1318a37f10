/* Printed codes depend on every number here. */
#include "grid/block_letter.h"

#include <stdlib.h>
#include <string.h>

#include "grid/alphabet.h"

enum { USUAL_UNITS = 18, WIDE_UNITS = 25, FINE = 16 /* steps to a unit */, MOST_POINTS = 160 };

/* Where the alphabet's own would close up or lose its shape. They keep their widths. */
static const struct {
    char letter;
    const char *path;
} redrawn[] = {
    {'A', "M0 24 L0 6 L6 0 L12 0 L18 6 L18 24 M0 14 L18 14"},
    {'I', "M0 0 L0 24"},
    {'M', "M0 24 L0 0 L2 0 L15 14 L28 0 L30 0 L30 24"},
    {'N', "M0 24 L0 0 M0 2 L25 22 M25 24 L25 0"},
    {'T', "M0 0 L20 0 M10 0 L10 24"},
    {'V', "M0 0 L0 10 L12 24 L24 10 L24 0"},
    {'W', "M0 0 L0 24 L2 24 L15 10 L28 24 L30 24 L30 0"},
    {'X', "M0 0 L0 3 L24 21 L24 24 M24 0 L24 3 L0 21 L0 24"},
    {'Y', "M0 0 L0 7 L10 13 L20 7 L20 0 M10 13 L10 24"},
    {'K', "M0 0 L0 24 M22 0 L22 2 L5 12 L0 12 M5 12 L22 22 L22 24"},
};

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
    const Glyph glyph = alphabet_glyph(character);
    BlockLetter letter = {.body = glyph.body};
    for (size_t i = 0; glyph.body && i < sizeof redrawn / sizeof *redrawn; i++)
        if (glyph.body == alphabet_glyph((uint32_t)redrawn[i].letter).body)
            letter.body = redrawn[i].path;

    Trace trace;
    trace_letter(&trace, &letter);
    letter.units = bounds_of(&trace).high.x / FINE;
    letter.is_wide = letter.body != glyph.body || letter.units >= WIDE_UNITS;
    letter.accent = glyph.accent;
    trace_letter(&trace, &letter);
    letter.above = -bounds_of(&trace).low.y / FINE;
    letter.below = bounds_of(&trace).high.y / FINE - ALPHABET_HEIGHT;
    return letter;
}

/* How far across the pen moves in the body. */
static int64_t span_of(const BlockLetter *letter, int64_t pen)
{
    const int64_t units =
        letter->is_wide || letter->units < USUAL_UNITS ? letter->units : USUAL_UNITS;
    return (units * pen + 4) / 10;
}

/* The same in the whole letter. An accent may be wider than an I. */
static int64_t full_span(const BlockLetter *letter, int64_t pen)
{
    const int64_t span = span_of(letter, pen), least = letter->accent ? pen / 2 * 2 + 2 : 0;
    return span < least && letter->units == 0 ? least : span;
}

int64_t block_letter_width(const BlockLetter *letter, int64_t pen)
{
    return full_span(letter, pen) + pen;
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
    return scale(within, span, foot) + scale(y - within, size.pen + 1, 9 * FINE);
}

int64_t block_rows(int64_t units, BlockSize size)
{
    return -row_of(-units * FINE, size);
}

static int64_t column_of(int64_t x, const BlockLetter *letter, int64_t pen)
{
    const int64_t span = full_span(letter, pen);
    return integer_clamp(letter->units ? scale(x, span, letter->units * FINE)
                                       : span / 2 + scale(x, span, 14 * FINE),
                         0, span);
}

bool block_letter_ink(Sketch *sketch, const BlockLetter *letter, BlockSize size, Spot at,
                      SpotBounds *bounds)
{
    const int64_t above = block_rows(letter->above, size), below = block_rows(letter->below, size);
    Sketch lines;
    if (!sketch_create(&lines, full_span(letter, size.pen) + 1,
                       above + size.height - size.pen + below + 1))
        return false;
    Trace trace;
    trace_letter(&trace, letter);
    Spot from = {0, 0};
    for (unsigned i = 0; i < trace.count; i++) {
        const Spot to = {
            column_of(trace.points[i].x, letter, size.pen),
            integer_clamp(above + row_of(trace.points[i].y, size), 0, lines.height - 1)};
        sketch_line(&lines, trace.lifts[i] ? to : from, to, SKETCH_INK);
        from = to;
    }
    const bool joined = sketch_join(&lines);
    *bounds = sketch_stamp(sketch, &lines, (Spot){at.x, at.y - above}, size.pen);
    sketch_clear(&lines);
    return joined;
}
