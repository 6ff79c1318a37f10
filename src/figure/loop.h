/* Closed lines of close, evenly spaced points. */
#ifndef FIGURE_LOOP_H
#define FIGURE_LOOP_H

#include <glib.h>

#include "base/geometry.h"

typedef struct {
    Point at;
    bool is_corner;
} Bead;

/* Of Bead, with the inside on its right. A place on it counts beads, and wraps round. */
typedef GArray Loop;

static inline Loop *loop_create(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Bead));
}

static inline Bead *loop_bead(const Loop *loop, long index)
{
    const long count = loop->len;
    return &g_array_index(loop, Bead, (index % count + count) % count);
}

void loop_add(Loop *loop, Point at, bool is_corner);
Point loop_at(const Loop *loop, double place);
Point loop_way(const Loop *loop, double place);

/* Draws the beads from `first` to `last` toward their neighbours, over about `reach` beads.
 * Corners stay. */
void loop_soften(Loop *loop, long first, long last, double reach);

/* The same line, with beads about `spacing` apart and one on each corner. */
Loop *loop_respace(const Loop *loop, double spacing);

#endif
