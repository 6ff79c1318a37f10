/* A field: the cells that keep the rule are the route and its false branches. None of them lies
 * beside another unless it leads there, so exactly one route keeps the rule. */
#include <string.h>

#include "lesson/plot.h"

enum { FIRST_BRANCHING_LEVEL = 4, MOST_ROUTES = 8, BRANCH_TRIES = 8, MOST_REDRAWS = 2 };

/* A cell beside `from` that touches nothing else that keeps the rule; or GRID_NONE. */
static uint32_t choose_shoot(Plot *plot, uint32_t from)
{
    uint32_t next[MAX_SIDES], beyond[MAX_SIDES], chosen = GRID_NONE, seen = 0;
    for (unsigned i = plot_neighbours(plot, from, next); i-- > 0;) {
        unsigned touches = 0;
        for (unsigned j = plot_neighbours(plot, next[i], beyond); j-- > 0;)
            touches += plot_holds(plot, beyond[j]);
        if (!plot_holds(plot, next[i]) && touches == 1 && random_below(&plot->random, ++seen) == 0)
            chosen = next[i];
    }
    return chosen;
}

/* Adds one after the `*count` cells that there are, unless it would be shorter than `least`. */
static bool grow_branch(Plot *plot, uint32_t *count, uint32_t least)
{
    const uint32_t root = plot->cells[random_below(&plot->random, plot->length - 1)];
    const uint32_t most = 2 + plot->lesson->level / 2;
    uint32_t *branch = plot->cells + *count, length = 0;
    for (uint32_t tip = root; length < most && plot->places[tip] + 2 < plot->length; length++) {
        const uint32_t next = choose_shoot(plot, tip);
        if (next == GRID_NONE)
            break;
        plot->places[next] = plot->places[tip] + 1;
        tip = branch[length] = next;
    }
    const bool is_kept = length >= least;
    for (uint32_t i = 0; !is_kept && i < length; i++)
        plot->places[branch[i]] = GRID_NONE;
    *count += is_kept ? length : 0;
    return is_kept;
}

/* Long ones tempt the most, so they are tried for first. Returns how many there are. */
static uint32_t grow_branches(Plot *plot, uint32_t wanted)
{
    uint32_t count = plot->length, grown = 0;
    for (uint32_t least = 3; least > 0; least--)
        for (uint32_t i = 0; i < BRANCH_TRIES * plot->length / 2 && grown < wanted; i++)
            grown += grow_branch(plot, &count, least);
    return grown;
}

/* A route that leaves no room for a branch is given up for another. */
static bool add_branches(Plot *plot, Error *error)
{
    if (plot->lesson->level < FIRST_BRANCHING_LEVEL)
        return true;
    const uint32_t wanted = plot->lesson->level - FIRST_BRANCHING_LEVEL + 1;
    for (unsigned tried = 1; grow_branches(plot, wanted) == 0 && tried < MOST_ROUTES; tried++)
        if (!plot_route(plot, error))
            return false;
    return true;
}

/* Whether a term would carry a sequence on from one of the cell's neighbours. */
static bool would_lead_on(Plot *plot, uint32_t cell, Term term)
{
    const Lesson *lesson = plot->lesson;
    uint32_t next[MAX_SIDES];
    for (unsigned i = plot_neighbours(plot, cell, next); i-- > 0;)
        if (plot_holds(plot, next[i]) &&
            lesson->kind->right(lesson, plot->places[next[i]] + 1, &plot->random, &(Scratch){""})
                    .id == term.id)
            return true;
    return false;
}

static bool repeats_neighbour(const Plot *plot, uint32_t cell, Term term)
{
    uint32_t next[MAX_SIDES];
    for (unsigned i = plot_neighbours(plot, cell, next); i-- > 0;)
        if (strcmp(labels_cell(plot->labels, next[i]), term.text) == 0)
            return true;
    return false;
}

/* The place of the route's cell that is nearest, so that a wrong cell suits its surroundings. */
static uint32_t nearest_place(const Plot *plot, uint32_t cell)
{
    const Spot spot = grid_spot(plot->grid, cell);
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t place = 0; place < plot->length; place++) {
        const Spot apart = spot_subtract(grid_spot(plot->grid, plot->cells[place]), spot);
        if (apart.x * apart.x + apart.y * apart.y < least) {
            least = apart.x * apart.x + apart.y * apart.y;
            nearest = place;
        }
    }
    return nearest;
}

static void label_cell(Plot *plot, uint32_t cell)
{
    const LessonKind *kind = plot->lesson->kind;
    const bool is_right = plot_holds(plot, cell);
    const bool may_lead_on = !is_right && kind->form == FORM_SEQUENCE;
    const uint32_t place = may_lead_on ? nearest_place(plot, cell) : plot->places[cell];
    Scratch room;
    Term term;
    unsigned redraws = 0;
    do
        term = (is_right ? kind->right : kind->wrong)(plot->lesson, place, &plot->random, &room);
    while ((may_lead_on && would_lead_on(plot, cell, term)) ||
           (redraws++ < MOST_REDRAWS && repeats_neighbour(plot, cell, term)));
    labels_set_cell(plot->labels, cell, term.text);
}

bool plot_field(Plot *plot, Error *error)
{
    if (!add_branches(plot, error))
        return false;
    for (uint32_t cell = 0; cell < plot->grid->cell_count; cell++)
        label_cell(plot, cell);
    return true;
}
