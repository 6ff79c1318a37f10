/* A silhouette's borders, laid along its true outline.
 *
 * Each ring of border walls gets a loop, and each of its posts a place on that loop. The loop is
 * the true outline wherever the cells agree with it, thin tails and tips included. Where they do
 * not, as at a slit too fine for them, it is the border itself with its steps smoothed away.
 */
#ifndef FIGURE_RIM_H
#define FIGURE_RIM_H

#include "figure/contour.h"

/* A post of the rim. One where two borders touch is a stake of each. */
typedef struct {
    uint32_t wall; /* the border wall that leaves it */
    uint32_t before, after;
    Loop *loop;
    double place;
    bool is_last;     /* of its ring, so the next place is a whole loop farther than it says */
    bool is_junction; /* an inner wall ends here */
    bool is_pinned;
} Stake;

typedef struct {
    GArray *stakes;   /* of Stake, ring after ring */
    GPtrArray *loops; /* one for each ring */
    double spacing;   /* of their beads */
    uint32_t *nodes;  /* per end of a wall: its post, or the count of posts plus its stake */
} Rim;

/* The posts marked in `strays` do not seek the outline. False when out of memory; needs
 * rim_clear() either way. */
bool rim_lay(Rim *rim, const Grid *grid, const bool *strays);
void rim_clear(Rim *rim);

static inline Stake *rim_stake(const Rim *rim, uint32_t index)
{
    return &g_array_index(rim->stakes, Stake, index);
}

/* In beads, from a stake to the next. */
static inline double rim_gap(const Rim *rim, const Stake *stake)
{
    return rim_stake(rim, stake->after)->place - stake->place +
           (stake->is_last ? stake->loop->len : 0);
}

#endif
