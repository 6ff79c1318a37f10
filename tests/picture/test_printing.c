/* Each kind of picture in each writer, by its ink. The samples are all one design: a bar twice as
 * wide as it is high, with empty edges round it, red on the left and black at the bottom right. */
#include <cairo-pdf.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "output/caller_canvas.h"
#include "output/measure.h"
#include "picture/builtin.h"
#include "picture/loader.h"
#include "support/printed.h"
#include "support/unit.h"

enum { PLAIN_SVG, OTHER_SVG, PNG, JPEG, KIND_COUNT };
enum { RED = 0xff0000, YELLOW = 0xffff00, RED_AS_GREY = 0x4d4d4d };

static PictureLoader *loader;
static const Picture *samples[KIND_COUNT];

static const Picture *load_text(const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return picture_load_bytes(loader, name, bytes, &(Error){0});
}

static void fill_pixels(GdkPixbuf *whole, int x, int y, int width, int height, guint32 rgba)
{
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(whole, x, y, width, height);
    gdk_pixbuf_fill(part, rgba);
}

static const Picture *load_pixels(const char *kind)
{
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, *kind == 'p', 8, 480, 480);
    gdk_pixbuf_fill(pixels, 0xffffff00);
    fill_pixels(pixels, 32, 64, 160, 160, 0xff0000ff);
    fill_pixels(pixels, 192, 144, 160, 80, 0x000000ff);
    char *data;
    gsize size;
    gdk_pixbuf_save_to_buffer(pixels, &data, &size, kind, NULL, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    return picture_load_bytes(loader, kind, bytes, &(Error){0});
}

#define SVG(shapes) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 60'>" shapes "</svg>"

static int load_samples(void **state G_GNUC_UNUSED)
{
    loader = picture_loader_create();
    samples[PLAIN_SVG] =
        load_text("plain", SVG("<path d='M4 8h20v20H4z' fill='red'/><path d='M24 18h20v10H24z'/>"));
    samples[OTHER_SVG] = load_text(
        "other", SVG("<path d='M4 8h20v20H4z' style='fill:red'/><path d='M24 18h20v10H24z'/>"));
    samples[PNG] = load_pixels("png");
    samples[JPEG] = load_pixels("jpeg");
    return !(samples[PLAIN_SVG]->drawing && samples[OTHER_SVG] && samples[PNG] && samples[JPEG]);
}

static int free_samples(void **state G_GNUC_UNUSED)
{
    picture_loader_destroy(loader);
    return 0;
}

static void paint_ground(Page *page, Box box, Color color)
{
    page->process_color = true;
    page_rectangle(page, box, 0);
    page_fill(page, color);
}

/* Fitted, mirrored and cropped along the top; then in grey and as an outline; then on a colour. */
static void draw_every_way(Page *page, const void *picture)
{
    page_picture(page, picture, (Box){0, 0, 60, 60}, (Placing){0});
    page_picture(page, picture, (Box){70, 0, 60, 60}, (Placing){.mirrored = true, .lean = {0, 1}});
    page_picture(page, picture, (Box){140, 0, 40, 60}, (Placing){.covers = true});
    page_picture(page, picture, (Box){0, 70, 80, 40}, (Placing){.ink = PICTURE_IN_GREY});
    page_picture(page, picture, (Box){100, 70, 80, 40}, (Placing){.ink = PICTURE_IN_OUTLINE});
    paint_ground(page, (Box){0, 130, 200, 70}, YELLOW);
    page_picture(page, picture, (Box){10, 140, 80, 40}, (Placing){0});
}

static void assert_placed(cairo_surface_t *image)
{
    assert_color(image, 2, 17, RED);
    assert_color(image, 2, 13, COLOR_WHITE);
    assert_color(image, 58, 43, COLOR_BLACK);
    assert_color(image, 58, 17, COLOR_WHITE);

    assert_color(image, 128, 58, RED);
    assert_color(image, 72, 58, COLOR_BLACK);

    assert_color(image, 138, 30, COLOR_WHITE);
    assert_color(image, 142, 2, RED);
    assert_color(image, 178, 58, COLOR_BLACK);
    assert_color(image, 182, 58, COLOR_WHITE);
}

static void assert_inks(cairo_surface_t *image)
{
    assert_color(image, 20, 90, RED_AS_GREY);
    assert_color(image, 120, 90, COLOR_WHITE);
    assert_color(image, 160, 100, COLOR_BLACK);
    double darkest = 1;
    for (int y = 68 * PRINTED_PIXELS; y < 74 * PRINTED_PIXELS; y++)
        darkest =
            fmin(darkest, color_lightness(printed_color(image, 120, 1.0 * y / PRINTED_PIXELS)));
    assert_true(darkest < 0.6);
}

TEST(every_kind_is_trimmed_placed_and_inked_in_every_writer)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (Writer writer = 0; writer < WRITER_COUNT; writer++) {
            g_autoptr(cairo_surface_t) image = printed_image(writer, draw_every_way, samples[kind]);
            assert_placed(image);
            assert_inks(image);
            assert_color(image, 70, 150, kind == JPEG ? COLOR_WHITE : YELLOW);
        }
    }
}

static cairo_status_t keep_bytes(void *file, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(file, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* Cairo writes the page only after our surfaces have gone. */
TEST(pictures_reach_a_pdf_that_the_caller_finishes_later)
{
    g_autoptr(Page) page = page_create(NULL);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        GString *file = g_string_new(NULL);
        cairo_t *cairo = canvas_create_context(
            cairo_pdf_surface_create_for_stream(keep_bytes, file, PRINTED_SIDE, PRINTED_SIDE));
        page_reset(page, (Point){PRINTED_SIDE, PRINTED_SIDE});
        draw_every_way(page, samples[kind]);
        Error error;
        assert_true(caller_canvas_draw(cairo, page, (Point){0, 0}, NULL, &error));
        assert_true(canvas_finish(cairo, true, &error));
        g_autoptr(GBytes) pdf = g_string_free_to_bytes(file);
        g_autoptr(cairo_surface_t) image = printed_view(AS_PDF, pdf);
        assert_placed(image);
    }
}

static void draw_once(Page *page, const void *picture)
{
    page_picture(page, picture, (Box){0, 0, 40, 40}, (Placing){0});
}

static void draw_often(Page *page, const void *picture)
{
    for (int i = 0; i < 4; i++)
        page_picture(page, picture, (Box){0, 45 * i, 40 + 10 * i, 40},
                     (Placing){.mirrored = i % 2});
}

static size_t count_stored(Writer writer, size_t pages, Draw draw, const Picture *picture)
{
    g_autoptr(GBytes) file = printed_file(writer, pages, draw, picture);
    g_autoptr(GBytes) again = printed_file(writer, pages, draw, picture);
    assert_true(g_bytes_equal(file, again));
    if (writer == AS_SVG)
        return count_in(file, "<image") + count_in(file, "<path");
    return count_in(file, "/Subtype /Image") + count_in(file, "/Subtype /Form");
}

TEST(a_file_stores_a_picture_once_and_in_the_same_bytes_every_time)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (Writer writer = AS_PDF; writer <= AS_SVG; writer++) {
            const size_t once = count_stored(writer, 1, draw_once, samples[kind]);
            assert_true(once > 0);
            assert_int_equal(count_stored(writer, 3, draw_often, samples[kind]), once);
        }
    }
}

static size_t count_written(Writer writer, Draw draw, int kind, const char *text)
{
    g_autoptr(GBytes) file = printed_file(writer, 1, draw, samples[kind]);
    return count_in(file, text);
}

TEST(svg_stays_vector_and_a_photograph_stays_jpeg)
{
    for (int kind = PLAIN_SVG; kind <= OTHER_SVG; kind++) {
        assert_int_equal(count_written(AS_PDF, draw_once, kind, "/Subtype /Image"), 0);
        assert_int_equal(count_written(AS_SVG, draw_once, kind, "<image"), 0);
    }
    assert_int_equal(count_written(AS_PRESS, draw_every_way, PLAIN_SVG, "/Subtype /Image"), 0);
    assert_int_equal(count_written(AS_PDF, draw_once, JPEG, "/DCTDecode"), 1);
}

TEST(a_press_file_has_no_rgb_and_no_transparency)
{
    g_autoptr(GBytes) cover = printed_file(AS_PRESS, 1, draw_every_way, samples[OTHER_SVG]);
    g_bytes_unref(printed_through(cover, "qpdf --check \"$1\""));
    assert_true(count_in(cover, "/DeviceCMYK") > 0);
    assert_int_equal(count_in(cover, "RGB") + count_in(cover, "/SMask") + count_in(cover, "/Group"),
                     0);
    assert_int_equal(count_written(AS_PRESS, draw_once, PNG, "/DeviceGray"), 1);
    assert_int_equal(count_written(AS_PRESS, draw_once, PNG, "/DeviceCMYK"), 0);
}

/* On one colour above, and across two below. */
static void draw_on_grounds(Page *page, const void *picture)
{
    paint_ground(page, (Box){0, 0, 200, 140}, YELLOW);
    paint_ground(page, (Box){0, 140, 200, 60}, RED);
    page_picture(page, picture, (Box){0, 0, 80, 80}, (Placing){0});
    page_picture(page, picture, (Box){0, 100, 80, 80}, (Placing){0});
}

TEST(a_press_blends_a_shadow_with_an_even_ground_and_cuts_it_from_another)
{
    const Picture *shadow = load_text(
        "shadow", SVG("<path d='M0 0h20v60H0z'/><path d='M40 0h20v60H40z' opacity='.4'/>"));
    g_autoptr(cairo_surface_t) image = printed_image(AS_PRESS, draw_on_grounds, shadow);
    assert_color(image, 40, 40, YELLOW);
    assert_color(image, 70, 40, 0xaaa000);
    assert_color(image, 10, 170, COLOR_BLACK);
    assert_color(image, 70, 110, YELLOW);
    assert_color(image, 70, 170, RED);
}

static void draw_outline(Page *page, const void *picture)
{
    paint_ground(page, page_sheet(page), YELLOW);
    page_picture(page, picture, page_sheet(page), (Placing){.ink = PICTURE_IN_OUTLINE});
}

TEST(art_to_colour_in_keeps_its_outlines_and_drops_its_shading)
{
    const Picture *art = load_text(
        "art", SVG("<g stroke-linecap='round' stroke-linejoin='round' stroke-width='4'>"
                   "<path d='M2 2h26v56H2z' fill='red' stroke='#3b2a20'/>"
                   "<path d='M9 9h9v9H9z' fill='#3b2a20'/><path d='M9 40h9' stroke='navy'/>"
                   "<path d='M40 0h20v20H40z' fill='#fff'/><path d='M40 40h20v20H40z'/></g>"));
    g_autoptr(cairo_surface_t) image = printed_image(AS_CALLER, draw_outline, art);
    assert_color(image, 6, 100, COLOR_BLACK);
    assert_color(image, 45, 45, COLOR_BLACK);
    assert_color(image, 45, 133, COLOR_WHITE);
    assert_color(image, 170, 30, COLOR_WHITE);
    assert_color(image, 170, 170, YELLOW);
}

static Measure measure_picture(const Picture *picture, Box box, Placing placing)
{
    g_autoptr(Page) page = page_create(NULL);
    page_reset(page, (Point){800, 800});
    page->bleed.right = 9;
    page_begin_group(page, transform_scale((Point){0, 0}, 0.5));
    page_picture(page, picture, box, placing);
    page_end_group(page);
    Measure measure;
    assert_true(measure_page(page, NULL, &measure, &(Error){0}) && !measure.blank);
    return measure;
}

TEST(measuring_gives_the_resolution_and_sets_bleeding_art_apart)
{
    const Measure small = measure_picture(samples[PNG], (Box){20, 0, 288, 288}, (Placing){0});
    assert_float_equal(small.lowest_resolution, 160, 1);
    assert_string_equal(small.coarsest_picture, "png");
    assert_true(small.left == 10 && !small.bleeds);

    const Box sheet = {0, 0, 1618, 1600};
    const Measure large = measure_picture(samples[OTHER_SVG], sheet, (Placing){.covers = true});
    assert_true(large.lowest_resolution >= 300 && large.bleeds && isinf(large.right));
    assert_true(isinf(measure_picture(samples[PLAIN_SVG], sheet, (Placing){0}).lowest_resolution));
}

static void draw_heavy(Page *page, const void *picture)
{
    page_picture(page, picture, (Box){50, 50, 100, 100}, (Placing){.thinnest_line = 9});
}

TEST(built_in_art_has_no_line_too_thin_and_no_grey_too_pale)
{
    for (size_t i = 0; builtin_picture_name(i); i++) {
        for (PictureInk ink = 0; ink <= PICTURE_IN_OUTLINE; ink++) {
            const Measure measure =
                measure_picture(builtin_picture(builtin_picture_name(i)), (Box){0, 0, 60, 60},
                                (Placing){ink, .thinnest_line = 0.75});
            assert_true(measure.thinnest_line >= 0.749 && measure.palest_fill >= 0.1);
        }
    }
    g_autoptr(cairo_surface_t) image = printed_image(AS_PRESS, draw_heavy, builtin_picture("flag"));
    assert_true(boxes_agree(printed_ink(image), (Box){50, 50, 100, 100}, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_trimmed_placed_and_inked_in_every_writer),
        cmocka_unit_test(pictures_reach_a_pdf_that_the_caller_finishes_later),
        cmocka_unit_test(a_file_stores_a_picture_once_and_in_the_same_bytes_every_time),
        cmocka_unit_test(svg_stays_vector_and_a_photograph_stays_jpeg),
        cmocka_unit_test(a_press_file_has_no_rgb_and_no_transparency),
        cmocka_unit_test(a_press_blends_a_shadow_with_an_even_ground_and_cuts_it_from_another),
        cmocka_unit_test(art_to_colour_in_keeps_its_outlines_and_drops_its_shading),
        cmocka_unit_test(measuring_gives_the_resolution_and_sets_bleeding_art_apart),
        cmocka_unit_test(built_in_art_has_no_line_too_thin_and_no_grey_too_pale),
    };
    return cmocka_run_group_tests(tests, load_samples, free_samples);
}
