#include <cairo.h>
#include <math.h>

#include "api/client.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

enum { SIDE = 300, LEFT = 40, TOP = 70, WIDTH = 200, HEIGHT = 180 };
static const uint32_t RED = 0xffff0000, BLUE = 0xff0000ff;

static cairo_t *create_canvas(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

static const uint32_t *pixels_of(cairo_t *cairo)
{
    cairo_surface_flush(cairo_get_target(cairo));
    return (const void *)cairo_image_surface_get_data(cairo_get_target(cairo));
}

static size_t count_pixels(cairo_t *cairo, uint32_t color)
{
    const uint32_t *pixels = pixels_of(cairo);
    size_t count = 0;
    for (size_t i = 0; i < SIDE * SIDE; i++)
        count += pixels[i] == color;
    return count;
}

static void draw(cairo_t *cairo, const char *looks, unsigned flags)
{
    g_autoptr(mzp_job) maker = job_with(MZP_SHEET, "seed=ink size=tiny");
    g_autoptr(mzp_maze) maze = maze_at(maker, 0);
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, looks);
    assert_ok(job, mzp_maze_draw(job, maze, cairo, LEFT, TOP, WIDTH, HEIGHT, flags));
}

TEST(all_ink_is_inside_the_rectangle)
{
    for (size_t i = 0; mzp_option_choice("template", i); i++) {
        g_autoptr(cairo_t) cairo = create_canvas();
        g_autofree char *looks = g_strconcat("template=", mzp_option_choice("template", i), NULL);
        draw(cairo, looks, MZP_DRAW_SOLUTION);
        assert_in_range(SIDE * SIDE - count_pixels(cairo, 0), 1000, WIDTH * HEIGHT / 2);

        cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
        cairo_rectangle(cairo, LEFT, TOP, WIDTH, HEIGHT);
        cairo_fill(cairo);
        assert_int_equal(count_pixels(cairo, 0), SIDE * SIDE);
    }
}

TEST(the_job_gives_the_looks_and_the_flag_the_solution)
{
    g_autoptr(cairo_t) cairo = create_canvas();
    draw(cairo, "wall=3pt wall-color=#f00 answer-color=#00f", 0);
    assert_true(count_pixels(cairo, RED) > 500);
    assert_int_equal(count_pixels(cairo, BLUE), 0);
    draw(cairo, "wall=3pt wall-color=#f00 answer-color=#00f", MZP_DRAW_SOLUTION);
    assert_true(count_pixels(cairo, BLUE) > 500);
}

TEST(a_theme_gives_its_colours_and_its_characters)
{
    static const uint32_t SEA = 0xffe3f6fc;
    g_autoptr(cairo_t) turtle = create_canvas(), crab = create_canvas();
    draw(turtle, "theme=ocean", 0);
    draw(crab, "theme=ocean start=crab", 0);
    assert_true(count_pixels(turtle, SEA) > 2000);
    assert_true(memcmp(pixels_of(turtle), pixels_of(crab), sizeof(uint32_t) * SIDE * SIDE) != 0);

    cairo_set_operator(turtle, CAIRO_OPERATOR_CLEAR);
    cairo_rectangle(turtle, LEFT, TOP, WIDTH, HEIGHT);
    cairo_fill(turtle);
    assert_int_equal(count_pixels(turtle, 0), SIDE * SIDE);
}

TEST(the_contexts_state_neither_changes_nor_shows)
{
    g_autoptr(cairo_t) fresh = create_canvas(), used = create_canvas();
    cairo_pattern_t *source = cairo_get_source(used);
    cairo_set_line_width(used, 7);
    cairo_set_dash(used, (double[]){3, 3}, 2, 0);
    cairo_set_fill_rule(used, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_move_to(used, 1, 2);
    cairo_line_to(used, 290, 280);
    draw(fresh, "template=kids", 0);
    draw(used, "template=kids", 0);
    assert_true(memcmp(pixels_of(fresh), pixels_of(used), sizeof(uint32_t) * SIDE * SIDE) == 0);

    double box[4];
    cairo_path_extents(used, &box[0], &box[1], &box[2], &box[3]);
    assert_true(box[0] == 1 && box[1] == 2 && box[2] == 290 && box[3] == 280);
    cairo_matrix_t matrix;
    cairo_get_matrix(used, &matrix);
    assert_true(matrix.x0 == 0 && matrix.y0 == 0 && cairo_get_line_width(used) == 7);
    assert_ptr_equal(cairo_get_source(used), source);
    assert_int_equal(cairo_get_dash_count(used), 2);
    assert_int_equal(cairo_get_fill_rule(used), CAIRO_FILL_RULE_EVEN_ODD);
    assert_false(cairo_has_current_point(fresh));
}

TEST(what_cannot_be_drawn_is_refused)
{
    g_autoptr(cairo_t) cairo = create_canvas();
    g_autoptr(mzp_job) job = mzp_job_create(MZP_SHEET);
    g_autoptr(mzp_maze) maze = maze_at(job, 0);
    assert_refused(job, mzp_maze_draw(job, maze, cairo, 0, 0, -5, 90, 0), "cannot draw in");
    assert_refused(job, mzp_maze_draw(job, maze, cairo, NAN, 0, 90, 90, 0), "cannot draw in");
    assert_refused(job, mzp_maze_draw(job, maze, cairo, 0, 0, 90, INFINITY, 0), "cannot draw in");
    assert_refused(job, mzp_maze_draw(job, maze, cairo, 0, 0, 2, 2, 0), "wider than");
    assert_refused(job, mzp_maze_draw(job, maze, cairo, 0, 0, 90, 90, 2), "flags");
    assert_int_equal(count_pixels(cairo, 0), SIDE * SIDE);
    cairo_restore(cairo);
    assert_refused(job, mzp_maze_draw(job, maze, cairo, 0, 0, 90, 90, 0), "already failed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_ink_is_inside_the_rectangle),
        cmocka_unit_test(the_job_gives_the_looks_and_the_flag_the_solution),
        cmocka_unit_test(a_theme_gives_its_colours_and_its_characters),
        cmocka_unit_test(the_contexts_state_neither_changes_nor_shows),
        cmocka_unit_test(what_cannot_be_drawn_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
