#include "figure/chains.h"

#include <stdlib.h>
#include <string.h>

/* An end of a wall is twice the wall's index, plus which of its two posts it is at. */
typedef uint32_t End;

enum { MOST_WALLS_AT_POST = 8 };

static const End DRAWN = GRID_NONE - 1;

typedef struct {
    Page *page;
    const Grid *grid;
    const Fit *fit;
    bool border_only, dots;
    End *partners; /* for each end, the end that its chain goes on with */
} Chains;

static uint32_t post_at(const Grid *grid, End end)
{
    return grid->walls[end / 2].posts[end % 2];
}

/* Whether two walls that meet at these ends lie on one line or one circle. */
static bool run_straight(const Grid *grid, End a, End b)
{
    if (grid_is_arc(grid, a / 2) || grid_is_arc(grid, b / 2))
        return grid_is_arc(grid, a / 2) && grid_is_arc(grid, b / 2);
    const Point post = grid_post(grid, post_at(grid, a));
    const Point along_a = point_subtract(grid_post(grid, post_at(grid, a ^ 1)), post);
    const Point along_b = point_subtract(grid_post(grid, post_at(grid, b ^ 1)), post);
    return fabs(point_cross(along_a, along_b)) < -0.1 * point_dot(along_a, along_b);
}

static void pair_off(const Chains *chains, End *ends, unsigned count)
{
    End *partners = chains->partners;
    for (unsigned i = 0; count > 2 && i < count; i++) {
        for (unsigned j = i + 1; j < count && partners[ends[i]] == GRID_NONE; j++) {
            if (partners[ends[j]] == GRID_NONE && run_straight(chains->grid, ends[i], ends[j])) {
                partners[ends[i]] = ends[j];
                partners[ends[j]] = ends[i];
            }
        }
    }
    End waiting = GRID_NONE;
    for (unsigned i = 0; i < count; i++) {
        if (partners[ends[i]] != GRID_NONE)
            continue;
        partners[ends[i]] = waiting;
        if (waiting != GRID_NONE)
            partners[waiting] = ends[i];
        waiting = waiting == GRID_NONE ? ends[i] : GRID_NONE;
    }
}

static Point place(const Chains *chains, uint32_t post)
{
    return fit_point(chains->fit, grid_post(chains->grid, post));
}

/* `partners` first holds a list of the ends at each post, which starts in `lists`. */
static void find_partners(const Chains *chains, const uint8_t *open, End *lists)
{
    const Grid *grid = chains->grid;
    memset(lists, 0xff, grid->post_count * sizeof *lists);
    for (End end = 0; end < 2 * grid->wall_count; end++) {
        End *list = &lists[post_at(grid, end)];
        const bool standing =
            !open[end / 2] && (!chains->border_only || grid_is_border(grid, end / 2));
        chains->partners[end] = standing ? *list : DRAWN;
        *list = standing ? end : *list;
    }
    for (uint32_t post = 0; post < grid->post_count; post++) {
        End ends[MOST_WALLS_AT_POST];
        unsigned count = 0;
        for (End end = lists[post]; end != GRID_NONE && count < MOST_WALLS_AT_POST;) {
            ends[count++] = end;
            end = chains->partners[end];
            chains->partners[ends[count - 1]] = GRID_NONE;
        }
        pair_off(chains, ends, count);
        if (count == 0 && chains->dots) {
            page_move(chains->page, place(chains, post));
            page_line(chains->page, place(chains, post));
        }
    }
}

static double sweep_from(const Grid *grid, End end)
{
    return point_turn(point_subtract(grid_post(grid, post_at(grid, end)), grid->pole),
                      point_subtract(grid_post(grid, post_at(grid, end ^ 1)), grid->pole));
}

static void follow(const Chains *chains, End end)
{
    const Grid *grid = chains->grid;
    double sweep = 0;
    page_move(chains->page, place(chains, post_at(grid, end)));
    for (bool more = true; more;) {
        const End next = chains->partners[end ^ 1];
        chains->partners[end] = chains->partners[end ^ 1] = DRAWN;
        more = next != GRID_NONE && chains->partners[next] != DRAWN;

        const bool arc = grid_is_arc(grid, end / 2);
        sweep += arc ? sweep_from(grid, end) : 0;
        if (!more || !run_straight(grid, end ^ 1, next)) {
            if (arc)
                page_arc(chains->page, fit_point(chains->fit, grid->pole), sweep);
            else
                page_line(chains->page, place(chains, post_at(grid, end ^ 1)));
            sweep = 0;
        }
        end = next;
    }
}

static void stroke_all(const Chains *chains, Pen pen)
{
    /* Chains with a loose end go first; the walls left over then form closed loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (End end = 0; end < 2 * chains->grid->wall_count; end++) {
            const End partner = chains->partners[end];
            if (loops ? partner == DRAWN : partner != GRID_NONE)
                continue;
            follow(chains, end);
            if (page_path_is_long(chains->page))
                page_stroke(chains->page, pen);
        }
    }
    page_stroke(chains->page, pen);
}

static void stroke(Chains chains, const uint8_t *open, Pen pen)
{
    chains.partners = calloc(chains.grid->wall_count, 2 * sizeof(End));
    End *lists = malloc(chains.grid->post_count * sizeof *lists);
    const bool allocated = chains.partners && lists;
    if (allocated)
        find_partners(&chains, open, lists);
    free(lists);
    if (allocated)
        stroke_all(&chains, pen);
    free(chains.partners);
    chains.page->out_of_memory |= !allocated;
}

void chains_stroke(Page *page, const Grid *grid, const uint8_t *open, const Fit *fit, Pen pen)
{
    stroke((Chains){page, grid, fit, .dots = !pen.sharp}, open, pen);
}

void chains_stroke_border(Page *page, const Grid *grid, const uint8_t *open, const Fit *fit,
                          Pen pen)
{
    stroke((Chains){page, grid, fit, .border_only = true}, open, pen);
}
