/* The yardstick for `make bench`: the shortest sensible Cairo program that prints mazes.
 * Depth-first square mazes, straight runs of wall merged, one stroke a page, no text.
 *
 * usage: baseline PAGES COLUMNS ROWS PAGE_WIDTH PAGE_HEIGHT FILE.pdf */
#include <cairo-pdf.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SEEN = 1, OPEN_RIGHT = 2, OPEN_DOWN = 4, MARGIN = 36 };

static int columns, rows;

static uint32_t next_random(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return state >> 33;
}

static void dig(uint8_t *cells, int *stack)
{
    memset(cells, 0, (size_t)columns * rows);
    int depth = 0;
    stack[depth++] = 0;
    cells[0] = SEEN;
    while (depth > 0) {
        const int cell = stack[depth - 1], x = cell % columns, y = cell / columns;
        const int around[] = {x > 0 ? cell - 1 : cell, x < columns - 1 ? cell + 1 : cell,
                              y > 0 ? cell - columns : cell, y < rows - 1 ? cell + columns : cell};
        int fresh[4], count = 0;
        for (int i = 0; i < 4; i++)
            if (!(cells[around[i]] & SEEN))
                fresh[count++] = around[i];
        if (count == 0) {
            depth--;
            continue;
        }
        const int next = stack[depth++] = fresh[next_random() % count];
        cells[next] |= SEEN;
        cells[next < cell ? next : cell] |= abs(next - cell) == 1 ? OPEN_RIGHT : OPEN_DOWN;
    }
}

/* The walls along one line of the grid, across the page or down it. */
static void add_runs(cairo_t *cairo, const uint8_t *cells, int line, int across, double size)
{
    const int length = across ? columns : rows;
    for (int i = 0, start = -1; i <= length; i++) {
        const int cell = across ? (line - 1) * columns + i : i * columns + line - 1;
        const int stands =
            i < length && (line == 0 || !(cells[cell] & (across ? OPEN_DOWN : OPEN_RIGHT)));
        if (stands && start < 0)
            start = i;
        if (!stands && start >= 0) {
            const double at = MARGIN + line * size;
            const double from = MARGIN + start * size, to = MARGIN + i * size;
            cairo_move_to(cairo, across ? from : at, across ? at : from);
            cairo_line_to(cairo, across ? to : at, across ? at : to);
            start = -1;
        }
    }
}

int main(int count, char **words)
{
    if (count != 7)
        return 2;
    columns = (int)strtol(words[2], NULL, 10);
    rows = (int)strtol(words[3], NULL, 10);
    const double width = strtod(words[4], NULL), height = strtod(words[5], NULL);
    const double size = fmin((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows);

    uint8_t *cells = malloc((size_t)columns * rows);
    int *stack = malloc(sizeof *stack * columns * rows);
    cairo_surface_t *surface = cairo_pdf_surface_create(words[6], width, height);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_line_width(cairo, size / 10);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    for (long page = strtol(words[1], NULL, 10); cells && stack && page > 0; page--) {
        dig(cells, stack);
        for (int line = 0; line <= rows; line++)
            add_runs(cairo, cells, line, 1, size);
        for (int line = 0; line <= columns; line++)
            add_runs(cairo, cells, line, 0, size);
        cairo_stroke(cairo);
        cairo_show_page(cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    free(cells);
    free(stack);
    return 0;
}
