#include "figure/chains.h"

#include <stdlib.h>
#include <string.h>

#include "base/stop.h"
#include "figure/nib.h"

enum { MOST_WALLS_AT_POST = 8, WALLS_IN_BAND = 1 << 17 };

static const End DRAWN = GRID_NONE - 1;

/* The walls that are joined at one time, and the posts that they reach. */
typedef struct {
    uint32_t first_wall, wall_count;
    uint32_t first_post, post_count;
} Band;

typedef struct {
    Page *page;
    const Geometry *geometry;
    const Grid *grid;
    const Fit *fit;
    Selection selection;
    const Pen *pen; /* or NULL to leave the path unpainted */
    Band band;
    End *partners;    /* see partner() */
    uint8_t *degrees; /* of closed walls at each post; NULL if the walls are the grid's own */
} Chains;

/* The end that an end's chain goes on with. */
static End *partner(const Chains *chains, End end)
{
    return &chains->partners[end - 2 * chains->band.first_wall];
}

static uint32_t post_at(const Grid *grid, End end)
{
    return grid->walls[end / 2].posts[end % 2];
}

static Knot knot_at(const Chains *chains, End end)
{
    const Curve curve = geometry_curve(chains->geometry, end);
    return curve_knot(&curve, 0);
}

/* Whether two walls that meet at these ends lie on one line or one circle. */
static bool run_straight(const Chains *chains, End a, End b)
{
    const Grid *grid = chains->grid;
    if (chains->geometry->knots)
        return point_dot(knot_at(chains, a).way, knot_at(chains, b).way) < -0.98;
    if (grid_is_arc(grid, a / 2) || grid_is_arc(grid, b / 2))
        return grid_is_arc(grid, a / 2) && grid_is_arc(grid, b / 2);
    const Point post = grid_post(grid, post_at(grid, a));
    const Point along_a = point_subtract(grid_post(grid, post_at(grid, a ^ 1)), post);
    const Point along_b = point_subtract(grid_post(grid, post_at(grid, b ^ 1)), post);
    return fabs(point_cross(along_a, along_b)) < -0.1 * point_dot(along_a, along_b);
}

/* An edge keeps its direction. Borders that touch in the grid may have parted on the outline. */
static bool can_pair(const Chains *chains, End a, End b)
{
    if (chains->selection == CHAINS_EDGE && a % 2 == b % 2)
        return false;
    return !chains->geometry->has_true_rim ||
           point_distance(knot_at(chains, a).at, knot_at(chains, b).at) < 1e-6;
}

static void pair_off(const Chains *chains, const End *ends, unsigned count)
{
    for (int any_angle = count <= 2; any_angle < 2; any_angle++) {
        for (unsigned i = 0; i < count; i++) {
            for (unsigned j = i + 1; j < count && *partner(chains, ends[i]) == GRID_NONE; j++) {
                if (*partner(chains, ends[j]) == GRID_NONE && can_pair(chains, ends[i], ends[j]) &&
                    (any_angle || run_straight(chains, ends[i], ends[j]))) {
                    *partner(chains, ends[i]) = ends[j];
                    *partner(chains, ends[j]) = ends[i];
                }
            }
        }
    }
}

static Point place(const Chains *chains, uint32_t post)
{
    return fit_point(chains->fit, grid_post(chains->grid, post));
}

static bool is_selected(const Chains *chains, uint32_t wall, bool stands)
{
    if (chains->selection == CHAINS_ALL)
        return stands;
    const bool is_border = grid_is_border(chains->grid, wall);
    if (chains->selection == CHAINS_EDGE)
        return is_border;
    return stands && is_border == (chains->selection == CHAINS_BORDER);
}

/* `partners` first holds a list of the ends at each post, which starts in `lists`. */
static void list_ends(const Chains *chains, End *lists)
{
    const Grid *grid = chains->grid;
    const Band band = chains->band;
    memset(lists, 0xff, band.post_count * sizeof *lists);
    for (uint32_t wall = band.first_wall; wall < band.first_wall + band.wall_count; wall++) {
        const bool stands = !geometry_is_way(chains->geometry, wall);
        const bool selected = is_selected(chains, wall, stands);
        for (End end = 2 * wall; end < 2 * wall + 2; end++) {
            End *list = &lists[post_at(grid, end) - band.first_post];
            *partner(chains, end) = selected ? *list : DRAWN;
            *list = selected ? end : *list;
            if (chains->degrees)
                chains->degrees[post_at(grid, end)] += !geometry_is_open(chains->geometry, wall);
        }
    }
}

static void find_partners(const Chains *chains, const End *lists)
{
    for (uint32_t post = 0; post < chains->band.post_count; post++) {
        End ends[MOST_WALLS_AT_POST];
        unsigned count = 0;
        for (End end = lists[post]; end != GRID_NONE && count < MOST_WALLS_AT_POST;) {
            ends[count++] = end;
            end = *partner(chains, end);
            *partner(chains, ends[count - 1]) = GRID_NONE;
        }
        if (count > 1)
            pair_off(chains, ends, count);
    }
}

/* The band must be the whole grid. */
static void dot_lone_posts(const Chains *chains, End *lists)
{
    for (End end = 0; end < 2 * chains->grid->wall_count; end++) {
        const uint32_t post = post_at(chains->grid, end);
        if (lists[post] != GRID_NONE ||
            (chains->selection == CHAINS_INNER && chains->degrees && chains->degrees[post] > 0))
            continue;
        const Point at = fit_point(chains->fit, knot_at(chains, end).at);
        lists[post] = end;
        page_move(chains->page, at);
        page_line(chains->page, at);
    }
}

/* Marks a wall as drawn, and returns the end from which the chain goes on, or GRID_NONE. */
static End pass(const Chains *chains, End end)
{
    const End next = *partner(chains, end ^ 1);
    *partner(chains, end) = *partner(chains, end ^ 1) = DRAWN;
    return next != GRID_NONE && *partner(chains, next) != DRAWN ? next : GRID_NONE;
}

static double sweep_from(const Grid *grid, End end)
{
    return point_turn(point_subtract(grid_post(grid, post_at(grid, end)), grid->pole),
                      point_subtract(grid_post(grid, post_at(grid, end ^ 1)), grid->pole));
}

static void follow_grid(const Chains *chains, End end)
{
    const Grid *grid = chains->grid;
    double sweep = 0;
    page_move(chains->page, place(chains, post_at(grid, end)));
    while (end != GRID_NONE) {
        const End next = pass(chains, end);
        const bool arc = grid_is_arc(grid, end / 2);
        sweep += arc ? sweep_from(grid, end) : 0;
        if (next == GRID_NONE || !run_straight(chains, end ^ 1, next)) {
            if (arc)
                page_arc(chains->page, fit_point(chains->fit, grid->pole), sweep);
            else
                page_line(chains->page, place(chains, post_at(grid, end ^ 1)));
            sweep = 0;
        }
        end = next;
    }
}

static bool share_a_cell(const Grid *grid, End a, End b)
{
    const uint32_t *of_a = grid->walls[a / 2].cells, *of_b = grid->walls[b / 2].cells;
    return of_a[0] == of_b[0] || of_a[0] == of_b[1] || of_a[1] == of_b[0] || of_a[1] == of_b[1];
}

/* How much of each wall a rounded corner takes. Only a corner of just two walls is rounded, and
 * never one of a true outline. */
static double corner_cut(const Chains *chains, End a, End b)
{
    const Geometry *geometry = chains->geometry;
    if (geometry->rounding == 0 || b == GRID_NONE ||
        chains->degrees[post_at(chains->grid, a)] != 2 || geometry_is_way(geometry, a / 2) ||
        geometry_is_way(geometry, b / 2) ||
        (geometry->has_true_rim && grid_is_border(chains->grid, a / 2)) ||
        run_straight(chains, a, b))
        return 0;
    const Curve first = geometry_curve(geometry, a), second = geometry_curve(geometry, b);
    const double cut =
        fmin(geometry->rounding, fmin(curve_length(&first), curve_length(&second)) / 2);

    /* With a passage inside the corner, uneven cells have little width to spare. */
    return geometry->knots && !share_a_cell(chains->grid, a, b) ? cut / 2 : cut;
}

static void follow_curves(const Chains *chains, End end)
{
    Nib nib = {chains->page, chains->fit, .owes_line = false};
    const double first_cut = corner_cut(chains, end, *partner(chains, end));
    Curve curve = geometry_curve(chains->geometry, end);
    const Knot start = curve_at(&curve, first_cut, NULL);
    nib_move(&nib, start);
    for (double cut = first_cut;;) {
        const double next_cut = corner_cut(chains, end ^ 1, *partner(chains, end ^ 1));
        nib_follow(&nib, &curve, cut, next_cut);
        if ((end = pass(chains, end)) == GRID_NONE)
            break;
        curve = geometry_curve(chains->geometry, end);
        nib_to(&nib, curve_at(&curve, cut = next_cut, NULL));
    }
    if (first_cut > 0)
        nib_to(&nib, start);
    nib_lift(&nib);
}

/* Chains with a loose end go first; the walls left over then form closed loops. */
static void follow_all(const Chains *chains)
{
    const End first = 2 * chains->band.first_wall, beyond = first + 2 * chains->band.wall_count;
    for (int loops = 0; loops < 2; loops++) {
        for (End end = first; end < beyond && !stop_wanted_at(end); end++) {
            const End next = *partner(chains, end);
            if (loops ? next == DRAWN : next != GRID_NONE)
                continue;
            (chains->degrees ? follow_curves : follow_grid)(chains, end);
            if (chains->pen && page_path_is_long(chains->page))
                page_stroke(chains->page, *chains->pen);
        }
    }
}

static void add_band(Chains chains)
{
    const Grid *grid = chains.grid;
    const bool is_curved = chains.geometry->knots || chains.geometry->rounding > 0;
    chains.partners = calloc(MAX(chains.band.wall_count, 1), 2 * sizeof(End));
    chains.degrees = is_curved ? calloc(grid->post_count, 1) : NULL;
    End *lists = malloc(MAX(chains.band.post_count, 1) * sizeof *lists);
    const bool allocated = chains.partners && lists && (chains.degrees || !is_curved);
    if (allocated) {
        list_ends(&chains, lists);
        find_partners(&chains, lists);
        if (chains.selection <= CHAINS_INNER && !chains.pen->sharp)
            dot_lone_posts(&chains, lists);
    }
    free(lists);
    if (allocated)
        follow_all(&chains);
    free(chains.partners);
    free(chains.degrees);
    chains.page->out_of_memory |= !allocated;
}

static Band band_of(const Grid *grid, uint32_t first_wall, uint32_t wall_count)
{
    uint32_t least = GRID_NONE, most = 0;
    for (End end = 2 * first_wall; end < 2 * (first_wall + wall_count); end++) {
        least = MIN(least, post_at(grid, end));
        most = MAX(most, post_at(grid, end));
    }
    return (Band){first_wall, wall_count, least, most - least + 1};
}

/* Square ends leave no seam where a chain is cut, so such walls are joined a band at a time, which
 * spares a poster much memory. */
static void add_chains(Chains chains)
{
    const Grid *grid = chains.grid;
    const bool is_cut = chains.pen && chains.pen->sharp && grid->wall_count > WALLS_IN_BAND;
    chains.band = (Band){0, grid->wall_count, 0, grid->post_count};
    if (!is_cut)
        add_band(chains);
    for (uint32_t wall = 0; is_cut && wall < grid->wall_count; wall += WALLS_IN_BAND) {
        chains.band = band_of(grid, wall, MIN(WALLS_IN_BAND, grid->wall_count - wall));
        add_band(chains);
    }
}

void chains_stroke(Page *page, const Geometry *geometry, Selection selection, const Fit *fit,
                   Pen pen)
{
    add_chains((Chains){page, geometry, geometry->grid, fit, selection, .pen = &pen});
    page_stroke(page, pen);
}

void chains_add_edge(Page *page, const Geometry *geometry, const Fit *fit)
{
    add_chains((Chains){page, geometry, geometry->grid, fit, CHAINS_EDGE, .pen = NULL});
}
