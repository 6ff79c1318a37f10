/* Whatever the drawing and the outline, the ink is the maze. Each case is rendered and examined. */
#include <stdlib.h>

#include "base/random.h"
#include "figure/drawing.h"
#include "figure/figure.h"
#include "figure/lanes.h"
#include "grid/sets.h"
#include "maze/size.h"
#include "support/engine.h"
#include "support/raster.h"
#include "support/unit.h"

enum { RED = 0xff0000, MARGIN = 12, SPECK = 4, DRAWINGS = DRAWING_TRACING + 1 };

enum { SIDE = 420, FINE_SIDE = 800 };

/* The page is square, with a margin round the figure's frame. */
static Box frame_of(int side)
{
    return box_inset((Box){0, 0, side, side}, MARGIN, MARGIN);
}

typedef struct {
    char name[100];
    int side;
    Figure figure;
    Raster puzzle;
    bool *ink;
    uint32_t *numbers; /* of each pixel's piece */
} Proof;

#define check(proof, condition, what)                                                              \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("%s: %s", (proof)->name, what);                                               \
    } while (0)

static Raster render(const Figure *figure, bool answer)
{
    Error error;
    g_autoptr(Page) page = page_create(NULL);
    const double side = figure->fit.frame.width + 2 * MARGIN;
    page_reset(page, (Point){side, side});
    assert_true(figure_paint(page, figure, answer, &error));
    assert_false(page->out_of_memory);
    return raster_of(page);
}

static size_t pixel_count(const Proof *proof)
{
    return (size_t)proof->side * proof->side;
}

static uint32_t piece_at(const Proof *proof, Point point)
{
    return proof->numbers[raster_index(&proof->puzzle, point)];
}

static void bar_line(const Proof *proof, bool *open, Point from, Point to)
{
    const int steps = 1 + (int)(3 * point_distance(from, to));
    for (int i = 0; i < 4 * (steps + 1); i++) {
        const div_t step = div(i, 4);
        const Point aside = {step.rem % 2 - 0.5, (step.rem > 1) - 0.5};
        const Point at = point_add(point_between(from, to, (double)step.quot / steps), aside);
        open[raster_index(&proof->puzzle, at)] = false;
    }
}

/* A rounded corner falls short of its post. */
static Point ink_near(const Proof *proof, Point post)
{
    for (int radius = 0;; radius++)
        for (int turn = 0; turn < 32; turn++) {
            const Point at = point_add(post, point_polar(radius, turn * M_PI / 16));
            if (proof->ink[raster_index(&proof->puzzle, at)])
                return at;
        }
}

/* Bars the doors, a little way outside them. */
static void close_doors(const Proof *proof, bool *open)
{
    const Geometry *geometry = &proof->figure.geometry;
    const Fit *fit = &proof->figure.fit;
    for (int i = 0; i < 2 && geometry->doors[i] != GRID_NONE; i++) {
        const uint32_t door = geometry->doors[i];
        if (fit->road > 0) {
            const Knot gate = lanes_gate(geometry, geometry->grid->walls[door].cells[0], door).knot;
            const Knot porch =
                knot_ahead((Knot){fit_point(fit, gate.at), gate.way}, -0.9 * fit->porch);
            const double reach = fit->road / 2 + fit->wall;
            bar_line(proof, open, knot_aside(porch, -reach).at, knot_aside(porch, reach).at);
            continue;
        }
        Point points[MOST_POINTS_A_SIDE];
        const Curve gap = geometry_curve(geometry, 2 * door);
        const unsigned count = curve_flatten(&gap, points, MOST_POINTS_A_SIDE);
        Point from = ink_near(proof, fit_point(fit, points[0]));
        for (unsigned next = 0; next < count; from = fit_point(fit, points[next++]))
            bar_line(proof, open, from, fit_point(fit, points[next]));
        bar_line(proof, open, from, ink_near(proof, from));
    }
}

/* Cells that are joined without a tunnel share a set. */
static uint32_t *join_cells(const Maze *maze)
{
    const Grid *grid = maze->grid;
    uint32_t *sets = sets_create(grid->cell_count);
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (maze->open[wall] && !grid_is_border(grid, wall))
            sets_join(sets, grid->walls[wall].cells[0], grid->walls[wall].cells[1]);
    return sets;
}

/* No road enters a dead end that has no depth, so its neighbour stands for it. */
static Point place_for(const Figure *figure, uint32_t cell)
{
    Exit exits[MAX_EXITS];
    const bool is_dead_end = maze_exits(figure->geometry.maze, cell, exits) == 1;
    const bool is_bare =
        figure->fit.road > 0 && is_dead_end && !lanes_cross(&figure->geometry, exits[0].wall);
    return figure_cell(figure, is_bare ? exits[0].cell : cell).centre;
}

/* Two cells are on one piece of paper just when the maze joins them, and none is outside. */
static void check_rooms(Proof *proof)
{
    const Maze *maze = proof->figure.geometry.maze;
    bool *paper = g_new(bool, pixel_count(proof));
    for (size_t i = 0; i < pixel_count(proof); i++)
        paper[i] = !proof->ink[i];
    close_doors(proof, paper);
    raster_pieces(&proof->puzzle, paper, 0, proof->numbers);
    g_free(paper);

    g_autofree uint32_t *sets = join_cells(maze);
    uint32_t *pieces = g_new(uint32_t, maze->grid->cell_count);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        pieces[cell] = piece_at(proof, place_for(&proof->figure, cell));
        check(proof, pieces[cell] != 0, "ink covers the middle of a cell");
        check(proof, pieces[cell] != proof->numbers[0], "a gap leads outside");
        for (uint32_t other = 0; other < cell; other++)
            check(proof,
                  (pieces[cell] == pieces[other]) ==
                      (sets_find(sets, cell) == sets_find(sets, other)),
                  "a room is sealed, or a wall leaks");
    }
    g_free(pieces);
}

/* A gap in a wall would cut the ink into more pieces than the doors do. */
static void check_walls(Proof *proof)
{
    const Maze *maze = proof->figure.geometry.maze;
    const unsigned pieces = raster_pieces(&proof->puzzle, proof->ink, SPECK, proof->numbers);
    check(proof, maze->tunnel_count > 0 || pieces == 1U + (maze->goal_door != GRID_NONE),
          "a wall has a false gap, or two touch");
}

static uint32_t piece_near(const Proof *proof, Point point, double reach)
{
    for (int radius = 0; radius <= reach; radius++)
        for (int turn = 0; turn < 16; turn++) {
            const uint32_t piece =
                piece_at(proof, point_add(point, point_polar(radius, turn * M_PI / 8)));
            if (piece)
                return piece;
        }
    return 0;
}

/* A disc as wide as the corridor that the figure claims can pass through every cell. */
static void check_widths(Proof *proof)
{
    const Geometry *geometry = &proof->figure.geometry;
    const Fit *fit = &proof->figure.fit;
    const double radius = fit->corridor / 2 * 0.96 - 1; /* less the roughness of pixels */
    g_autofree float *distances = raster_distances(&proof->puzzle, proof->ink, radius + 1);
    bool *roomy = g_new(bool, pixel_count(proof));
    for (size_t i = 0; i < pixel_count(proof); i++)
        roomy[i] = distances[i] >= radius;
    close_doors(proof, roomy);
    raster_pieces(&proof->puzzle, roomy, 0, proof->numbers);
    g_free(roomy);

    Exit exits[MAX_EXITS], onward[MAX_EXITS];
    for (uint32_t cell = 0; cell < geometry->grid->cell_count; cell++) {
        uint32_t first = 0;
        for (unsigned i = maze_exits(geometry->maze, cell, exits); i-- > 0;) {
            if (exits[i].tunnel || maze_exits(geometry->maze, cell, onward) < 2 ||
                maze_exits(geometry->maze, exits[i].cell, onward) < 2)
                continue;
            const Point gate = fit_point(fit, lanes_gate(geometry, cell, exits[i].wall).knot.at);
            const uint32_t piece = piece_near(proof, gate, radius);
            check(proof, piece != 0 && (first == 0 || piece == first), "a passage is pinched");
            first = piece;
        }
    }
}

/* It is one line from door to door, which crosses nothing but the sides of bridges. */
static void check_answer(Proof *proof)
{
    const Geometry *geometry = &proof->figure.geometry;
    const Fit *fit = &proof->figure.fit;
    Raster answer = render(&proof->figure, true);
    g_autofree bool *line = raster_select(&answer, RED);
    const unsigned pieces = raster_pieces(&answer, line, SPECK, proof->numbers);
    raster_clear(&answer);
    check(proof, pieces == 1, "the answer is in pieces");
    for (int i = 0; i < 2 && geometry->doors[i] != GRID_NONE; i++)
        check(proof,
              piece_near(proof, fit_point(fit, geometry_door(geometry, geometry->doors[i]).at),
                         fit->scale / 2),
              "the answer misses a door");
    for (size_t i = 0; i < pixel_count(proof); i++) {
        bool is_allowed = !line[i] || !proof->ink[i];
        const div_t pixel = div((int)i, proof->side);
        for (uint32_t tunnel = 0; !is_allowed && tunnel < geometry->maze->tunnel_count; tunnel++) {
            const Point bridge =
                figure_cell(&proof->figure, geometry->maze->tunnels[tunnel].under).centre;
            is_allowed = point_distance(bridge, (Point){pixel.rem, pixel.quot}) < 0.7 * fit->scale;
        }
        check(proof, is_allowed, "the answer touches a wall");
    }
}

static void check_frame(const Proof *proof)
{
    for (size_t i = 0; i < pixel_count(proof); i++) {
        const div_t pixel = div((int)i, proof->side);
        check(proof,
              !proof->ink[i] || box_holds(box_inset(frame_of(proof->side), -1, -1),
                                          (Point){pixel.rem, pixel.quot}),
              "ink is outside the frame");
    }
}

static Look look_of(DrawingId drawing, OutlineKind outline)
{
    return (Look){drawing,
                  outline,
                  .wall_weight = 1,
                  .answer_color = RED,
                  .keeps_colors = true,
                  .thinnest_line = 1.6};
}

/* Returns whether the outline was smooth. */
static bool prove(Recipe recipe, Look look)
{
    Error error;
    Maze *maze = engine_maze(&recipe);
    const int side = maze->grid->cell_count > 1000 ? FINE_SIDE : SIDE;
    Proof proof = {.side = side, .numbers = g_new(uint32_t, (size_t)side * side)};
    g_snprintf(proof.name, sizeof proof.name, "%s %s, mask %d, size %u, seed %u, outline %d",
               drawing_name(look.drawing), recipe.grid.tiling->name,
               recipe.grid.mask ? recipe.grid.mask->id : 0, recipe.grid.size.columns, recipe.seed,
               look.outline);
    const Look lines = look_of(DRAWING_LINES, OUTLINE_STEPPED);
    Figure plain;
    assert_true(figure_place(&plain, maze, frame_of(side), &lines, NULL, &error));
    assert_true(figure_place(&proof.figure, maze, frame_of(side), &look, NULL, &error));
    proof.puzzle = render(&proof.figure, false);
    proof.ink = raster_select(&proof.puzzle, COLOR_BLACK);

    check(&proof, proof.figure.fit.corridor >= fmax(0.6 * plain.fit.corridor, look.corridor - 1e-4),
          "the corridors are too narrow");
    check_frame(&proof);
    check_rooms(&proof);
    check_walls(&proof);
    check_widths(&proof);
    check_answer(&proof);

    const bool is_smooth = proof.figure.geometry.has_true_rim;
    g_free(proof.ink);
    g_free(proof.numbers);
    raster_clear(&proof.puzzle);
    figure_clear(&proof.figure);
    figure_clear(&plain);
    maze_destroy(maze);
    return is_smooth;
}

/* Of about so many cells, or the next size at which the mask holds together. */
static Recipe recipe_of(const Tiling *tiling, unsigned mask, uint64_t cells, uint32_t seed)
{
    Error error;
    Wish wish = {.recipe = {{tiling, .mask = mask ? mask_builtin(mask, &error) : NULL},
                            seed % 2 ? &style_digging : &style_kruskal,
                            seed,
                            seed / 2 % 4}};
    for (uint32_t size = wish_size_reaching(&wish, cells);; size++) {
        Recipe recipe = wish.recipe;
        recipe.grid = wish_grid(&wish, size);
        assert_true(size < 100);
        recipe.doors = recipe_check(&recipe, &error) ? recipe.doors : DOORS_CORNERS;
        Maze *maze = maze_create(&recipe, engine_grids(), &error);
        const bool holds = maze;
        maze_destroy(maze);
        if (holds)
            return recipe;
    }
}

TEST(every_drawing_of_every_shape_is_its_maze)
{
    uint32_t seed = 0;
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (unsigned drawing = 0; drawing < DRAWINGS; drawing++)
            prove(recipe_of(*tiling, 0, 70, seed++), look_of(drawing, OUTLINE_SUITED));
}

TEST(every_drawing_of_a_weave_is_its_maze)
{
    for (uint32_t i = 0; i < 2 * DRAWINGS; i++) {
        Recipe recipe = recipe_of(&tiling_square, i % 2, 80, i);
        recipe.weave = 70;
        prove(recipe, look_of(i / 2, OUTLINE_SUITED));
    }
}

/* Bridges that meet leave a road no room to bend between them. */
TEST(roads_in_a_dense_weave_are_their_maze)
{
    static const uint32_t tight_seeds[] = {7, 31, 39, 49, 61, 87};
    for (size_t i = 0; i < G_N_ELEMENTS(tight_seeds); i++) {
        Recipe recipe = recipe_of(&tiling_square, 0, 130, tight_seeds[i]);
        recipe.weave = 100;
        prove(recipe, look_of(DRAWING_PATHS, OUTLINE_SUITED));
    }
}

/* Walls and roads this fine are made of straight pieces. */
TEST(every_drawing_of_a_fine_maze_is_its_maze)
{
    const DrawingId drawings[] = {DRAWING_WAVY, DRAWING_WAVY, DRAWING_PATHS, DRAWING_TRACING};
    for (uint32_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
        const Recipe recipe = {{&tiling_square, .size = {30, 40}},
                               i % 2 ? &style_digging : &style_kruskal,
                               i,
                               .doors = i % 2 ? DOORS_RANDOM : DOORS_CORNERS};
        prove(recipe, look_of(drawings[i], OUTLINE_SUITED));
    }
}

/* The warning about pencils counts on this, and does not measure such a maze. */
TEST(a_fine_maze_has_the_corridor_that_was_planned)
{
    for (uint32_t i = 0; i < 40; i++) {
        const Recipe recipe = {{&tiling_square, .size = {28 + i / 2, 40}},
                               &style_kruskal,
                               i,
                               .weave = i % 4 == 1 ? 50 : 0};
        const Look look = look_of(i % 4 ? DRAWING_WAVY : DRAWING_PATHS, OUTLINE_SUITED);
        const Box frame = frame_of(FINE_SIDE);
        Error error;
        double corridor;
        assert_false(figure_is_curved(&recipe, &look));
        assert_true(figure_measure(&recipe, engine_grids(), frame, &look, &corridor, &error));
        assert_true(corridor >= fit_recipe(&recipe, frame, &look).corridor);
    }
}

/* Each silhouette in three of the combinations of shape, drawing and outline. */
TEST(every_silhouette_is_its_maze)
{
    unsigned shapes = 1, smooth = 0, wanted = 0, turn = 0;
    while (tilings[shapes])
        shapes++;
    for (const BuiltinMask *mask = builtin_masks; mask->name; mask++) {
        for (int i = 0; i < 3; i++, turn++) {
            const OutlineKind outline = turn % 7 == 0 ? OUTLINE_STEPPED : OUTLINE_SMOOTH;
            const Recipe recipe =
                recipe_of(tilings[turn % shapes], mask->id, 45 + random_mix(turn) % 70, turn);
            smooth += prove(recipe, look_of(turn / shapes % DRAWINGS, outline)) &&
                      outline == OUTLINE_SMOOTH;
            wanted += outline == OUTLINE_SMOOTH;
        }
    }
    assert_true(100 * smooth >= 95 * wanted);
}

/* The promise is that of a plain stepped maze, as --corridor sizes it. */
TEST(a_smooth_outline_keeps_a_promised_corridor)
{
    unsigned smooth = 0;
    for (unsigned mask = 1; mask <= 12; mask++) {
        const Recipe recipe = recipe_of(tilings[mask % 4 ? 0 : mask / 4], mask, 110, mask);
        Look look = look_of(DRAWING_LINES, OUTLINE_SMOOTH);
        look.corridor = 1; /* so that the scale is not rounded down */
        look.corridor = fit_recipe(&recipe, frame_of(SIDE), &look).corridor * (mask % 2 ? 1 : 0.9);
        smooth += prove(recipe, look);
    }
    assert_true(smooth >= 10);
}

static uint32_t pixel_in_cell(const Figure *figure, uint32_t cell)
{
    Raster raster = render(figure, false);
    const uint32_t pixel = raster.pixels[raster_index(&raster, figure_cell(figure, cell).centre)];
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        assert_true(raster.pixels[i] != (0xff000000 | COLOR_WHITE));
    raster_clear(&raster);
    return pixel;
}

TEST(the_page_shows_through_unless_there_is_a_floor)
{
    Error error;
    Recipe recipe = recipe_of(&tiling_square, 1, 60, 1);
    recipe.weave = 60;
    Maze *maze = engine_maze(&recipe);
    for (unsigned i = 0; i < 2 * DRAWING_TRACING; i++) {
        Figure figure;
        Look look = look_of(i / 2, OUTLINE_SMOOTH);
        look.has_floor = i % 2;
        look.floor_color = 0xffeecc;
        assert_true(figure_place(&figure, maze, frame_of(SIDE), &look, NULL, &error));
        assert_int_equal(pixel_in_cell(&figure, maze->grid->middle), i % 2 ? 0xffffeecc : 0);
        figure_clear(&figure);
    }
    maze_destroy(maze);
}

static Picture *create_red_square(void)
{
    const Box box = {0, 0, 10, 10};
    Page *drawing = page_create(NULL);
    page_rectangle(drawing, box, 0);
    page_fill(drawing, RED);
    return picture_from_drawing("square", drawing, box, box);
}

TEST(large_markers_have_their_size_and_cover_no_wall)
{
    Picture *square = create_red_square();
    for (uint32_t i = 0; i < 6; i++) {
        Error error;
        Figure figure;
        const Recipe recipe = recipe_of(tilings[i % 2 * 2], i, 60, i);
        Maze *maze = engine_maze(&recipe);
        Look look = look_of(i % 2 ? DRAWING_PATHS : DRAWING_LINES, OUTLINE_SUITED);
        look.markers = MARKERS_HAMSTER;
        look.marker_size = 60;
        look.art.start = look.art.finish = square;
        assert_true(figure_place(&figure, maze, frame_of(SIDE), &look, NULL, &error));
        Raster marked = render(&figure, false);
        const Marker start = figure.markers[0];
        assert_true(start.box.width > 0.79 * look.marker_size);
        assert_int_equal(marked.pixels[raster_index(&marked, box_centre(start.box))],
                         0xff000000 | RED);
        assert_false(figure_is_clear(&figure, start.box));
        assert_false(figure_is_clear(&figure, box_around(figure_cell(&figure, 9).centre, 1, 1)));
        assert_true(figure_is_clear(&figure, (Box){0, 0, 4, 4}));

        figure.markers[0] = figure.markers[1] = (Marker){0};
        Raster bare = render(&figure, false);
        for (size_t at = 0; at < (size_t)SIDE * SIDE; at++)
            assert_false(bare.pixels[at] && marked.pixels[at] == (0xff000000 | RED));
        raster_clear(&marked);
        raster_clear(&bare);
        figure_clear(&figure);
        maze_destroy(maze);
    }
    picture_destroy(square);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drawing_of_every_shape_is_its_maze),
        cmocka_unit_test(every_drawing_of_a_weave_is_its_maze),
        cmocka_unit_test(roads_in_a_dense_weave_are_their_maze),
        cmocka_unit_test(every_drawing_of_a_fine_maze_is_its_maze),
        cmocka_unit_test(a_fine_maze_has_the_corridor_that_was_planned),
        cmocka_unit_test(every_silhouette_is_its_maze),
        cmocka_unit_test(a_smooth_outline_keeps_a_promised_corridor),
        cmocka_unit_test(the_page_shows_through_unless_there_is_a_floor),
        cmocka_unit_test(large_markers_have_their_size_and_cover_no_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
