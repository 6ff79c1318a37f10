/* Links the posts, nearest first. A link is made only if it leaves a corridor's width between
 * itself and every other post and the border, so no cell can have a pinch or a short side. */
#include <stdlib.h>
#include <string.h>

#include "base/stop.h"
#include "grid/organic_mesh.h"

enum {
    MOST_NEIGHBOURS = 64,
    PAIRS_PER_POST = 8, /* at most, on average */
    LENGTH_CLASSES = 128,
    GOOD_ANGLE = 60 * DEGREE,    /* between two links: too wide for triangles */
    LEAST_ANGLE = 42 * DEGREE,   /* for a link that a post cannot do without */
    HOLLOW_ANGLE = 200 * DEGREE, /* a corner that points into its cell */
    ROOMY_ANGLES = 330 * DEGREE, /* two corners of a cell that is better cut in two */
};

#define LONGEST_LINK HUNDREDTHS(190)
#define LEAST_CUT_OFF HUNDREDTHS(230) /* along the border */
#define MOST_SLACK HUNDREDTHS(16)
#define LINK_REACH (LONGEST_LINK + HUNDREDTHS(25))

/* Two posts that have room for a link. */
typedef struct {
    uint32_t from, to;
    int32_t bearing, slack;
    uint32_t next; /* of its length class, plus one */
} Pair;

typedef struct {
    Mesh *mesh;
    bool *is_settled; /* per post: nothing near it has changed since it was linked */
    Pair *pairs;
    uint32_t count, capacity;
    uint32_t classes[LENGTH_CLASSES]; /* the first pair of each, plus one */
} Linker;

typedef struct {
    const Post *ends[2];
    Spot along; /* one unit long */
    int64_t length;
    int64_t room; /* to the nearest thing beside it */
} Line;

/* What is beyond a line's ends does not count, nor a part of the border that faces away. The
 * border may close in on a line that ends on it, in a wedge. */
static void note_obstacle(Line *line, Spot spot, const BorderPoint *point, bool is_post)
{
    const Spot offset = spot_subtract(spot, line->ends[0]->spot);
    const int64_t ahead = spot_dot(offset, line->along) / SPOT_UNIT;
    const int64_t aside = llabs(spot_cross(line->along, offset)) / SPOT_UNIT;
    if (ahead <= 0 || ahead >= line->length || aside >= line->room)
        return;
    const Spot foot = spot_add(line->ends[0]->spot, spot_scale(line->along, ahead, SPOT_UNIT));
    if (point && aside > HUNDREDTHS(10) && !border_faces(point, foot))
        return;
    const int64_t from_ends[] = {ahead, line->length - ahead};
    for (unsigned end = 0; !is_post && end < 2; end++)
        if (!post_is_inner(line->ends[end]) && aside + HUNDREDTHS(2) > from_ends[end] * 3 / 4)
            return;
    line->room = aside;
}

static void measure_room(const Mesh *mesh, Line *line, const uint32_t *near_posts, unsigned count)
{
    const Border *border = mesh->border;
    for (unsigned i = 0; i < count && line->room >= ORGANIC_GAP; i++) {
        const Post *post = &mesh->posts[near_posts[i]];
        if (post != line->ends[1])
            note_obstacle(line, post->spot,
                          post_is_inner(post) ? NULL : &border->points[post->point], true);
    }
    const Spot middle = spot_between(line->ends[0]->spot, line->ends[1]->spot, 1, 2);
    for (Nearby near = bins_near(&border->bins, middle, line->length / 2 + ORGANIC_GAP);
         line->room >= ORGANIC_GAP && nearby_next(&near);)
        note_obstacle(line, border->points[near.index].spot, &border->points[near.index], false);
}

/* Such a link would leave a sliver of a cell. */
static bool cuts_off_a_tip(const Mesh *mesh, const Post *from, const Post *to)
{
    return !post_is_inner(from) && !post_is_inner(to) &&
           border_is_within(mesh->border, from->point, to->point, LEAST_CUT_OFF);
}

static void consider_pair(Linker *linker, uint32_t from, uint32_t to, const uint32_t *near_posts,
                          unsigned count)
{
    const Post *posts = linker->mesh->posts;
    const Spot step = spot_subtract(posts[to].spot, posts[from].spot);
    const int64_t length = spot_length(step);
    if (length < ORGANIC_GAP || length >= LONGEST_LINK || linker->count == linker->capacity ||
        cuts_off_a_tip(linker->mesh, &posts[from], &posts[to]))
        return;
    Line line = {{&posts[from], &posts[to]},
                 spot_scale(step, SPOT_UNIT, length),
                 length,
                 ORGANIC_GAP + 2 * MOST_SLACK};
    measure_room(linker->mesh, &line, near_posts, count);
    if (line.room < ORGANIC_GAP)
        return;

    /* The wall across the corridor may bow too, so each has half of what is spare. */
    uint32_t *class = &linker->classes[length * LENGTH_CLASSES / LONGEST_LINK];
    linker->pairs[linker->count] =
        (Pair){from, to, spot_bearing(step), (int32_t)(line.room - ORGANIC_GAP) / 2, *class};
    *class = ++linker->count;
}

static void find_pairs(Linker *linker, uint32_t post)
{
    const Mesh *mesh = linker->mesh;
    const Spot here = mesh->posts[post].spot;
    uint32_t near_posts[MOST_NEIGHBOURS];
    unsigned count = 0;
    for (Nearby near = bins_near(&mesh->bins, here, LINK_REACH); nearby_next(&near);)
        if (near.index != post && spot_is_within(here, mesh->posts[near.index].spot, LINK_REACH)) {
            if (count == MOST_NEIGHBOURS)
                return;
            near_posts[count++] = near.index;
        }
    for (unsigned i = 0; i < count; i++)
        if (near_posts[i] > post)
            consider_pair(linker, post, near_posts[i], near_posts, count);
}

/* Where a new link would go among a post's others. */
typedef struct {
    unsigned place;
    int32_t nearest, width; /* the angle to the nearer neighbour, and between the two */
} Slot;

static Slot find_slot(const Post *post, int32_t bearing)
{
    const unsigned count = post->link_count;
    if (count == 0)
        return (Slot){0, HALF_TURN, FULL_TURN};
    const int32_t base = post->links[0].bearing, sweep = bearing_sweep(base, bearing);
    unsigned place = 1;
    while (place < count && bearing_sweep(base, post->links[place].bearing) < sweep)
        place++;
    if (count == MOST_LINKS || (place == count && !post_is_inner(post)))
        return (Slot){place, 0, 0};
    const int32_t before = bearing_sweep(post->links[place - 1].bearing, bearing);
    const int32_t after = bearing_sweep(bearing, post->links[place % count].bearing);
    return (Slot){place, before < after ? before : after, before + after};
}

static bool crosses_a_link(const Mesh *mesh, const Pair *pair)
{
    const Spot from = mesh->posts[pair->from].spot, to = mesh->posts[pair->to].spot;
    const Spot middle = spot_between(from, to, 1, 2);
    for (Nearby near = bins_near(&mesh->bins, middle, LONGEST_LINK * 3 / 4); nearby_next(&near);) {
        const Post *post = &mesh->posts[near.index];
        for (unsigned i = 0; i < post->link_count; i++)
            if (link_is_inner(post, i) &&
                spot_lines_cross(from, to, post->spot, mesh->posts[post->links[i].to].spot))
                return true;
    }
    return false;
}

static void insert_link(Post *post, unsigned place, Link link)
{
    for (unsigned i = post->link_count++; i > place; i--)
        post->links[i] = post->links[i - 1];
    post->links[place] = link;
}

static void remove_link(Post *post, unsigned place)
{
    for (post->link_count--; place < post->link_count; place++)
        post->links[place] = post->links[place + 1];
}

static bool is_wanting(const Post *post, Slot slot)
{
    return slot.width > HOLLOW_ANGLE || (post_is_inner(post) && post->link_count < 3);
}

static void try_pair(Mesh *mesh, const Pair *pair, bool is_mending)
{
    Post *from = &mesh->posts[pair->from], *to = &mesh->posts[pair->to];
    const int32_t back = (pair->bearing + HALF_TURN) % FULL_TURN;
    const Slot out = find_slot(from, pair->bearing), in = find_slot(to, back);
    const bool is_needed = is_mending && (is_wanting(from, out) || is_wanting(to, in) ||
                                          out.width + in.width > ROOMY_ANGLES);
    const int32_t least = is_needed ? LEAST_ANGLE : GOOD_ANGLE;
    if (from->is_gone || to->is_gone || out.nearest < least || in.nearest < least ||
        crosses_a_link(mesh, pair))
        return;
    insert_link(from, out.place, (Link){pair->to, pair->bearing, .slack = pair->slack});
    insert_link(to, in.place, (Link){pair->from, back, .slack = pair->slack});
}

static void try_pairs(Linker *linker, bool is_mending)
{
    size_t tried = 0;
    for (unsigned class = 0; class < LENGTH_CLASSES && !stop_has_come(); class ++)
        for (uint32_t pair = linker->classes[class]; pair && !stop_wanted_at(tried++);
             pair = linker->pairs[pair - 1].next)
            try_pair(linker->mesh, &linker->pairs[pair - 1], is_mending);
}

/* An inner post with under three links would give two cells two walls in common. False if there
 * was none. */
static bool remove_loose_posts(Linker *linker)
{
    Mesh *mesh = linker->mesh;
    bool found = false;
    for (uint32_t i = mesh->border_count; i < mesh->count; i++) {
        Post *post = &mesh->posts[i];
        if (post->is_gone || post->link_count >= 3)
            continue;
        for (unsigned link = 0; link < post->link_count; link++)
            remove_link(&mesh->posts[post->links[link].to], mesh_link_back(mesh, i, link));
        post->link_count = 0;
        post->is_gone = found = true;
        for (Nearby near = bins_near(&mesh->bins, post->spot, LONGEST_LINK); nearby_next(&near);)
            linker->is_settled[near.index] = false;
    }
    return found;
}

/* Takes away all inner links, and the inner posts that have come too near anything. */
static void reset(Mesh *mesh)
{
    mesh_sort(mesh);
    for (uint32_t i = mesh->count; i-- > 0;) {
        Post *post = &mesh->posts[i];
        if (post_is_inner(post)) {
            post->link_count = 0;
            post->is_gone = post->is_gone ||
                            border_nearest(mesh->border, post->spot, ORGANIC_GAP) ||
                            mesh_nearest(mesh, post->spot, ORGANIC_GAP, i) != GRID_NONE;
        } else {
            post->links[1] = post->links[post->link_count - 1];
            post->link_count = 2;
        }
    }
    mesh_aim(mesh);
}

static void link_unsettled_posts(Linker *linker)
{
    Mesh *mesh = linker->mesh;
    mesh_sort(mesh);
    linker->count = 0;
    memset(linker->classes, 0, sizeof linker->classes);
    for (uint32_t post = 0; post < mesh->count && !stop_wanted_at(post); post++) {
        if (!mesh->posts[post].is_gone && !linker->is_settled[post])
            find_pairs(linker, post);
        linker->is_settled[post] = true;
    }
    try_pairs(linker, false);
    try_pairs(linker, true);
}

bool mesh_link(Mesh *mesh)
{
    const uint32_t capacity = PAIRS_PER_POST * mesh->count;
    Linker linker = {mesh, calloc(mesh->count, sizeof(bool)), calloc(capacity, sizeof(Pair)),
                     .capacity = capacity};
    const bool ready = linker.is_settled && linker.pairs;
    if (ready) {
        reset(mesh);
        do
            link_unsettled_posts(&linker);
        while (!stop_has_come() && remove_loose_posts(&linker));
    }
    free(linker.is_settled);
    free(linker.pairs);
    return ready && !stop_has_come();
}
