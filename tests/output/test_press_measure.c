/* The measure of a page, against Cairo's own idea of where a stroke puts ink. */
#include "output/canvas.h"
#include "output/inks.h"
#include "output/measure.h"
#include "support/unit.h"

static const Point PAPER = {400, 400};

static Point random_point(GRand *random)
{
    const double x = g_rand_double_range(random, 100, 300);
    return (Point){x, g_rand_double_range(random, 100, 300)};
}

static void draw_scribble(Page *page, GRand *random, bool sharp, bool butt)
{
    page_reset(page, PAPER);
    page_move(page, random_point(random));
    for (int i = 0; i < 3; i++) {
        const Point a = random_point(random), b = random_point(random), c = random_point(random);
        if (!sharp && !butt && g_rand_boolean(random))
            page_curve(page, a, b, c);
        else
            page_line(page, c);
    }
    if (g_rand_boolean(random))
        page_close(page);
    page_stroke(page,
                (Pen){.width = g_rand_double_range(random, 1, 8), .sharp = sharp, .butt = butt});
}

/* A round corner counts as a whole disc, which may reach past a butt end nearby. */
static void assert_margin(double measured, double true_margin, const Pen *pen)
{
    assert_true(measured <= true_margin + 0.05);
    assert_true(measured >= true_margin - (pen->butt ? pen->width / 2 : 0) - 0.05);
}

TEST(strokes_reach_as_far_as_cairo_paints_them)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Page) page = page_create(NULL);
    cairo_t *cairo = canvas_create_context(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
    cairo_set_tolerance(cairo, 0.01);
    for (int trial = 0; trial < 400; trial++) {
        draw_scribble(page, random, trial & 1, trial & 2);
        const Item *item = page_item(page, 0);
        double left, top, right, bottom;
        canvas_set_path(cairo, page_path(page, item));
        canvas_set_pen(cairo, item->pen);
        cairo_stroke_extents(cairo, &left, &top, &right, &bottom);

        Measure measure;
        assert_true(measure_page(page, NULL, &measure, &(Error){0}));
        assert_margin(measure.left, left, &item->pen);
        assert_margin(measure.top, top, &item->pen);
        assert_margin(measure.right, PAPER.x - right, &item->pen);
        assert_margin(measure.bottom, PAPER.y - bottom, &item->pen);
        assert_true(measure.thinnest_line == item->pen.width);
    }
    cairo_destroy(cairo);
}

TEST(margins_are_from_the_trim_and_links_are_not_ink)
{
    g_autoptr(Page) page = page_create(NULL);
    Measure measure;
    page_reset(page, PAPER);
    page_link(page, (Box){0, 0, 10, 10}, 1);
    assert_true(measure_page(page, NULL, &measure, &(Error){0}) && measure.blank);

    page_rectangle(page, (Box){10, 20, 360, 340}, 0);
    page_fill(page, COLOR_BLACK);
    page->bleed = bleed_all_round(9);
    assert_true(measure_page(page, NULL, &measure, &(Error){0}) && !measure.blank);
    assert_true(measure.left == 10 && measure.top == 20);
    assert_true(measure.right == 30 && measure.bottom == 40);
}

TEST(an_italic_letter_counts_where_it_leans_out)
{
    g_autoptr(Typesetter) typesetter = typesetter_create();
    g_autoptr(Page) page = page_create(NULL);
    page_reset(page, PAPER);
    page_text(page, (Box){50, 50, 300, 100}, "jf", (Type){"Noto Serif", 60, .italic = true});
    Measure measure;
    SetText set;
    assert_true(measure_page(page, typesetter, &measure, &(Error){0}));
    assert_true(typesetter_set(typesetter, page_item(page, 0), &set, &(Error){0}));
    assert_true(measure.left >= 50 && measure.left < set.origin.x - 3);
    assert_true(measure.smallest_text == 60);
}

TEST(greys_take_black_alone_and_no_colour_takes_too_much_ink)
{
    for (Color level = 0; level <= 0xff; level++) {
        const Inks grey = inks_separate(level * 0x010101);
        assert_true(inks_total(grey) == grey.black);
    }
    for (Color color = 0; color <= COLOR_WHITE; color += 61)
        assert_true(inks_total(inks_separate(color)) < 2.39);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strokes_reach_as_far_as_cairo_paints_them),
        cmocka_unit_test(margins_are_from_the_trim_and_links_are_not_ink),
        cmocka_unit_test(an_italic_letter_counts_where_it_leans_out),
        cmocka_unit_test(greys_take_black_alone_and_no_colour_takes_too_much_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
