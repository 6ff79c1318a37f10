/* The route begins as the shortest way through the sketch, and grows by *bumps*: where two free
 * cells lie beside one of its steps, it goes round by them.
 *
 *     . .        +-+
 *    -+-+-  ->  -+ +-
 *
 * A bump on a bump on a bump is a finger, out and back. Fingers go first to the far ends of the
 * strokes, since stray bumps could block the way there. Then bumps fill the rest, and are passed
 * to and fro until the route is as crooked as the maze round it. */
#include "maze/coloring.h"

#include <stdlib.h>
#include <string.h>

#include "base/stop.h"

enum {
    STIRS = 4,
    MOST_TRIES = 12,
    PORE_EVERY = 10, /* cells of the route, deep in the ink */
};

/* Of the ink at a cell. A deep one has two more cells of ink on every side. */
enum { BREADTH_THIN, BREADTH_NEAR_DEEP, BREADTH_DEEP };

typedef struct {
    const Sketch *sketch;
    uint32_t count;
    uint32_t steps[4]; /* to add to a cell, by Side; those that go back wrap round */
    uint32_t *next;
    uint32_t *ink, ink_count; /* the inked cells, which never touch the rim */
    uint32_t *queue, *came, *depth, *chain;
    uint8_t *breadths; /* per cell */
} Coloring;

static bool is_ink(const Coloring *coloring, uint32_t cell)
{
    return coloring->sketch->marks[cell] == SKETCH_INK ||
           coloring->sketch->marks[cell] == SKETCH_STALK;
}

static bool is_free(const Coloring *coloring, uint32_t cell)
{
    return is_ink(coloring, cell) && coloring->next[cell] == GRID_NONE;
}

static bool are_linked(const Coloring *coloring, uint32_t a, uint32_t b)
{
    return coloring->next[a] == b || coloring->next[b] == a;
}

static bool is_deep(const Coloring *coloring, uint32_t cell)
{
    for (Side side = SIDE_TOP; side <= SIDE_LEFT; side++) {
        const uint32_t ahead = cell + 2 * coloring->steps[side];
        if (!is_ink(coloring, ahead) ||
            !is_ink(coloring, ahead + 2 * coloring->steps[(side + 1) % 4]))
            return false;
    }
    return true;
}

static void measure_breadths(Coloring *coloring)
{
    enum { NEAR = 3 };
    const int64_t width = coloring->sketch->width;
    for (uint32_t i = 0; i < coloring->ink_count; i++) {
        const uint32_t cell = coloring->ink[i];
        if (!is_deep(coloring, cell))
            continue;
        for (int64_t y = -NEAR; y <= NEAR; y++)
            for (int64_t x = -NEAR; x <= NEAR; x++)
                coloring->breadths[cell + y * width + x] |= BREADTH_NEAR_DEEP;
        coloring->breadths[cell] |= BREADTH_DEEP;
    }
}

/* Searches back from the goal, so that each cell learns the one after it. */
static void lay_shortest(Coloring *coloring, Random *random)
{
    const Sketch *sketch = coloring->sketch;
    const uint32_t width = (uint32_t)sketch->width;
    uint32_t *came = coloring->came, queued = 0;
    memset(came, 0xff, coloring->count * sizeof *came);
    came[sketch->goal] = coloring->queue[queued++] = sketch->goal;
    for (uint32_t done = 0; done < queued; done++)
        for (uint32_t first = random_below(random, 4), turn = first; turn < first + 4; turn++) {
            const Side side = turn % 4;
            const uint32_t cell = coloring->queue[done], next = cell + coloring->steps[side];
            const bool wraps = side % 2 && next / width != cell / width;
            if (next < coloring->count && !wraps && sketch->marks[next] && came[next] == GRID_NONE)
                came[coloring->queue[queued++] = next] = cell;
        }
    memset(coloring->next, 0xff, coloring->count * sizeof *came);
    for (uint32_t cell = sketch->start; coloring->next[cell] == GRID_NONE; cell = came[cell])
        coloring->next[cell] = came[cell];
}

/* Two cells side by side, and the step by which a bump would reach them. */
typedef struct {
    uint32_t a, b, step;
} Pair;

/* That side of the square of four cells which has `corner` at its top left. */
static Pair side_of_square(const Coloring *coloring, uint32_t corner, Side side)
{
    const uint32_t step = coloring->steps[side];
    const uint32_t a = corner + (side == SIDE_RIGHT || side == SIDE_BOTTOM ? step : 0);
    return (Pair){a, a + coloring->steps[side % 2 ? SIDE_BOTTOM : SIDE_RIGHT], step};
}

static bool are_free(const Coloring *coloring, Pair pair)
{
    return is_free(coloring, pair.a) && is_free(coloring, pair.b);
}

static bool has_base(const Coloring *coloring, Pair pair)
{
    return are_linked(coloring, pair.a - pair.step, pair.b - pair.step);
}

static void bump(Coloring *coloring, Pair pair)
{
    if (coloring->next[pair.a - pair.step] != pair.b - pair.step)
        pair = (Pair){pair.b, pair.a, pair.step};
    coloring->next[pair.a - pair.step] = pair.a;
    coloring->next[pair.a] = pair.b;
    coloring->next[pair.b] = pair.b - pair.step;
}

/* Slides a square of four cells out from the route, wherever it can go. `came` gets the Side that
 * led the way to each square. Returns how many are queued, nearest first. */
static uint32_t explore(Coloring *coloring)
{
    uint32_t queued = 0;
    memset(coloring->depth, 0, coloring->count * sizeof *coloring->depth);
    for (uint32_t done = 0; done < coloring->ink_count + queued; done++) {
        const bool is_first = done < coloring->ink_count;
        const uint32_t from =
            is_first ? coloring->ink[done] : coloring->queue[done - coloring->ink_count];
        for (Side side = SIDE_TOP; side <= SIDE_LEFT; side++) {
            const uint32_t square = is_first ? from : from + coloring->steps[side];
            const Pair front = side_of_square(coloring, square, side);
            if (coloring->depth[square] || !are_free(coloring, front) ||
                (is_first && !has_base(coloring, front)))
                continue;
            coloring->depth[square] = is_first ? 1 : coloring->depth[from] + 1;
            coloring->came[square] = side;
            coloring->queue[queued++] = square;
        }
    }
    return queued;
}

/* Unless an earlier finger is in the way. */
static bool grow_finger(Coloring *coloring, uint32_t square)
{
    uint32_t *chain = coloring->chain;
    const uint32_t length = coloring->depth[square];
    for (uint32_t i = length; i-- > 0; square -= coloring->steps[coloring->came[square]]) {
        chain[i] = square;
        if (!are_free(coloring, side_of_square(coloring, square, coloring->came[square])))
            return false;
    }
    for (uint32_t i = 0; i < length; i++) {
        const Pair front = side_of_square(coloring, chain[i], coloring->came[chain[i]]);
        if (!are_free(coloring, front) || !has_base(coloring, front))
            return i > 0;
        bump(coloring, front);
    }
    return true;
}

/* The longest first, and then a fresh look, as they change what the rest can reach. Broad ink gets
 * none, as it would come out in stripes. */
static bool grow_fingers(Coloring *coloring)
{
    for (uint32_t longest = 1; longest > 0 && !stop_wanted_after(coloring->count);) {
        longest = 0;
        for (uint32_t left = explore(coloring); left > 0; left--) {
            const uint32_t square = coloring->queue[left - 1], depth = coloring->depth[square];
            if (depth > 1 && 2 * depth > longest && coloring->breadths[square] == BREADTH_THIN &&
                grow_finger(coloring, square) && longest == 0)
                longest = depth;
        }
    }
    return !stop_has_come();
}

/* The bump that begins after this cell, if there is one and it is all in ink. */
static bool find_bump(const Coloring *coloring, uint32_t cell, Pair *pair)
{
    const uint32_t a = coloring->next[cell], b = coloring->next[a];
    *pair = (Pair){a, b, a - cell};
    return is_ink(coloring, a) && is_ink(coloring, b) && coloring->next[b] == b - pair->step;
}

static void flatten(Coloring *coloring, Pair pair)
{
    coloring->next[pair.a - pair.step] = pair.b - pair.step;
    coloring->next[pair.a] = coloring->next[pair.b] = GRID_NONE;
}

/* A bump goes over to the stretch of route that it touches, or a corner to the free cell that it
 * bends round. */
static void jostle(Coloring *coloring, uint32_t cell)
{
    Pair pair;
    if (find_bump(coloring, cell, &pair)) {
        const Pair turned = {pair.a, pair.b, -pair.step};
        if (has_base(coloring, turned)) {
            flatten(coloring, pair);
            bump(coloring, turned);
            return;
        }
    }
    const uint32_t across = cell + pair.b - pair.a;
    if (is_ink(coloring, pair.a) && across != pair.a && is_free(coloring, across)) {
        coloring->next[cell] = across;
        coloring->next[across] = pair.b;
        coloring->next[pair.a] = GRID_NONE;
    }
}

static bool fill(Coloring *coloring, uint32_t cell, Random *random)
{
    const uint32_t turn = random_below(random, 8);
    for (uint32_t i = turn; i < turn + 8; i++) {
        const Pair pair = {cell, cell + coloring->steps[(i + 1 + i / 4 * 2) % 4],
                           coloring->steps[i % 4]};
        if (is_free(coloring, pair.b) && has_base(coloring, pair)) {
            bump(coloring, pair);
            return true;
        }
    }
    return false;
}

/* Until several rounds have found nothing to fill. */
static bool stir(Coloring *coloring, Random *random)
{
    for (unsigned idle = 0; idle < STIRS && !stop_wanted_after(coloring->ink_count); idle++)
        for (uint32_t i = 0; i < coloring->ink_count; i++) {
            const uint32_t cell = coloring->ink[i];
            if (coloring->next[cell] != GRID_NONE && random_coin(random))
                jostle(coloring, cell);
            else if (coloring->next[cell] == GRID_NONE && fill(coloring, cell, random))
                idle = 0;
        }
    return !stop_has_come();
}

/* Whether a cell is deep in the ink, with the route on every side. */
static bool is_buried(const Coloring *coloring, uint32_t cell)
{
    bool buried = coloring->breadths[cell] & BREADTH_DEEP;
    for (Side side = SIDE_TOP; buried && side <= SIDE_LEFT; side++)
        buried = coloring->next[cell + coloring->steps[side]] != GRID_NONE;
    return buried;
}

/* In a broad shape the route would have nothing to fork into, so it gives up some bumps. */
static void open_pores(Coloring *coloring)
{
    uint32_t since = 0;
    for (uint32_t cell = coloring->sketch->start; cell != coloring->sketch->goal;
         cell = coloring->next[cell]) {
        Pair pair;
        if (++since >= PORE_EVERY && find_bump(coloring, cell, &pair) &&
            is_buried(coloring, pair.a) && is_buried(coloring, pair.b)) {
            flatten(coloring, pair);
            since = 0;
        }
    }
}

/* Free cells of thin ink that lie among others. A stray one or two do no harm. */
static uint32_t count_bare(const Coloring *coloring)
{
    uint32_t bare = 0;
    for (const uint32_t *cell = coloring->ink; cell < coloring->ink + coloring->ink_count; cell++) {
        unsigned beside = 0;
        for (Side side = SIDE_TOP; is_free(coloring, *cell) && side <= SIDE_LEFT; side++)
            beside += is_free(coloring, *cell + coloring->steps[side]);
        bare += beside >= 2 && coloring->breadths[*cell] == BREADTH_THIN;
    }
    return bare;
}

/* Now and then the route shuts itself out of a stroke, and must begin again. */
static bool keep_best(Coloring *coloring, Random *random, uint32_t *best)
{
    uint32_t least = UINT32_MAX;
    for (unsigned tries = 0; tries < MOST_TRIES && least > 1 + tries / 4; tries++) {
        random_shuffle(random, coloring->ink, coloring->ink_count);
        lay_shortest(coloring, random);
        if (!grow_fingers(coloring) || !stir(coloring, random))
            return false;
        const uint32_t bare = count_bare(coloring);
        if (bare < least) {
            least = bare;
            open_pores(coloring);
            memcpy(best, coloring->next, coloring->count * sizeof *best);
        }
    }
    return true;
}

uint32_t *coloring_find(const Sketch *sketch, Random *random)
{
    enum { ARRAYS = 8 };
    const uint32_t width = (uint32_t)sketch->width, count = width * (uint32_t)sketch->height;
    uint32_t *best = calloc(count, ARRAYS * sizeof *best);
    if (!best)
        return NULL;
    Coloring coloring = {sketch, count, {-width, 1, width, UINT32_MAX}, .next = best + count};
    coloring.ink = coloring.next + count;
    coloring.queue = coloring.ink + count;
    coloring.came = coloring.queue + count;
    coloring.depth = coloring.came + count;
    coloring.chain = coloring.depth + count;
    coloring.breadths = (uint8_t *)(coloring.chain + count);
    for (uint32_t cell = 0; cell < count; cell++)
        if (is_ink(&coloring, cell))
            coloring.ink[coloring.ink_count++] = cell;
    measure_breadths(&coloring);
    if (keep_best(&coloring, random, best))
        return best;
    free(best);
    return NULL;
}
