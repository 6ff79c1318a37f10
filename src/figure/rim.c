#include "figure/rim.h"

#include <stdlib.h>

/* In cells. */
static const double REACH = 1.25; /* of a post, for the outline */
static const double DETOUR = 1.5; /* that the outline may make between posts, unexamined */
static const double BURIED = 0.3; /* so near an inner wall, the outline runs through the maze */
static const double SOFTENING = 0.3;

/* A bead of the true outline. */
typedef struct {
    const Loop *loop;
    uint32_t index;
    uint32_t next; /* in its bucket, plus one */
    bool is_taken; /* by a post, or by the inside of the maze */
} Target;

/* The targets, in square buckets as wide as a post's reach. */
typedef struct {
    GArray *targets;
    uint32_t *buckets; /* the first target of each, plus one */
    long columns, rows;
} Finder;

typedef struct {
    const Target *target; /* or NULL */
    double cost;
    bool is_stray;
} Match;

static uint32_t *bucket_near(const Finder *finder, Point point, int neighbour)
{
    const long column = CLAMP((long)(point.x / REACH), 0, finder->columns - 3) + neighbour % 3;
    const long row = CLAMP((long)(point.y / REACH), 0, finder->rows - 3) + neighbour / 3;
    return &finder->buckets[row * finder->columns + column];
}

static Point target_at(const Target *target)
{
    return loop_bead(target->loop, target->index)->at;
}

static bool finder_fill(Finder *finder, const GPtrArray *outline, const Grid *grid)
{
    enum { OWN_BUCKET = 4 };
    finder->targets = g_array_new(FALSE, FALSE, sizeof(Target));
    finder->columns = (long)(grid->width / REACH) + 3;
    finder->rows = (long)(grid->height / REACH) + 3;
    finder->buckets = calloc((size_t)(finder->columns * finder->rows), sizeof *finder->buckets);
    for (guint i = 0; finder->buckets && i < outline->len; i++) {
        const Loop *loop = outline->pdata[i];
        for (uint32_t index = 0; index < loop->len; index++) {
            uint32_t *bucket = bucket_near(finder, loop_bead(loop, index)->at, OWN_BUCKET);
            const Target target = {loop, index, *bucket, false};
            *bucket = g_array_append_val(finder->targets, target)->len;
        }
    }
    return finder->buckets;
}

static Target *finder_target(const Finder *finder, uint32_t link)
{
    return link ? &g_array_index(finder->targets, Target, link - 1) : NULL;
}

static void bury(const Finder *finder, Point point)
{
    for (int i = 0; i < 9; i++)
        for (Target *target = finder_target(finder, *bucket_near(finder, point, i)); target;
             target = finder_target(finder, target->next))
            target->is_taken |= point_distance(target_at(target), point) < BURIED;
}

/* Takes the nearest bead at which the outline runs the same way. */
static Match match(const Finder *finder, Point point, Point way)
{
    Target *best = NULL;
    double least = INFINITY;
    for (int i = 0; i < 9; i++) {
        for (Target *target = finder_target(finder, *bucket_near(finder, point, i)); target;
             target = finder_target(finder, target->next)) {
            const double distance = point_distance(target_at(target), point);
            if (distance > REACH || distance > least)
                continue;
            const double accord = point_dot(loop_way(target->loop, target->index), way);
            if (accord > 0.1 && distance + (1 - accord) / 2 < least) {
                least = distance + (1 - accord) / 2;
                best = target;
            }
        }
    }
    if (best)
        best->is_taken = true;
    return (Match){best, least, false};
}

/* Makes a stake of the post at the end of a border wall, and returns the next border wall. */
static uint32_t add_stake(Rim *rim, const Grid *grid, uint32_t wall)
{
    const uint32_t index = rim->stakes->len, node = grid->post_count + index;
    Stake stake = {.before = index - 1, .after = index + 1};
    rim->nodes[2 * wall + 1] = node;
    for (uint32_t cell = grid->walls[wall].cells[0]; cell != GRID_NONE;) {
        wall = grid_side_after(grid, cell, wall, 1);
        rim->nodes[2 * wall + (grid->walls[wall].cells[0] != cell)] = node;
        cell = grid_across(grid, wall, cell);
        stake.is_junction |= cell != GRID_NONE;
    }
    stake.wall = wall;
    g_array_append_val(rim->stakes, stake);
    return wall;
}

static void list_stakes(Rim *rim, const Grid *grid)
{
    for (uint32_t end = 0; end < 2 * grid->wall_count; end++)
        rim->nodes[end] = grid->walls[end / 2].posts[end % 2];
    for (uint32_t start = 0; start < grid->wall_count; start++) {
        if (!grid_is_border(grid, start) || rim->nodes[2 * start] >= grid->post_count)
            continue;
        const uint32_t first = rim->stakes->len;
        for (uint32_t wall = add_stake(rim, grid, start); wall != start;)
            wall = add_stake(rim, grid, wall);
        rim_stake(rim, first)->before = rim->stakes->len - 1;
        rim_stake(rim, rim->stakes->len - 1)->after = first;
    }
}

/* One ring's loop, as it is laid from stake to stake. */
typedef struct {
    Rim *rim;
    const Grid *grid;
    const Match *matches; /* per stake */
    Loop *loop;
} Laying;

static uint32_t stake_after(const Laying *laying, uint32_t stake)
{
    return rim_stake(laying->rim, stake)->after;
}

static Point wall_middle(const Laying *laying, uint32_t stake)
{
    return grid_wall_middle(laying->grid, rim_stake(laying->rim, stake)->wall);
}

/* In beads along the outline, or -1 if they are on different loops. */
static long beads_between(const Target *from, const Target *to)
{
    if (!from || !to || from->loop != to->loop)
        return -1;
    return ((long)to->index - from->index + from->loop->len) % from->loop->len;
}

static bool is_just_behind(const Laying *laying, const Target *target, const Target *other)
{
    const long beads = beads_between(target, other);
    return beads >= 0 && (double)beads < fmin(1 / laying->rim->spacing, target->loop->len / 4.0);
}

static const Target *target_after(const Target *target, long beads)
{
    return target - target->index + (target->index + beads) % target->loop->len;
}

/* A long way round must be a tail or a tip, and not the edge of some other part. */
static bool can_follow(const Laying *laying, const Target *from, long beads, uint32_t walls)
{
    const double spacing = laying->rim->spacing;
    if (beads <= 0 || (double)beads * spacing < walls + DETOUR)
        return beads > 0;
    const long margin = lround(0.8 / spacing);
    for (long i = margin; i < beads - margin; i++)
        if (target_after(from, i)->is_taken)
            return false;
    return true;
}

static void add_line(const Laying *laying, Point from, Point to)
{
    const long count = MAX(lround(point_distance(from, to) / laying->rim->spacing), 1);
    for (long i = 0; i < count; i++)
        loop_add(laying->loop, point_between(from, to, (double)i / (double)count), false);
}

/* Through the middles of the walls, which on a staircase are in line. */
static void add_shortcut(const Laying *laying, uint32_t stake, uint32_t walls, Point from, Point to)
{
    for (uint32_t i = 0; walls > 1 && i < walls; i++, stake = stake_after(laying, stake)) {
        add_line(laying, from, wall_middle(laying, stake));
        from = wall_middle(laying, stake);
    }
    add_line(laying, from, to);
}

/* Lays the loop from one matched stake to another, `walls` on. Returns false for a shortcut. */
static bool lay_stretch(const Laying *laying, uint32_t first, uint32_t last, uint32_t walls)
{
    const Target *from = laying->matches[first].target, *to = laying->matches[last].target;
    const double start = laying->loop->len;
    const long beads = beads_between(from, to);
    bool follows = can_follow(laying, from, beads, walls);
    for (uint32_t stake = first; follows && stake != last; stake = stake_after(laying, stake))
        follows = !laying->matches[stake].is_stray;
    for (long i = 0; follows && i < beads; i++)
        g_array_append_val(laying->loop, *loop_bead(from->loop, from->index + i));
    if (!follows) {
        const Point home = wall_middle(laying, rim_stake(laying->rim, first)->before);
        add_shortcut(laying, first, walls, from ? target_at(from) : home,
                     to ? target_at(to) : home);
    }
    for (uint32_t i = 0; i < walls; i++, first = stake_after(laying, first)) {
        rim_stake(laying->rim, first)->loop = laying->loop;
        rim_stake(laying->rim, first)->place = start + (laying->loop->len - start) * i / walls;
    }
    return follows;
}

/* Starts from the surest match, and passes over any that would turn back. */
static void lay_ring(const Laying *laying, uint32_t surest)
{
    const Match *matches = laying->matches;
    g_autoptr(GArray) shortcuts = g_array_new(FALSE, FALSE, sizeof(long[2]));
    uint32_t from = surest, to = surest, walls = 0;
    do {
        to = stake_after(laying, to);
        walls++;
        const Target *target = matches[to].target;
        if (to != surest && (!target || is_just_behind(laying, target, matches[from].target) ||
                             is_just_behind(laying, matches[surest].target, target)))
            continue;
        const long start = laying->loop->len;
        if (!lay_stretch(laying, from, to, walls))
            g_array_append_vals(shortcuts, (long[]){start, laying->loop->len}, 1);
        from = to;
        walls = 0;
    } while (to != surest);
    rim_stake(laying->rim, rim_stake(laying->rim, surest)->before)->is_last = true;

    const double reach = SOFTENING / laying->rim->spacing;
    for (guint i = 0; i < shortcuts->len; i++) {
        const long *ends = (long *)(void *)shortcuts->data + 2 * (size_t)i;
        const long first = ends[0] - lround(reach);
        const long last = MIN(ends[1] + lround(reach), first + laying->loop->len - 1);
        loop_soften(laying->loop, first, last, fmin(reach, laying->loop->len / 16.0));
    }
}

static void lay_rings(Rim *rim, const Grid *grid, const Finder *finder, const bool *strays)
{
    Match *matches = g_new(Match, rim->stakes->len);
    Laying laying = {rim, grid, matches, NULL};
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (!grid_is_border(grid, wall))
            bury(finder, grid_wall_middle(grid, wall));
    for (uint32_t i = 0; i < rim->stakes->len; i++) {
        const Point in = wall_middle(&laying, rim_stake(rim, i)->before);
        const Point out = wall_middle(&laying, i);
        const bool is_stray = strays[grid->walls[rim_stake(rim, i)->wall].posts[0]];
        matches[i] = is_stray ? (Match){NULL, INFINITY, true}
                              : match(finder, point_between(in, out, 0.5),
                                      point_unit(point_subtract(out, in)));
    }
    for (uint32_t surest = 0, i = 0; i < rim->stakes->len; i++) {
        surest = matches[i].cost < matches[surest].cost ? i : surest;
        if (rim_stake(rim, i)->after > i)
            continue;
        g_ptr_array_add(rim->loops, laying.loop = loop_create());
        lay_ring(&laying, surest);
        surest = i + 1;
    }
    g_free(matches);
}

bool rim_lay(Rim *rim, const Grid *grid, const bool *strays)
{
    *rim = (Rim){
        .stakes = g_array_new(FALSE, FALSE, sizeof(Stake)),
        .loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .spacing = fmin(fmax(grid->width, grid->height) / 120, 0.25),
        .nodes = calloc(grid->wall_count, 2 * sizeof *rim->nodes),
    };
    g_autoptr(GPtrArray) outline = rim->nodes ? contour_trace(grid, rim->spacing) : NULL;
    if (!outline)
        return false;
    Finder finder;
    const bool filled = finder_fill(&finder, outline, grid);
    if (filled) {
        list_stakes(rim, grid);
        lay_rings(rim, grid, &finder, strays);
    }
    g_array_unref(finder.targets);
    free(finder.buckets);
    return filled;
}

void rim_clear(Rim *rim)
{
    g_array_unref(rim->stakes);
    g_ptr_array_unref(rim->loops);
    free(rim->nodes);
}
