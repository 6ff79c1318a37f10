#include "grid/sketch.h"

#include <stdlib.h>

#include "grid/sets.h"

#define NO_CELL UINT32_MAX

bool sketch_create(Sketch *sketch, int64_t width, int64_t height)
{
    *sketch = (Sketch){width, height, calloc((size_t)width, (size_t)height), 0, 0};
    return sketch->marks;
}

void sketch_clear(Sketch *sketch)
{
    free(sketch->marks);
    sketch->marks = NULL;
}

void sketch_line(Sketch *sketch, Spot from, Spot to, SketchMark mark)
{
    const int64_t across = llabs(to.x - from.x), down = llabs(to.y - from.y);
    for (Spot done = {0, 0};;) {
        const Spot at = {from.x + (to.x < from.x ? -done.x : done.x),
                         from.y + (to.y < from.y ? -done.y : done.y)};
        if (*sketch_at(sketch, at) == SKETCH_PAPER)
            *sketch_at(sketch, at) = mark;
        if (done.x == across && done.y == down)
            return;
        if ((2 * done.x + 1) * down < (2 * done.y + 1) * across)
            done.x++;
        else
            done.y++;
    }
}

static Spot spot_of(const Sketch *sketch, uint32_t cell)
{
    return (Spot){cell % sketch->width, cell / sketch->width};
}

/* All the ink spreads at once, and two pieces are joined where they first meet. */
bool sketch_join(Sketch *sketch)
{
    const uint32_t width = (uint32_t)sketch->width, count = width * (uint32_t)sketch->height;
    uint32_t *sources = calloc(count, 3 * sizeof *sources), queued = 0;
    if (!sources)
        return false;
    uint32_t *pieces = sources + count, *queue = pieces + count;
    sets_reset(pieces, count);
    for (uint32_t cell = 0; cell < count; cell++) {
        sources[cell] = sketch->marks[cell] ? cell : NO_CELL;
        if (sketch->marks[cell])
            queue[queued++] = cell;
    }
    for (uint32_t done = 0; done < queued; done++) {
        const uint32_t cell = queue[done], x = cell % width, source = sources[cell];
        const uint32_t around[] = {x > 0 ? cell - 1 : NO_CELL, x + 1 < width ? cell + 1 : NO_CELL,
                                   cell - width, cell + width};
        for (const uint32_t *next = around; next < around + 4; next++) {
            if (*next < count && sources[*next] == NO_CELL)
                sources[queue[queued++] = *next] = source;
            else if (*next < count && sets_join(pieces, source, sources[*next]))
                sketch_line(sketch, spot_of(sketch, source), spot_of(sketch, sources[*next]),
                            SKETCH_INK);
        }
    }
    free(sources);
    return true;
}

SpotBounds sketch_stamp(Sketch *sketch, const Sketch *shape, Spot at, int64_t pen)
{
    for (Spot from = {0, 0}; from.y < shape->height; from.y++)
        for (from.x = 0; from.x < shape->width; from.x++)
            for (int64_t i = 0; *sketch_at(shape, from) && i < pen * pen; i++)
                *sketch_at(sketch, spot_add(spot_add(at, from), (Spot){i % pen, i / pen})) =
                    SKETCH_INK;
    const Spot last = {shape->width + pen - 2, shape->height + pen - 2};
    return (SpotBounds){at, spot_add(at, last)};
}
