/* The bounded decoder: what it tells of a picture, and that no picture harms its caller. */
#include <cairo.h>
#include <signal.h>
#include <sys/wait.h>

#include "base/stop.h"
#include "input/picture_file.h"
#include "support/unit.h"

#define SVG(view, body) "<svg xmlns='http://www.w3.org/2000/svg' " view ">" body "</svg>"
#define FLAG                                                                                       \
    SVG("viewBox='0 0 128 64'", "<rect x='16' y='8' width='32' height='16' fill='red'/>"           \
                                "<rect x='48' y='8' width='32' height='16' fill='blue' "           \
                                "fill-opacity='.6'/>")
#define FILTERED(filter)                                                                           \
    SVG("viewBox='0 0 9 9'",                                                                       \
        "<filter id='f'>" filter "</filter><circle cx='4' cy='4' r='1' filter='url(#f)'/>")
#define ENDLESS FILTERED("<feTurbulence baseFrequency='.1' numOctaves='900000'/>")

static const uint32_t red = 0xffff0000, faint_blue = 0x99000099, white = 0xffffffff;

static PictureFile *decode(const char *svg, Error *error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(svg, strlen(svg));
    return picture_file_decode(bytes, error);
}

static void assert_ink(const PictureFile *file, PictureBounds ink)
{
    assert_non_null(file);
    assert_memory_equal(&file->facts.ink, &ink, sizeof ink);
}

static void assert_ends(const PictureFile *file, uint32_t first, uint32_t last)
{
    Error error;
    g_autofree PicturePixels *pixels = picture_file_pixels(file, 8, 8, &error);
    assert_int_equal(pixels->argb[0], first);
    assert_int_equal(pixels->argb[63], last);
}

TEST(an_svg_is_trimmed_and_keeps_its_transparency)
{
    Error error;
    PictureFile *file = decode(FLAG, &error);
    assert_ink(file, (PictureBounds){16, 8, 80, 24});
    assert_true(file->facts.is_vector && !file->facts.is_opaque);
    assert_ends(file, red, faint_blue);
    picture_file_destroy(file);
}

TEST(an_svg_with_a_filter_is_no_vector)
{
    Error error;
    PictureFile *file = decode(FILTERED("<feOffset/>"), &error);
    assert_false(file->facts.is_vector);
    picture_file_destroy(file);
}

static cairo_status_t append(void *text, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(text, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* 40 by 20 and white, with red from (4, 2) to (20, 6) and a dot at (35, 17). EXIF turns it right.
 */
static GBytes *sideways_png(void)
{
    enum { AFTER_HEADER = 33 };
    static const char exif[] = "\0\0\0\x1a"
                               "eXIfMM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"
                               "\xd6\x67\x4b\x69";
    uint32_t pixels[20][40];
    for (int at = 0; at < 800; at++) {
        const int x = at % 40, y = at / 40;
        pixels[y][x] = (x >= 4 && x < 20 && y >= 2 && y < 6) || (x == 35 && y == 17) ? red : white;
    }
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((void *)pixels, CAIRO_FORMAT_RGB24, 40, 20, 160);
    GString *png = g_string_new(NULL);
    cairo_surface_write_to_png_stream(image, append, png);
    cairo_surface_destroy(image);
    return g_string_free_to_bytes(g_string_insert_len(png, AFTER_HEADER, exif, sizeof exif - 1));
}

TEST(a_png_is_turned_and_loses_its_white_edges)
{
    Error error;
    g_autoptr(GBytes) png = sideways_png();
    PictureFile *file = picture_file_decode(png, &error);
    assert_ink(file, (PictureBounds){2, 4, 18, 36});
    assert_true(file->facts.is_opaque && file->facts.width == 20 && file->facts.height == 40);
    g_autofree PicturePixels *pixels = picture_file_pixels(file, 16, 32, &error);
    assert_int_equal(pixels->argb[0], white);
    assert_int_equal(pixels->argb[15], red);
    picture_file_destroy(file);
}

TEST(what_is_no_picture_is_refused)
{
    static const char *const cases[][2] = {
        {SVG("", ""), "blank"}, {"<svg><g></svg>", "damaged"}, {"GIF89a", "save it as PNG"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Error error;
        assert_null(decode(cases[i][0], &error));
        assert_int_equal(error.kind, ERROR_REQUEST);
        assert_contains(error.message, cases[i][1]);
    }
}

static bool allow_some(void *left, const char *stage G_GNUC_UNUSED, size_t done G_GNUC_UNUSED,
                       size_t total G_GNUC_UNUSED)
{
    return --*(int *)left > 0;
}

TEST(a_cancelled_picture_leaves_no_process)
{
    const Reporter reporter = {.progress = allow_some, .context = &(int){10}};
    WATCH_FOR_STOP(&reporter);
    Error error;
    assert_null(decode(ENDLESS, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

static void *decode_flag(void *error)
{
    return decode(FLAG, error);
}

TEST(a_host_may_have_threads_and_ignore_its_children)
{
    signal(SIGCHLD, SIG_IGN);
    Error errors[3];
    GThread *threads[G_N_ELEMENTS(errors)];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("host", decode_flag, &errors[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        PictureFile *file = g_thread_join(threads[i]);
        assert_ink(file, (PictureBounds){16, 8, 80, 24});
        picture_file_destroy(file);
    }
    signal(SIGCHLD, SIG_DFL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_svg_is_trimmed_and_keeps_its_transparency),
        cmocka_unit_test(an_svg_with_a_filter_is_no_vector),
        cmocka_unit_test(a_png_is_turned_and_loses_its_white_edges),
        cmocka_unit_test(what_is_no_picture_is_refused),
        cmocka_unit_test(a_cancelled_picture_leaves_no_process),
        cmocka_unit_test(a_host_may_have_threads_and_ignore_its_children),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
