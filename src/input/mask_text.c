/* Reads a text drawing twice: once to measure it, and once to paint it. */
#include "input/mask_text.h"

#include <glib.h>

#include "base/limits.h"

#define INSIDE_MARKS "#Xx*1@█▓▒■●◼⬛▀▄"
#define OUTSIDE_MARKS ".0_-·…░□○◻⬜"

enum { TAB_WIDTH = 8, UPPER_HALF_BLOCK = 0x2580, LOWER_HALF_BLOCK = 0x2584, ELLIPSIS = 0x2026 };

typedef struct {
    const char *rest;
    uint32_t next_column;
    uint32_t row, column; /* of `mark`, from 0 */
    gunichar mark;
} Scanner;

/* The rows, or the columns, that hold marks. */
typedef struct {
    uint32_t first, last;
    uint32_t step; /* more than 1 in a drawing that is spaced out, as in "0 1 1 0" */
} Span;

typedef struct {
    Span rows, columns;
    gunichar pen;        /* the one character of a drawing that uses none of the usual ones */
    bool has_usual_ink;  /* one of INSIDE_MARKS */
    bool has_half_block; /* so each line is two rows of the picture */
} Drawing;

static bool is_one_of(const char *marks, gunichar mark)
{
    return g_utf8_strchr(marks, -1, mark) != NULL;
}

/* Moves to the next visible character. False at the end. */
static bool scan(Scanner *scanner)
{
    while (*scanner->rest) {
        scanner->mark = g_utf8_get_char(scanner->rest);
        scanner->rest = g_utf8_next_char(scanner->rest);
        scanner->column = scanner->next_column;
        if (scanner->mark == '\n') {
            scanner->row++;
            scanner->next_column = 0;
        } else if (scanner->mark == '\t') {
            scanner->next_column += TAB_WIDTH - scanner->column % TAB_WIDTH;
        } else if (!g_unichar_iszerowidth(scanner->mark)) {
            /* Word processors turn three dots into one character. */
            scanner->next_column += scanner->mark == ELLIPSIS ? 3 : 1;
            if (!g_unichar_isspace(scanner->mark))
                return true;
        }
    }
    return false;
}

static void span_include(Span *span, uint32_t place)
{
    if (span->first > span->last)
        span->first = span->last = place;

    /* Euclid: the step is the greatest that divides every distance between marks. */
    uint32_t distance = MAX(place, span->first) - MIN(place, span->first);
    while (distance > 0) {
        const uint32_t remainder = span->step % distance;
        span->step = distance;
        distance = remainder;
    }
    span->first = MIN(span->first, place);
    span->last = MAX(span->last, place);
}

static uint32_t span_index(const Span *span, uint32_t place)
{
    return (place - span->first) / MAX(span->step, 1);
}

static bool refuse_mark(const Scanner *at, Error *error)
{
    char mark[8] = {0};
    g_unichar_to_utf8(at->mark, mark);
    return error_option(error, "mask",
                        "line %u, column %u: \"%s\" is not part of a drawing; "
                        "use # for inside and . for outside, or give a PNG, JPEG or SVG picture%s",
                        at->row + 1, at->column + 1, mark,
                        at->mark < 0x80 ? "" : "; if you typed another character, give --encoding");
}

static bool measure(const char *text, Drawing *drawing, Error *error)
{
    *drawing = (Drawing){.rows.first = UINT32_MAX, .columns.first = UINT32_MAX};
    Scanner first_unusual = {0};
    for (Scanner at = {.rest = text}; scan(&at);) {
        span_include(&drawing->rows, at.row);
        span_include(&drawing->columns, at.column);
        drawing->has_half_block |= at.mark == UPPER_HALF_BLOCK || at.mark == LOWER_HALF_BLOCK;
        if (is_one_of(INSIDE_MARKS, at.mark)) {
            drawing->has_usual_ink = true;
        } else if (at.mark != drawing->pen && !is_one_of(OUTSIDE_MARKS, at.mark)) {
            if (drawing->pen)
                return refuse_mark(&first_unusual, error);
            drawing->pen = at.mark;
            first_unusual = at;
        }
    }
    if (drawing->pen && drawing->has_usual_ink)
        return refuse_mark(&first_unusual, error);
    if (!drawing->pen && !drawing->has_usual_ink)
        return error_option(error, "mask", "the drawing is blank; mark its inside with #");
    return true;
}

static void paint(const char *text, const Drawing *drawing, uint8_t *inside, size_t width)
{
    for (Scanner at = {.rest = text}; scan(&at);) {
        if (is_one_of(OUTSIDE_MARKS, at.mark))
            continue;
        const size_t x = span_index(&drawing->columns, at.column);
        const size_t y = span_index(&drawing->rows, at.row);
        if (drawing->has_half_block) {
            inside[2 * y * width + x] = at.mark != LOWER_HALF_BLOCK;
            inside[(2 * y + 1) * width + x] = at.mark != UPPER_HALF_BLOCK;
        } else {
            inside[y * width + x] = 1;
        }
    }
}

Mask *mask_from_text(const char *text, Error *error)
{
    Drawing drawing;
    if (!measure(text, &drawing, error))
        return NULL;

    const uint32_t width = span_index(&drawing.columns, drawing.columns.last) + 1;
    const uint32_t lines = span_index(&drawing.rows, drawing.rows.last) + 1;
    const uint32_t height = drawing.has_half_block ? 2 * lines : lines;
    if ((uint64_t)width * height > LIMIT_MASK_PIXELS) {
        error_option(error, "mask",
                     "the drawing is %u by %u, over the limit of %d megapixels; draw it smaller",
                     width, height, LIMIT_MASK_PIXELS / 1000000);
        return NULL;
    }

    uint8_t *inside = g_try_malloc0_n(width, height);
    if (!inside) {
        error_no_memory(error);
        return NULL;
    }
    paint(text, &drawing, inside, width);
    Mask *mask = mask_create(inside, width, height, error);
    g_free(inside);
    if (mask)
        mask->is_typed = true;
    return mask;
}
