#include "figure/markers.h"

#include "figure/art.h"

static const double SMALLEST_LABELLED = 14; /* a marker, in points */

typedef struct {
    Page *page;
    const Maze *maze;
    const Fit *fit;
    const Look *look;
    Box taken[4]; /* by markers and their labels */
    unsigned taken_count;
} Marking;

/* Where a marker stands, and the way to its door. */
typedef struct {
    Box box;
    Point inward;
} Stand;

static bool boxes_overlap(Box a, Box b)
{
    return box_holds(box_inset(a, -b.width / 2, -b.height / 2), box_centre(b));
}

/* Tries points along the wall, bent through its middle in case it is an arc. */
static bool wall_crosses(const Marking *marking, uint32_t wall, Box box)
{
    const Grid *grid = marking->maze->grid;
    const Point a = fit_point(marking->fit, grid_post(grid, grid->walls[wall].posts[0]));
    const double longest = 2 * marking->fit->scale;
    if (!box_holds(box_inset(box, -longest, -longest), a))
        return false;

    const Point b = fit_point(marking->fit, grid_post(grid, grid->walls[wall].posts[1]));
    const Point middle = fit_point(marking->fit, grid_wall_middle(grid, wall));
    const Point bulge = point_subtract(middle, point_between(a, b, 0.5));
    const int steps = 2 + (int)fmin(point_distance(a, b), 200);
    for (int i = 0; i <= steps; i++) {
        const double share = (double)i / steps;
        if (box_holds(box, point_along(point_between(a, b, share), bulge, 4 * share * (1 - share))))
            return true;
    }
    return false;
}

static double wall_reach(const Fit *fit)
{
    return fit->rim / 2 + fit->inset;
}

/* Whether the box is free, and on the same side of the rim as `outside`. */
static bool is_clear(const Marking *marking, Box box, Point outside)
{
    const Box frame = box_inset(marking->fit->frame, box.width / 2 - 1e-6, box.height / 2 - 1e-6);
    if (!box_holds(frame, box_centre(box)))
        return false;
    for (unsigned i = 0; i < marking->taken_count; i++)
        if (boxes_overlap(marking->taken[i], box))
            return false;

    const Grid *grid = marking->maze->grid;
    const double reach = wall_reach(marking->fit) + marking->fit->marker / 50;
    const Box grown = box_union(box_inset(box, -reach, -reach), box_around(outside, 0, 0));
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (grid_is_border(grid, wall) && wall_crosses(marking, wall, grown))
            return false;
    return true;
}

static Box keep_within(Box box, Box frame)
{
    box.x = fmax(frame.x, fmin(box.x, frame.x + frame.width - box.width));
    box.y = fmax(frame.y, fmin(box.y, frame.y + frame.height - box.height));
    return box;
}

/* As large as there is room for, and then as near to the door as it can stand. */
static Stand stand_outside(const Marking *marking, uint32_t door)
{
    enum { SIZES = 14, DISTANCES = 10 };
    const Fit *fit = marking->fit;
    const Grid *grid = marking->maze->grid;
    const uint32_t *posts = grid->walls[door].posts;
    const Point middle = fit_point(fit, grid_wall_middle(grid, door));
    const Point inward = point_right(
        point_unit(point_subtract(grid_post(grid, posts[1]), grid_post(grid, posts[0]))));

    Box box = {0};
    for (int i = 0; i < SIZES * DISTANCES; i++) {
        const int shrinkings = i / DISTANCES;
        const double size = 0.88 * fit->marker * pow(0.8, shrinkings);
        const double distance = wall_reach(fit) + size * (0.62 + 0.1 * (i % DISTANCES));
        box =
            keep_within(box_around(point_along(middle, inward, -distance), size, size), fit->frame);
        if (is_clear(marking, box, box_centre(box)))
            break;
    }
    return (Stand){box, point_unit(point_subtract(middle, box_centre(box)))};
}

static Stand stand_inside(const Marking *marking, uint32_t cell)
{
    const Grid *grid = marking->maze->grid;
    const Point centre = grid_centre(grid, cell);
    double nearest = INFINITY;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++)
        nearest = fmin(nearest,
                       point_distance(centre, grid_wall_middle(grid, grid_sides(grid, cell)[i])));

    /* A star fits in a circle, but a picture needs the square inside that. */
    const double radius = nearest * marking->fit->scale - wall_reach(marking->fit);
    const double room = radius * (marking->look->markers == MARKERS_ARROWS ? 1.6 : 1.3);
    const double size = fmin(room, 2 * marking->fit->marker);
    return (Stand){box_around(fit_point(marking->fit, centre), size, size), {0, 1}};
}

static void add_arrow(Page *page, Stand stand)
{
    static const Point outline[] = {{0.5, 0},       {0, 0.42},  {0, 0.16}, {-0.47, 0.16},
                                    {-0.47, -0.16}, {0, -0.16}, {0, -0.42}};
    const Point along = point_scale(stand.inward, stand.box.width);
    for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
        const Point on_axis = point_along(box_centre(stand.box), along, outline[i].x);
        (i ? page_line : page_move)(page, point_along(on_axis, point_right(along), outline[i].y));
    }
    page_close(page);
}

static void draw_marker(const Marking *marking, Stand stand, bool is_start)
{
    if (marking->look->markers == MARKERS_HAMSTER) {
        art_draw(marking->page, is_start ? "hamster" : "flag", stand.box, marking->look);
        return;
    }
    if (is_start)
        add_arrow(marking->page, stand);
    else
        art_add_star(marking->page, box_centre(stand.box), stand.box.width / 2);
    page_fill(marking->page, marking->look->accent_color);
}

/* Beside the marker, toward the middle of the maze if that side is free, or else above or below
 * it. With no room at all, the marker speaks for itself. */
static void draw_label(Marking *marking, Box marker, const char *label)
{
    if (!*label || marker.width < SMALLEST_LABELLED)
        return;
    const double room = marking->fit->marker;
    Type type = look_heading(marking->look, fmin(room * 0.44, fmax(12, room / 5)));
    type.size = fmin(type.size, fmax(marker.height * 0.65, marking->look->smallest_text));
    const Point size = {type.size * (0.6 + 0.62 * (double)g_utf8_strlen(label, -1)),
                        type.size * 1.4};
    const Point reach = {(marker.width + size.x + type.size * 0.7) / 2,
                         (marker.height + size.y) / 2 + 0.1};

    const Point centre = box_centre(marker);
    const int inward = centre.x < box_centre(marking->fit->bounds).x + marking->fit->scale ? 1 : -1;
    const Point sides[] = {{inward, 0}, {-inward, 0},   {0, -1},
                           {0, 1},      {inward, -0.6}, {inward, 0.6}};
    for (const Point *side = sides; side < sides + G_N_ELEMENTS(sides); side++) {
        const Point middle = point_add(centre, (Point){side->x * reach.x, side->y * reach.y});
        const Box box = keep_within(box_around(middle, size.x, size.y), marking->fit->frame);
        if (is_clear(marking, box, centre)) {
            type.across = side->x > 0 ? ALIGN_START : side->x < 0 ? ALIGN_END : ALIGN_CENTRE;
            page_text(marking->page, box, label, type);
            marking->taken[marking->taken_count++] = box;
            return;
        }
    }
}

void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    if (look->markers == MARKERS_NONE)
        return;
    Marking marking = {.page = page, .maze = maze, .fit = fit, .look = look};
    const bool has_exit = maze->goal_door != GRID_NONE;

    const Stand start = stand_outside(&marking, maze->start_door);
    marking.taken[marking.taken_count++] = start.box;
    const Stand goal =
        has_exit ? stand_outside(&marking, maze->goal_door) : stand_inside(&marking, maze->goal);
    marking.taken[marking.taken_count++] = goal.box;

    draw_marker(&marking, start, true);
    draw_marker(&marking, goal, false);
    draw_label(&marking, start.box, look->start_label);
    if (has_exit)
        draw_label(&marking, goal.box, look->finish_label);
}
