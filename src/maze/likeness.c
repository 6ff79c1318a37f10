/* Once one side of one cell is paired with its image, the order of the sides pairs all the rest.
 * Positions only choose that first pair, and keep the match from straying. */
#include "maze/likeness.h"

#include <stdlib.h>
#include <string.h>

#include "base/stop.h"
#include "grid/sets.h"

enum { LEAST_PERCENT_OF_CELLS = 90, LEAST_PERCENT_OF_INK = 94 }; /* of a silhouette */

typedef enum { MOTION_MIRROR, MOTION_HALF_TURN, MOTION_THIRD_TURN } Motion;

typedef struct {
    uint32_t cell, wall; /* a cell, and the image of its first side */
} Step;

typedef struct {
    const Grid *grid;
    Motion motion;
    Spot centre;
    int64_t slack; /* how far an image may lie from where the motion puts it */
    Likeness *likeness;
    Step *queue;
} Matcher;

static Spot find_centre(const Grid *grid)
{
    if (grid->spec.tiling->is_round)
        return (Spot){(int64_t)(grid->pole.x * SPOT_UNIT), (int64_t)(grid->pole.y * SPOT_UNIT)};
    Spot sum = {0, 0};
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        sum = spot_add(sum, grid_spot(grid, cell));
    return (Spot){sum.x / grid->cell_count, sum.y / grid->cell_count};
}

static Spot move(Motion motion, Spot at)
{
    enum { SINE = 56756 }; /* of a third of a turn */
    if (motion == MOTION_THIRD_TURN)
        return (Spot){-at.x / 2 - at.y * SINE / SPOT_UNIT, at.x * SINE / SPOT_UNIT - at.y / 2};
    return (Spot){-at.x, motion == MOTION_MIRROR ? at.y : -at.y};
}

static int64_t stray(const Matcher *matcher, uint32_t cell, uint32_t image)
{
    const Spot from = spot_subtract(grid_spot(matcher->grid, cell), matcher->centre);
    const Spot to = spot_subtract(grid_spot(matcher->grid, image), matcher->centre);
    return spot_distance(move(matcher->motion, from), to);
}

static bool may_pair(const Matcher *matcher, uint32_t cell, uint32_t image)
{
    return grid_side_count(matcher->grid, cell) == grid_side_count(matcher->grid, image) &&
           stray(matcher, cell, image) <= matcher->slack;
}

/* The image of the side that comes `turns` after the one whose image is `wall`. */
static uint32_t image_after(const Matcher *matcher, uint32_t image, uint32_t wall, uint32_t turns)
{
    const uint32_t count = grid_side_count(matcher->grid, image);
    return grid_side_after(matcher->grid, image, wall,
                           matcher->motion == MOTION_MIRROR ? count - turns : turns);
}

static uint32_t turns_to_first_side(const Grid *grid, uint32_t cell, uint32_t wall)
{
    uint32_t index = 0;
    while (grid_sides(grid, cell)[index] != wall)
        index++;
    return grid_side_count(grid, cell) - index;
}

/* Pairs a cell's neighbours, and returns the queue's new length. */
static uint32_t spread(const Matcher *matcher, Step step, uint32_t queued)
{
    const Grid *grid = matcher->grid;
    uint32_t *cells = matcher->likeness->cells;
    const uint32_t image = cells[step.cell];
    for (uint32_t i = 0; i < grid_side_count(grid, step.cell); i++) {
        const uint32_t wall = grid_sides(grid, step.cell)[i];
        const uint32_t twin = image_after(matcher, image, step.wall, i);
        const uint32_t next = grid_across(grid, wall, step.cell);
        const uint32_t next_image = grid_across(grid, twin, image);
        if (next == GRID_NONE || next_image == GRID_NONE)
            continue;
        if (cells[next] == GRID_NONE && may_pair(matcher, next, next_image)) {
            cells[next] = next_image;
            const uint32_t turns = turns_to_first_side(grid, next, wall);
            matcher->queue[queued++] = (Step){next, image_after(matcher, next_image, twin, turns)};
        }
        if (cells[next] == next_image)
            matcher->likeness->walls[wall] = twin;
    }
    return queued;
}

/* Forgets the images that do not lead back, and returns how many do. */
static uint32_t keep_orbits(uint32_t *images, uint32_t count, Motion motion)
{
    uint32_t kept = 0;
    for (uint32_t first = 0; first < count; first++) {
        uint32_t at = first;
        for (unsigned left = motion == MOTION_THIRD_TURN ? 3 : 2; left && at != GRID_NONE; left--)
            at = images[at];
        kept += at == first;
        images[first] = at == first ? images[first] : GRID_NONE;
    }
    return kept;
}

/* Matches all from the middle cell, given its image and that of its first side. Returns how many
 * cells have an image. */
static uint32_t match(const Matcher *matcher, Step image)
{
    const Grid *grid = matcher->grid;
    const Likeness *likeness = matcher->likeness;
    memset(likeness->cells, 0xff, grid->cell_count * sizeof *likeness->cells);
    memset(likeness->walls, 0xff, grid->wall_count * sizeof *likeness->walls);
    likeness->cells[grid->middle] = image.cell;
    matcher->queue[0] = (Step){grid->middle, image.wall};
    for (uint32_t done = 0, queued = 1; done < queued && !stop_wanted_at(done); done++)
        queued = spread(matcher, matcher->queue[done], queued);
    keep_orbits(likeness->walls, grid->wall_count, matcher->motion);
    return keep_orbits(likeness->cells, grid->cell_count, matcher->motion);
}

/* How far the middle cell's neighbours would stray, which tells the right pair from a near one. */
static int64_t rate_pair(const Matcher *matcher, Step image)
{
    const Grid *grid = matcher->grid;
    int64_t sum = stray(matcher, grid->middle, image.cell);
    for (uint32_t i = 0; i < grid_side_count(grid, grid->middle); i++) {
        const uint32_t next = grid_across(grid, grid_sides(grid, grid->middle)[i], grid->middle);
        const uint32_t twin = image_after(matcher, image.cell, image.wall, i);
        const uint32_t next_image = grid_across(grid, twin, image.cell);
        if (next != GRID_NONE && next_image != GRID_NONE)
            sum += stray(matcher, next, next_image);
        else if (next != next_image)
            sum += SPOT_UNIT;
    }
    return sum;
}

static bool match_best_pair(const Matcher *matcher)
{
    const Grid *grid = matcher->grid;
    Step best = {GRID_NONE, GRID_NONE};
    int64_t least = INT64_MAX;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        const uint32_t sides =
            may_pair(matcher, grid->middle, cell) ? grid_side_count(grid, cell) : 0;
        for (uint32_t i = 0; i < sides; i++) {
            const Step image = {cell, grid_sides(grid, cell)[i]};
            const int64_t rating = rate_pair(matcher, image);
            best = rating < least ? image : best;
            least = rating < least ? rating : least;
        }
    }
    const uint64_t percent = grid->spec.mask ? LEAST_PERCENT_OF_CELLS : 100;
    return best.cell != GRID_NONE &&
           (uint64_t)match(matcher, best) * 100 >= grid->cell_count * percent;
}

static bool match_symmetry(Matcher *matcher, Symmetry symmetry)
{
    /* A disc's own mirror line leans by half a cell of its rim. */
    const bool leans = matcher->grid->spec.tiling->is_round && symmetry == SYMMETRY_MIRROR;
    matcher->slack = leans ? SPOT_UNIT * 7 / 4 : SPOT_UNIT * 3 / 5;
    matcher->centre = find_centre(matcher->grid);
    matcher->motion = symmetry == SYMMETRY_MIRROR ? MOTION_MIRROR : MOTION_HALF_TURN;
    if (match_best_pair(matcher))
        return true;
    matcher->motion = MOTION_THIRD_TURN;
    return symmetry == SYMMETRY_TURN && match_best_pair(matcher);
}

static const char *describe(Symmetry symmetry)
{
    return symmetry == SYMMETRY_MIRROR ? "the same on the left as on the right"
                                       : "the same when turned upside down";
}

bool likeness_find(const Grid *grid, Symmetry symmetry, Likeness *likeness, Error *error)
{
    *likeness = (Likeness){malloc(grid->cell_count * sizeof(uint32_t)),
                           malloc(grid->wall_count * sizeof(uint32_t))};
    Matcher matcher = {.grid = grid, .likeness = likeness};
    matcher.queue = malloc(grid->cell_count * sizeof *matcher.queue);
    const bool ready = likeness->cells && likeness->walls && matcher.queue;
    const bool matched = ready && match_symmetry(&matcher, symmetry);
    free(matcher.queue);
    if (!ready || stop_has_come())
        return error_gave_up(error);
    return matched || error_option(error, "symmetry",
                                   "these %s cells are not %s; try --shape square, or leave out "
                                   "--symmetry",
                                   grid->spec.tiling->name, describe(symmetry));
}

void likeness_clear(Likeness *likeness)
{
    free(likeness->cells);
    free(likeness->walls);
    *likeness = (Likeness){NULL, NULL};
}

static bool is_mask_symmetric(const Mask *mask, Symmetry symmetry)
{
    enum { SAMPLES = 128 };
    uint32_t inked = 0, alike = 0;
    for (uint64_t i = 0; i < (uint64_t)SAMPLES * SAMPLES; i++) {
        const uint64_t x = (2 * (i % SAMPLES) + 1) * mask->width / SAMPLES / 2;
        const uint64_t y = (2 * (i / SAMPLES) + 1) * mask->height / SAMPLES / 2;
        const uint64_t image_y = symmetry == SYMMETRY_MIRROR ? y : mask->height - 1 - y;
        const uint8_t ink = mask->inside[y * mask->width + x];
        inked += ink;
        alike += ink & mask->inside[image_y * mask->width + mask->width - 1 - x];
    }
    return alike * 100 >= inked * LEAST_PERCENT_OF_INK;
}

bool likeness_check_mask(const Mask *mask, Symmetry symmetry, Error *error)
{
    if (is_mask_symmetric(mask, symmetry))
        return true;
    const bool has_mirror = is_mask_symmetric(mask, SYMMETRY_MIRROR);
    const bool has_turn = is_mask_symmetric(mask, SYMMETRY_TURN);
    return error_option(error, "symmetry", "this silhouette is not %s; %sleave out --symmetry",
                        describe(symmetry),
                        has_mirror ? "use --symmetry mirror, or "
                        : has_turn ? "use --symmetry turn, or "
                                   : "");
}

unsigned likeness_orbit(const Likeness *likeness, uint32_t wall, uint32_t orbit[LONGEST_ORBIT])
{
    unsigned count = 0;
    uint32_t next = wall;
    do {
        orbit[count++] = next;
        next = likeness->walls ? likeness->walls[next] : GRID_NONE;
    } while (next != wall && next != GRID_NONE && count < LONGEST_ORBIT);
    return count;
}

bool likeness_join(const Grid *grid, uint32_t *sets, const uint32_t *orbit, size_t count)
{
    uint32_t pieces[2 * LONGEST_ORBIT] = {0};
    for (size_t i = 0; i < 2 * count; i++)
        pieces[i] = sets_find(sets, grid->walls[orbit[i / 2]].cells[i % 2]);
    for (size_t i = 0; i < 2 * count; i += 2) {
        if (pieces[i] == pieces[i + 1])
            return false;
        for (size_t later = i + 2; later < 2 * count; later++)
            pieces[later] = pieces[later] == pieces[i] ? pieces[i + 1] : pieces[later];
    }
    for (size_t i = 0; i < count; i++)
        sets_join(sets, grid->walls[orbit[i]].cells[0], grid->walls[orbit[i]].cells[1]);
    return true;
}
