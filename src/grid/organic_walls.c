/* Makes the grid from a mesh: the spaces between the links become cells, and the links curves. */
#include <stdlib.h>

#include "grid/organic_mesh.h"

enum { MOST_CURVE_STEPS = 8, MOST_BOW = 35 * DEGREE };

/* A link, from its post. */
typedef struct {
    uint32_t post;
    unsigned link;
} Way;

typedef struct {
    Mesh *mesh;
    Grid *grid;
    uint32_t *numbers; /* per post of the mesh: its index in the grid, plus one */
    uint8_t *walked;   /* per post: a bit for each link that has a cell on its right */
    uint32_t bend_count, curve_steps;
} Mason;

/* The next side of the cell on the right. */
static Way way_after(const Mesh *mesh, Way way)
{
    const Post *from = &mesh->posts[way.post];
    const uint32_t to = from->links[way.link].to;
    const unsigned count = mesh->posts[to].link_count;
    const unsigned back =
        link_is_inner(from, way.link) ? mesh_link_back(mesh, way.post, way.link) : count - 1;
    return (Way){to, (back + count - 1) % count};
}

static uint32_t number_post(Mason *mason, uint32_t post)
{
    Grid *grid = mason->grid;
    if (!mason->numbers[post]) {
        grid->posts[grid->post_count] = spot_position(mason->mesh->posts[post].spot);
        mason->numbers[post] = ++grid->post_count;
    }
    return mason->numbers[post] - 1;
}

static void add_bend(Mason *mason, Spot spot)
{
    mason->grid->bends[mason->bend_count++] = spot_position(spot);
}

/* The points of the border between two posts, but for those that a straight line passes anyway. */
static void follow_border(Mason *mason, uint32_t from, uint32_t to)
{
    const Border *border = mason->mesh->border;
    const uint32_t middle = border_after(border, from, border_steps(border, from, to) / 2);
    const int64_t tolerance = border->step / 24;
    uint32_t kept = from;
    for (uint32_t point = border_after(border, from, 1); point != to;
         point = border_after(border, point, 1)) {
        const Spot next = border->points[border_after(border, point, 1)].spot;
        bool is_needed = point == middle;
        for (uint32_t passed = point; !is_needed && passed != kept;
             passed = border_after(border, passed, -1))
            is_needed = spot_distance_to_line(border->points[passed].spot,
                                              border->points[kept].spot, next) > tolerance;
        if (is_needed) {
            add_bend(mason, border->points[point].spot);
            kept = point;
        }
    }
}

/* How far aside a wall would be at its other end if it kept to its aim. */
static int64_t lean(const Link *link, int64_t length)
{
    const int64_t turn = integer_clamp(bearing_turn(link->bearing, link->aim), -MOST_BOW, MOST_BOW);
    return length * turn / (54 * DEGREE);
}

/* A cubic that leaves both posts as they aim, flattened if it would bow by more than its slack. */
static void follow_curve(Mason *mason, const Link *out, const Link *back)
{
    const Spot from = mason->mesh->posts[back->to].spot, to = mason->mesh->posts[out->to].spot;
    const Spot step = spot_subtract(to, from);
    const int64_t length = spot_length(step), count = mason->curve_steps;
    int64_t bows[MOST_CURVE_STEPS], widest = out->slack + 1;
    for (int64_t i = 1; i < count; i++) {
        bows[i] = i * (count - i) * (lean(out, length) * (count - i) - lean(back, length) * i) /
                  (count * count * count);
        widest = llabs(bows[i]) > widest ? llabs(bows[i]) : widest;
    }
    for (int64_t i = 1; i < count; i++)
        add_bend(mason,
                 spot_add(spot_between(from, to, i, count),
                          spot_scale(spot_right(step), bows[i] * out->slack / widest, length)));
}

/* The side from one corner of a cell to the next. */
static uint32_t add_side(Mason *mason, Way way, uint32_t end, uint32_t cell)
{
    Mesh *mesh = mason->mesh;
    Grid *grid = mason->grid;
    Post *post = &mesh->posts[way.post];
    if (link_is_inner(post, way.link)) {
        const unsigned back = mesh_link_back(mesh, way.post, way.link);
        Link *out = &post->links[way.link], *in = &mesh->posts[end].links[back];
        if (in->wall) {
            grid->walls[in->wall - 1].cells[1] = cell;
            return in->wall - 1;
        }
        out->wall = grid->wall_count + 1;
        follow_curve(mason, out, in);
    } else {
        follow_border(mason, post->point, mesh->posts[end].point);
    }
    const uint32_t start = number_post(mason, way.post);
    grid->walls[grid->wall_count] = (Wall){{start, number_post(mason, end)}, {cell, GRID_NONE}};
    grid->first_bend[grid->wall_count + 1] = mason->bend_count;
    return grid->wall_count++;
}

/* Lists the corners of the cell on the right of an inner link, and returns how many it has. A post
 * of the border with no inner link is one only if the cell has sides to spare. */
static unsigned find_corners(Mason *mason, Way start, unsigned spare, Way corners[MAX_SIDES])
{
    unsigned count = 0;
    Way way = start;
    do {
        const bool is_bare = mason->mesh->posts[way.post].link_count == 2;
        mason->walked[way.post] |= (uint8_t)(1 << way.link);
        if (!is_bare || spare > 0) {
            corners[count++ % MAX_SIDES] = way;
            spare -= is_bare;
        }
        way = way_after(mason->mesh, way);
    } while (way.post != start.post || way.link != start.link);
    return count;
}

static bool add_cell(Mason *mason, Way start)
{
    Way corners[MAX_SIDES];
    const unsigned least = find_corners(mason, start, 0, corners);
    if (least > MAX_SIDES)
        return false;
    const unsigned count = find_corners(mason, start, MAX_SIDES - least, corners);
    Grid *grid = mason->grid;
    const uint32_t cell = grid->cell_count++, first = grid->first_side[cell];
    for (unsigned i = 0; i < count; i++)
        grid->sides[first + i] = add_side(mason, corners[i], corners[(i + 1) % count].post, cell);
    grid->first_side[cell + 1] = first + count;
    return true;
}

static bool add_cells(Mason *mason)
{
    const Mesh *mesh = mason->mesh;
    for (uint32_t post = 0; post < mesh->count; post++)
        for (unsigned link = 0; link < mesh->posts[post].link_count; link++)
            if (link_is_inner(&mesh->posts[post], link) && !(mason->walked[post] >> link & 1) &&
                !add_cell(mason, (Way){post, link}))
                return false;

    /* A loop that no link reaches is no cell's side. */
    for (uint32_t post = 0; post < mesh->border_count; post++)
        if (!(mason->walked[post] & 1))
            return false;
    return true;
}

static bool reserve(Mason *mason)
{
    const Mesh *mesh = mason->mesh;
    Grid *grid = mason->grid;
    size_t ends = 2;
    for (uint32_t post = 0; post < mesh->count; post++)
        ends += mesh->posts[post].link_count;
    const size_t posts = mesh->count + 1, walls = ends / 2;
    grid->posts = calloc(posts, sizeof *grid->posts);
    grid->walls = calloc(walls, sizeof *grid->walls);
    grid->centres = calloc(walls, sizeof *grid->centres);
    grid->first_side = calloc(walls + 1, sizeof *grid->first_side);
    grid->sides = calloc(ends, sizeof *grid->sides);
    grid->first_bend = calloc(walls + 1, sizeof *grid->first_bend);
    grid->bends =
        calloc(mesh->border->count + walls * (mason->curve_steps - 1), sizeof *grid->bends);
    mason->numbers = calloc(posts, sizeof *mason->numbers);
    mason->walked = calloc(posts, 1);
    return grid->posts && grid->walls && grid->centres && grid->first_side && grid->sides &&
           grid->first_bend && grid->bends && mason->numbers && mason->walked;
}

Outcome mesh_to_grid(Mesh *mesh, Grid *grid)
{
    /* An even number, so that a wall has a point in its middle. Large cells need more. */
    const int64_t steps =
        2 * integer_clamp(SPOT_UNIT / 4 / mesh->border->step, 2, MOST_CURVE_STEPS / 2);
    Mason mason = {mesh, grid, .curve_steps = (uint32_t)steps};
    mesh_aim(mesh);
    grid->span = mesh->border->span;
    const Outcome outcome = !reserve(&mason)    ? OUTCOME_GAVE_UP
                            : add_cells(&mason) ? OUTCOME_DONE
                                                : OUTCOME_UNFIT;
    free(mason.numbers);
    free(mason.walked);
    return outcome;
}
