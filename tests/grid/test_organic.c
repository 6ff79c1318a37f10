/* Organic grids, measured from their finished walls alone. */
#include "base/random.h"

#include "support/engine.h"
#include "support/unit.h"

/* A route keeps this far from the walls, in grid units. */
static const double ROUTE_ROOM = 0.15;

#define expect(grid, condition)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("%ux%u, mask %d: %s", (grid)->spec.size.columns, (grid)->spec.size.rows,      \
                     (grid)->spec.mask ? (grid)->spec.mask->id : -1, #condition);                  \
    } while (0)

static double distance_to_line(Point point, Point from, Point to)
{
    const Point line = point_subtract(to, from), offset = point_subtract(point, from);
    const double along =
        (offset.x * line.x + offset.y * line.y) / (line.x * line.x + line.y * line.y + 1e-12);
    return point_distance(point, point_between(from, to, fmax(0, fmin(1, along))));
}

static double distance_to_wall(const Grid *grid, Point point, uint32_t wall)
{
    double least = INFINITY;
    for (uint32_t step = 0; step < grid_wall_steps(grid, wall); step++) {
        const Course course = grid_step_course(grid, wall, step);
        least = fmin(least, distance_to_line(point, course.from, course.to));
    }
    return least;
}

/* The points of a cell's outline, clockwise, and where each side starts among them. */
typedef struct {
    Point points[2048];
    uint32_t starts[MAX_SIDES + 1], count;
} Ring;

static void trace_cell(const Grid *grid, uint32_t cell, Ring *ring)
{
    ring->count = 0;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t wall = grid_sides(grid, cell)[i], steps = grid_wall_steps(grid, wall);
        const bool is_forward = grid->walls[wall].cells[0] == cell;
        expect(grid, ring->count + steps <= sizeof ring->points / sizeof *ring->points);
        ring->starts[i] = ring->count;
        for (uint32_t step = 0; step < steps; step++)
            ring->points[ring->count++] =
                grid_wall_point(grid, wall, is_forward ? step : steps - step);
    }
    ring->starts[grid_side_count(grid, cell)] = ring->count;
}

static double ring_area(const Ring *ring)
{
    double area = 0;
    for (uint32_t i = 0; i < ring->count; i++)
        area += point_cross(ring->points[i], ring->points[(i + 1) % ring->count]) / 2;
    return area;
}

/* The least distance from the outline between sides a and b to the outline between b and a. */
static double narrowest_way(const Ring *ring, uint32_t a, uint32_t b)
{
    const uint32_t count = ring->count, *starts = ring->starts;
    const uint32_t left_end = starts[b] + (b < a ? count : 0),
                   right_end = starts[a] + (a < b ? count : 0);
    double least = INFINITY;
    for (uint32_t left = starts[a + 1]; left <= left_end; left++)
        for (uint32_t right = starts[b + 1]; right <= right_end; right++) {
            const Point next = ring->points[(right + (right < right_end)) % count];
            least = fmin(least, distance_to_line(ring->points[left % count],
                                                 ring->points[right % count], next));
        }
    return least;
}

static bool can_open(const Grid *grid, uint32_t wall)
{
    for (uint32_t i = 0; grid_is_border(grid, wall) && i < grid->gate_count; i++)
        if (grid->gates[i] == wall)
            return true;
    return !grid_is_border(grid, wall);
}

static void check_way_out(const Grid *grid, uint32_t cell, const Ring *ring, uint32_t side)
{
    const uint32_t *sides = grid_sides(grid, cell);
    const Point centre = grid_centre(grid, cell), middle = grid_wall_middle(grid, sides[side]);
    for (uint32_t other = 0; other < grid_side_count(grid, cell); other++) {
        if (other == side)
            continue;
        for (int part = 0; part <= 4; part++)
            expect(grid, distance_to_wall(grid, point_between(centre, middle, part / 4.0),
                                          sides[other]) > ROUTE_ROOM);
        if (!grid_is_border(grid, sides[other]))
            expect(grid, fmin(narrowest_way(ring, side, other), narrowest_way(ring, other, side)) >
                             tiling_organic.corridor - 0.001);
    }
    const uint32_t next = grid_across(grid, sides[side], cell);
    expect(grid, next == GRID_NONE || grid_wall_between(grid, cell, next) == sides[side]);
}

/* Returns the area. */
static double check_cell(const Grid *grid, uint32_t cell)
{
    static Ring ring;
    expect(grid, grid_side_count(grid, cell) <= MAX_SIDES);
    trace_cell(grid, cell, &ring);
    for (uint32_t i = 0; i < ring.count; i++) {
        const Point point = ring.points[i];
        expect(grid,
               point.x >= 0 && point.y >= 0 && point.x <= grid->width && point.y <= grid->height);
    }
    for (uint32_t side = 0; side < grid_side_count(grid, cell); side++)
        if (can_open(grid, grid_sides(grid, cell)[side]))
            check_way_out(grid, cell, &ring, side);
    expect(grid, ring_area(&ring) > 0.15);
    return ring_area(&ring);
}

typedef struct {
    double area;
    int holes;
} Measures;

/* False if the spec is refused. */
static bool check_grid(GridSpec spec, Measures *measures)
{
    Error error;
    Grid *grid = grid_create(&spec, &error);
    if (!grid) {
        assert_int_equal(error.kind, ERROR_REQUEST);
        assert_contains(error.message, "larger --size");
        return false;
    }
    measures->area = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        measures->area += check_cell(grid, cell);
    measures->holes = (int)(grid->wall_count + 1 - grid->post_count - grid->cell_count);
    expect(grid, point_distance(grid_spec_extent(&spec), (Point){grid->width, grid->height}) == 0);
    expect(grid, grid->walls[grid->entrance].cells[0] != grid->walls[grid->exit].cells[0]);
    grid_destroy(grid);

    Maze *maze = engine_maze(&(Recipe){.grid = spec, .style = &style_wall_growing});
    assert_int_equal(engine_count_loops(maze), 0);
    maze_destroy(maze);
    return true;
}

TEST(every_frame_has_wide_corridors_and_about_its_count_of_cells)
{
    static const GridSize sizes[] = {{2, 0}, {3, 0}, {4, 0}, {7, 0},  {12, 0}, {35, 0}, {2, 1},
                                     {1, 2}, {2, 2}, {1, 9}, {40, 2}, {3, 3},  {8, 11}, {30, 40}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const GridSpec spec = {&tiling_organic, sizes[i], NULL};
        Measures measures = {0};
        assert_true(check_grid(spec, &measures));
        assert_int_equal(measures.holes, 0);
        const double cells = (double)grid_spec_cells(&spec);
        assert_float_equal(measures.area, cells, 1 + cells / 10);
    }
}

static double inked_share(const Mask *mask)
{
    double inked = 0;
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        inked += mask->inside[i];
    return inked / mask->width / mask->height;
}

TEST(every_silhouette_keeps_its_area_and_its_holes_in_few_cells)
{
    for (const BuiltinMask *builtin = builtin_masks; builtin->name; builtin++) {
        Error error;
        const Mask *mask = mask_builtin(builtin->id, &error);
        const GridSpec coarse = {&tiling_organic, {9 + builtin->id % 2, 0}, mask};
        Measures few = {0}, many = {0};
        assert_true(check_grid(coarse, &few));
        assert_true(
            check_grid((GridSpec){&tiling_organic, {22 + builtin->id % 9, 0}, mask}, &many));
        const Point extent = grid_spec_extent(&coarse);
        assert_float_equal(few.area / extent.x / extent.y, inked_share(mask), 0.04);
        if (few.holes != many.holes)
            fail_msg("the %s has %d holes, not %d", builtin->name, few.holes, many.holes);
    }
}

/* Blots and strokes of any width, with bites out of them. */
static Mask *random_mask(Random *random)
{
    enum { MOST = 120 };
    static uint8_t ink[MOST * MOST];
    const uint32_t width = 8 + random_below(random, MOST - 8),
                   height = 8 + random_below(random, MOST - 8);
    Point last = {width / 2.0, height / 2.0};
    for (uint32_t i = 0; i < width * height; i++)
        ink[i] = 0;
    for (uint32_t left = 6 + random_below(random, 12), bites = random_below(random, 6); left > 0;
         left--) {
        const Point next = {random_below(random, width), random_below(random, height)};
        const bool is_bite = left <= bites;
        const double radius =
            0.6 + random_below(random, 1 + (width + height) / (is_bite ? 30 : 14));
        for (uint32_t y = 0; y < height; y++)
            for (uint32_t x = 0; x < width; x++)
                if (distance_to_line((Point){x, y}, is_bite ? next : last, next) < radius)
                    ink[y * width + x] = !is_bite;
        last = next;
    }
    Error error;
    return mask_create(ink, width, height, &error);
}

TEST(random_masks_give_sound_grids_and_few_are_refused)
{
    enum { MASKS = 40 };
    unsigned built = 0;
    for (unsigned seed = 0; seed < MASKS; seed++) {
        Random random = random_start(seed, 0);
        Mask *mask = random_mask(&random);
        Measures measures;
        built += check_grid((GridSpec){&tiling_organic, {3 + random_below(&random, 20), 0}, mask},
                            &measures);
        mask_destroy(mask);
    }
    assert_in_range(built, MASKS * 9 / 10, MASKS);
}

TEST(a_thread_of_a_mask_is_widened_to_a_corridor)
{
    static uint8_t ink[200 * 200];
    for (size_t i = 0; i < 200; i++)
        ink[i] = ink[i * 200 + 199 - i] = 1;
    for (uint32_t height = 1; height <= 200; height += 199) {
        Error error;
        Mask *mask = mask_create(ink, 200, height, &error);
        Measures measures = {0};
        assert_true(check_grid((GridSpec){&tiling_organic, {12, 0}, mask}, &measures));
        assert_true(measures.area > 10 * tiling_organic.corridor);
        mask_destroy(mask);
    }
}

TEST(a_mask_in_pieces_is_refused_and_a_speck_is_left_out)
{
    Error error;
    Mask *halves = engine_mask("###.###/###.###/###.###/");
    assert_null(grid_create(&(GridSpec){&tiling_organic, {14, 0}, halves}, &error));
    assert_contains(error.message, "falls apart");
    mask_destroy(halves);

    Mask *specked = engine_mask("####.#/####../####../####../");
    Grid *grid = grid_create(&(GridSpec){&tiling_organic, {12, 0}, specked}, &error);
    assert_in_range(grid->dropped_cells, 2, 5);
    grid_destroy(grid);
    mask_destroy(specked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_has_wide_corridors_and_about_its_count_of_cells),
        cmocka_unit_test(every_silhouette_keeps_its_area_and_its_holes_in_few_cells),
        cmocka_unit_test(random_masks_give_sound_grids_and_few_are_refused),
        cmocka_unit_test(a_thread_of_a_mask_is_widened_to_a_corridor),
        cmocka_unit_test(a_mask_in_pieces_is_refused_and_a_speck_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
