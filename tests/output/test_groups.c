/* Groups, clips, pens and bleed put the same ink in every format, and preflight finds it there. */
#include "output/measure.h"
#include "support/printed.h"
#include "support/unit.h"

static void fill_box(Page *page, Box box)
{
    page_rectangle(page, box, 0);
    page_fill(page, COLOR_BLACK);
}

static void stroke_across(Page *page, double y, Pen pen)
{
    page_move(page, (Point){20, y});
    page_line(page, (Point){180, y});
    page_stroke(page, pen);
}

static Measure measure_drawing(Draw draw)
{
    g_autoptr(Typesetter) typesetter = typesetter_create();
    g_autoptr(Page) page = page_create(NULL);
    Measure measure;
    page_reset(page, (Point){PRINTED_SIDE, PRINTED_SIDE});
    draw(page, NULL);
    assert_true(measure_page(page, typesetter, &measure, &(Error){0}));
    return measure;
}

static Box ink_of(Measure measure)
{
    return (Box){measure.left, measure.top, PRINTED_SIDE - measure.left - measure.right,
                 PRINTED_SIDE - measure.top - measure.bottom};
}

/* A half-size page, turned on its side, in the bottom right quarter. */
static void draw_nested(Page *page, const void *subject G_GNUC_UNUSED)
{
    page_begin_group(page, transform_scale((Point){200, 200}, 0.5));
    page_begin_group(page, transform_turn((Point){100, 100}, M_PI / 2));
    stroke_across(page, 40, (Pen){.width = 8, .butt = true});
    page_text(page, (Box){40, 100, 120, 60}, "HIH", (Type){"Noto Sans", .size = 40});
    page_link(page, (Box){40, 100, 120, 60}, 1);
    page_end_group(page);
    page_end_group(page);
}

TEST(lines_and_text_follow_their_groups)
{
    const Measure measure = measure_drawing(draw_nested);
    assert_float_equal(measure.thinnest_line, 4, 1e-6);
    assert_float_equal(measure.smallest_text, 20, 1e-6);
    assert_float_equal(measure.right, 18, 1e-6);
    for (Writer writer = 0; writer < WRITER_COUNT; writer++) {
        g_autoptr(cairo_surface_t) image = printed_image(writer, draw_nested, NULL);
        assert_true(boxes_agree(printed_ink(image), ink_of(measure), 0.75));
    }
}

static void draw_clipped(Page *page, const void *subject G_GNUC_UNUSED)
{
    page_begin_group(page, transform_mirror(100));
    page_circle(page, (Point){50, 100}, 30);
    page_clip(page);
    fill_box(page, (Box){0, 0, 200, 200});
    stroke_across(page, 10, (Pen){.width = 0.1});
    page_text(page, (Box){0, 180, 200, 20}, "hidden", (Type){"Noto Sans", .size = 4});
    page_link(page, (Box){0, 180, 200, 20}, 1);
    page_end_group(page);
    fill_box(page, (Box){10, 90, 20, 20});
}

TEST(a_clip_hides_ink_until_its_group_ends)
{
    const Measure measure = measure_drawing(draw_clipped);
    assert_true(boxes_agree(ink_of(measure), (Box){10, 70, 170, 60}, 0.01));
    assert_true(isinf(measure.thinnest_line) && isinf(measure.smallest_text));
    for (Writer writer = 0; writer < WRITER_COUNT; writer++) {
        g_autoptr(cairo_surface_t) image = printed_image(writer, draw_clipped, NULL);
        assert_true(boxes_agree(printed_ink(image), ink_of(measure), 0.75));
        assert_color(image, 150, 100, COLOR_BLACK);
        assert_color(image, 124, 74, COLOR_WHITE);
    }
}

static void draw_with_bleed(Page *page, const void *subject)
{
    page->bleed = (Bleed){.left = 6, .top = 10, .bottom = 20};
    draw_nested(page, subject);
    draw_clipped(page, subject);
    fill_box(page, (Box){-6, -10, 6, 10});
}

TEST(bleed_can_differ_by_side)
{
    for (Writer writer = 0; writer < WRITER_COUNT; writer++) {
        g_autoptr(cairo_surface_t) image = printed_image(writer, draw_with_bleed, NULL);
        assert_in_range(cairo_image_surface_get_width(image), 412, 413);
        assert_in_range(cairo_image_surface_get_height(image), 460, 461);
        assert_true(boxes_agree(printed_ink(image), (Box){0, 0, 188, 200}, 0.75));
    }
    g_autoptr(GBytes) press = printed_file(AS_PRESS, 1, draw_with_bleed, NULL);
    assert_int_equal(count_in(press, "/TrimBox [ 6 20 206 220 ]"), 1);
}

TEST(links_follow_groups_clips_and_bleed)
{
    g_autoptr(GBytes) pdf = printed_file(AS_PDF, 1, draw_with_bleed, NULL);
    g_autoptr(GBytes) links = printed_through(
        pdf, "qpdf --qdf --object-streams=disable \"$1\" - | grep -a -A4 /Rect | xargs");
    assert_int_equal(count_in(links, "/Rect"), 1);
    assert_int_equal(count_in(links, "[ 126 40 156 100"), 1);
}

static void draw_pens(Page *page, const void *subject G_GNUC_UNUSED)
{
    stroke_across(page, 40, (Pen){.width = 10, .butt = true, .dash = {20, 10, 5}});
    stroke_across(page, 80, (Pen){.width = 10, .dash = {.off = 20}});
    stroke_across(page, 120, (Pen){.width = 10});
}

TEST(a_pen_makes_dashes_and_dots_and_the_next_does_not)
{
    for (Writer writer = 0; writer < WRITER_COUNT; writer++) {
        g_autoptr(cairo_surface_t) image = printed_image(writer, draw_pens, NULL);
        for (int x = 17; x < 170; x += 5) {
            assert_color(image, x, 40, x > 20 && (x - 15) % 30 < 20 ? COLOR_BLACK : COLOR_WHITE);
            assert_color(image, x, 80, (x - 15) % 20 < 10 ? COLOR_BLACK : COLOR_WHITE);
            assert_color(image, x, 120, COLOR_BLACK);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_text_follow_their_groups),
        cmocka_unit_test(a_clip_hides_ink_until_its_group_ends),
        cmocka_unit_test(bleed_can_differ_by_side),
        cmocka_unit_test(links_follow_groups_clips_and_bleed),
        cmocka_unit_test(a_pen_makes_dashes_and_dots_and_the_next_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
