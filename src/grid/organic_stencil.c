#include "grid/organic_stencil.h"

#include <stdlib.h>
#include <string.h>

#include "grid/sets.h"

enum {
    DRAWN_PIXELS = 80,  /* a mask with fewer on its longer side is meant to look blocky */
    AMPLE_PIXELS = 240, /* more add nothing to an outline */
    PIXELS_IN_UNIT = 5, /* at least, to tell a neck from a corridor */
};

static int64_t divide_up(int64_t value, int64_t divisor)
{
    return (value + divisor - 1) / divisor;
}

static bool is_block_inked(const Mask *mask, int64_t left, int64_t top, int64_t side)
{
    int64_t balance = 0;
    for (int64_t y = top; y < top + side && y < mask->height; y++)
        for (int64_t x = left; x < left + side && x < mask->width; x++)
            balance += mask->inside[y * mask->width + x] ? 1 : -1;
    return balance >= 0;
}

/* Each block of the mask, `shrink` pixels across, becomes one that is `grow` across. */
static void copy_mask(Stencil *stencil, const Mask *mask, int64_t shrink, int64_t grow)
{
    const int64_t rows = divide_up(mask->height, shrink), width = stencil->width;
    uint8_t *row = stencil->ink + (stencil->height - rows * grow) / 2 * width;
    for (int64_t y = 0; y < rows; y++, row += grow * width) {
        for (int64_t x = 0; x * shrink < mask->width; x++)
            if (is_block_inked(mask, x * shrink, y * shrink, shrink))
                memset(row + 1 + x * grow, 1, (size_t)grow);
        for (int64_t copy = 1; copy < grow; copy++)
            memcpy(row + copy * width, row, (size_t)width);
    }
}

bool stencil_cut(Stencil *stencil, const Mask *mask, Spot span)
{
    const int64_t longer = mask->width > mask->height ? mask->width : mask->height;
    const int64_t needed = span.x / SPOT_UNIT * PIXELS_IN_UNIT;
    const int64_t spare = integer_clamp(longer / AMPLE_PIXELS, 0, mask->width / needed);
    const int64_t shrink = spare ? spare : 1, block = divide_up(DRAWN_PIXELS, longer);
    const int64_t grain = divide_up(needed, mask->width * block), grow = block * grain;
    const int64_t width = divide_up(mask->width, shrink) * grow;

    /* A mask that is thinner than a cell gets room to be widened in. */
    const int64_t height = integer_clamp(divide_up(mask->height, shrink) * grow,
                                         width * SPOT_UNIT / span.x, INT32_MAX);
    *stencil = (Stencil){width + 2, height + 2, calloc((size_t)(width + 2), (size_t)(height + 2)),
                         span, (uint32_t)grain};
    if (stencil->ink)
        copy_mask(stencil, mask, shrink, grow);
    return stencil->ink;
}

/* A stretch of ink in one row, as places in the stencil. */
typedef struct {
    int64_t start, end;
} Run;

/* Counts them, and lists them unless `runs` is NULL. */
static uint32_t find_runs(const Stencil *stencil, Run *runs)
{
    const uint8_t *ink = stencil->ink, *last = ink + stencil->width * stencil->height;
    uint32_t count = 0;
    for (const uint8_t *start, *end = ink; (start = memchr(end, 1, (size_t)(last - end)));
         count++) {
        end = memchr(start, 0, (size_t)(last - start));
        if (runs)
            runs[count] = (Run){start - ink, end - ink};
    }
    return count;
}

/* Runs that touch, even at a corner, are one piece. */
static void join_runs(const Run *runs, uint32_t count, int64_t width, uint32_t *pieces)
{
    for (uint32_t run = 0, above = 0; run < count; run++) {
        while (runs[above].end + width < runs[run].start)
            above++;
        for (uint32_t other = above; runs[other].start + width <= runs[run].end; other++)
            sets_join(pieces, run, other);
    }
}

static uint32_t erase_lesser_pieces(Stencil *stencil, const Run *runs, uint32_t count,
                                    uint32_t *pieces, int64_t *sizes)
{
    uint32_t largest = 0;
    int64_t all = 0;
    for (uint32_t run = 0; run < count; run++) {
        const uint32_t piece = sets_find(pieces, run);
        sizes[piece] += runs[run].end - runs[run].start;
        all += runs[run].end - runs[run].start;
        largest = sizes[piece] > sizes[largest] ? piece : largest;
    }
    for (uint32_t run = 0; run < count; run++)
        if (sets_find(pieces, run) != largest)
            memset(stencil->ink + runs[run].start, 0, (size_t)(runs[run].end - runs[run].start));
    return all ? (uint32_t)((all - sizes[largest]) * 100 / all) : 0;
}

bool stencil_keep_largest_piece(Stencil *stencil, uint32_t *percent_lost)
{
    const uint32_t count = find_runs(stencil, NULL);
    Run *runs = calloc(count + 1, sizeof *runs);
    int64_t *sizes = calloc(count + 1, sizeof *sizes);
    uint32_t *pieces = sets_create(count + 1);
    const bool ready = runs && sizes && pieces;
    if (ready) {
        find_runs(stencil, runs);
        join_runs(runs, count, stencil->width, pieces);
        *percent_lost = erase_lesser_pieces(stencil, runs, count, pieces, sizes);
    }
    free(runs);
    free(sizes);
    free(pieces);
    return ready;
}

void stencil_stamp(Stencil *stencil, Spot centre, int64_t radius)
{
    const Spot span = stencil->span, last = {stencil->width - 2, stencil->height - 2};
    centre.x = integer_clamp(centre.x, radius, span.x - radius);
    centre.y = integer_clamp(centre.y, radius, span.y - radius);
    for (int64_t y = integer_clamp((centre.y - radius) * last.y / span.y, 0, last.y);
         y < last.y && y * span.y / last.y <= centre.y + radius; y++)
        for (int64_t x = integer_clamp((centre.x - radius) * last.x / span.x, 0, last.x);
             x < last.x && x * span.x / last.x <= centre.x + radius; x++) {
            const Spot pixel = {(2 * x + 1) * span.x / (2 * last.x),
                                (2 * y + 1) * span.y / (2 * last.y)};
            if (spot_is_within(pixel, centre, radius))
                stencil->ink[(y + 1) * stencil->width + x + 1] = 1;
        }
}
