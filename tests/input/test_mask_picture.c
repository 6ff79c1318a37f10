/* Clip art of every kind gives the silhouette. Each picture is drawn here as SVG, and saved in the
 * format under test. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#include "input/mask_file.h"
#include "support/unit.h"

/* A hut, 120 by 80, with a window off its centre. Cropped tightly, it holds most of the edge. */
#define OUTLINE "M0 80V25L40 0L120 25V80Z"
#define WINDOW "M70 40h30v20h-30Z"
#define PATH(d, style) "<path fill-rule='evenodd' d='" d "' " style "/>"
#define HUT(colour) PATH(OUTLINE WINDOW, "fill='" colour "'")
#define PAPER(colour) PATH("M-999 -999H999V999H-999Z", "fill='" colour "'")
#define SVG(view, body)                                                                            \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " view     \
    ">" body "</svg>"
#define ROOMY(body) SVG("width='320' height='280' viewBox='-20 -30 160 140'", body)
#define TIGHT(body) SVG("width='240' height='160' viewBox='0 0 120 80'", body)

typedef enum { WITH_WINDOW, SOLID } Hut;

static bool is_in_hut(double x, double y, Hut hut)
{
    const double roof = x < 40 ? 25 - x * 25 / 40 : (x - 40) * 25 / 80;
    return y > roof && (hut == SOLID || x < 70 || x > 100 || y < 40 || y > 60);
}

static void assert_hut(GBytes *file, Hut hut, const char *what)
{
    Error error;
    Mask *mask = mask_decode(g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error);
    if (!mask) {
        fail_msg("%s: %s", what, error.message);
        return;
    }
    const uint32_t width = mask->width, height = mask->height;
    uint32_t wrong = 0;
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < width; x++)
            wrong += mask->inside[y * width + x] !=
                     is_in_hut((x + 0.5) * 120 / width, (y + 0.5) * 80 / height, hut);
    mask_destroy(mask);
    if (wrong * 100 > width * height * 3 || ABS(1.5 - (double)width / height) > 0.06)
        fail_msg("%s: %u by %u with %u wrong", what, width, height, wrong);
}

static GdkPixbuf *render(const char *svg)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("svg", NULL);
    assert_true(gdk_pixbuf_loader_write(loader, (const guchar *)svg, strlen(svg), NULL));
    assert_true(gdk_pixbuf_loader_close(loader, NULL));
    return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
}

static GBytes *save(GdkPixbuf *picture, const char *type)
{
    char *bytes;
    gsize size;
    const char *quality = strcmp(type, "jpeg") == 0 ? "quality" : NULL;
    assert_true(gdk_pixbuf_save_to_buffer(picture, &bytes, &size, type, NULL, quality, "40", NULL));
    return g_bytes_new_take(bytes, size);
}

static GBytes *draw(const char *svg, const char *type)
{
    if (strcmp(type, "svg") == 0)
        return g_bytes_new(svg, strlen(svg));
    g_autoptr(GdkPixbuf) picture = render(svg);
    return save(picture, type);
}

static void assert_hut_as(const char *svg, const char *type, Hut hut)
{
    g_autoptr(GBytes) file = draw(svg, type);
    g_autofree char *what = g_strconcat(type, " of ", svg, NULL);
    assert_hut(file, hut, what);
}

static void assert_refused(const void *bytes, size_t size, const char *reason)
{
    Error error;
    assert_null(mask_decode(bytes, size, &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
    assert_contains(error.message, reason);
}

TEST(any_colours_on_any_paper)
{
    static const char *const pictures[] = {
        ROOMY(PAPER("white") HUT("black")),
        ROOMY(PAPER("black") HUT("white")),
        ROOMY(PAPER("white") HUT("yellow")),
        ROOMY(PAPER("#0a0") HUT("#e44")),
        ROOMY(PAPER("#ccc") HUT("#999")),
        ROOMY(PAPER("white") HUT("pink") PATH("M0 30h50v50h-50Z", "fill='black'")),
        ROOMY(PAPER("black") PATH("M-19 -29h158v138h-158Z", "fill='white'") HUT("black")),
        TIGHT(PAPER("white") HUT("black")),
        TIGHT(PAPER("black") HUT("white")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++) {
        assert_hut_as(pictures[i], "png", WITH_WINDOW);
        assert_hut_as(pictures[i], "jpeg", WITH_WINDOW);
    }
}

TEST(any_ink_on_transparency)
{
    static const char *const pictures[] = {
        ROOMY(HUT("black")),
        ROOMY(HUT("white")),
        TIGHT(HUT("white")),
        ROOMY(PATH(OUTLINE WINDOW, "opacity='0.3'")),
        ROOMY(HUT("white") PATH("M0 30h50v50h-50Z", "fill='red'")),
        ROOMY(PATH(OUTLINE, "") PATH(WINDOW, "fill='white'")),
        ROOMY(PATH("M-10 -10h140v100h-140Z", "fill='white'") HUT("blue")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++)
        assert_hut_as(pictures[i], "png", WITH_WINDOW);
}

TEST(wide_borders_and_dust_are_left_out)
{
    assert_hut_as(SVG("width='1500' height='600' viewBox='-800 -90 1000 400'",
                      PAPER("white") HUT("black") PATH("M-700 200h.6v.6h-.6Z", "")),
                  "png", WITH_WINDOW);
}

TEST(a_line_drawing_is_filled_in)
{
    assert_hut_as(ROOMY(PATH(OUTLINE, "fill='none' stroke='black' stroke-dasharray='30 2'")), "png",
                  SOLID);
    assert_hut_as(ROOMY(PATH(OUTLINE WINDOW, "fill='none' stroke='black'")), "svg", SOLID);
    assert_hut_as(ROOMY(PAPER("white") PATH(OUTLINE, "fill='white' stroke='black'")), "jpeg",
                  SOLID);
}

TEST(a_thick_ring_keeps_its_hole)
{
    const char *ring = ROOMY("<circle cx='60' cy='40' r='50' fill='none' stroke='red' "
                             "stroke-width='10'/>");
    Error error;
    Mask *mask = mask_decode(ring, strlen(ring), &error);
    assert_false(mask->inside[mask->height / 2 * mask->width + mask->width / 2]);
    mask_destroy(mask);
}

TEST(a_line_icon_is_filled_whatever_else_it_has)
{
#define LINE "fill='none' stroke='black' stroke-width='6'"
    static const char *const icons[] = {
        ROOMY("<circle cx='60' cy='40' r='47' " LINE "/>"),
        ROOMY("<circle cx='60' cy='40' r='24' " LINE "/>"
              "<circle cx='60' cy='0' r='4'/><circle cx='60' cy='80' r='4'/>"),
        ROOMY(PATH("M13 -7h94v70H13Z", LINE) PATH("M10 64h100v26H10Z", "")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(icons); i++) {
        Error error;
        Mask *mask = mask_decode(icons[i], strlen(icons[i]), &error);
        assert_true(mask->inside[mask->height / 2 * mask->width + mask->width / 2]);
        mask_destroy(mask);
    }
}

TEST(a_large_picture_is_reduced)
{
    g_autoptr(GBytes) file =
        draw(SVG("width='1500' height='1000' viewBox='0 0 120 80'", HUT("black")), "png");
    Error error;
    Mask *mask = mask_decode(g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error);
    assert_int_equal(mask->width, 750);
    mask_destroy(mask);
}

TEST(an_svg_of_any_size_or_encoding_is_read)
{
    assert_hut_as(SVG("width='3' height='2' viewBox='0 0 120 80'", HUT("red")), "svg", WITH_WINDOW);
    assert_hut_as(SVG("viewBox='0 0 120 80' width='90000' height='60000'", HUT("red")), "svg",
                  WITH_WINDOW);
    gsize size;
    char *bytes = g_convert("\r\n<?xml version='1.0' encoding='UTF-16'?>" ROOMY(HUT("red")), -1,
                            "UTF-16", "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) file = g_bytes_new_take(bytes, size);
    assert_hut(file, WITH_WINDOW, "UTF-16");
}

TEST(an_svg_cannot_load_another_file)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("mask-XXXXXX.png", &path, NULL), NULL);
    g_autoptr(GdkPixbuf) picture = render(ROOMY(HUT("black")));
    assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    g_autofree char *svg =
        g_strdup_printf(ROOMY("<image width='99' height='99' xlink:href='%s'/>"
                              "<image width='99' height='99' xlink:href='file://%s'/>"),
                        path, path);
    assert_refused(svg, strlen(svg), "blank");
    g_unlink(path);
}

TEST(a_photo_taken_sideways_is_turned_upright)
{
    static const char exif_turn_clockwise[] = "\xff\xe1\0\x22"
                                              "Exif\0\0MM\0*\0\0\0\x08"
                                              "\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
    g_autoptr(GdkPixbuf) upright = render(ROOMY(PAPER("white") HUT("black")));
    g_autoptr(GdkPixbuf) sideways =
        gdk_pixbuf_rotate_simple(upright, GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE);
    g_autoptr(GBytes) plain = save(sideways, "jpeg");
    const char *jpeg = g_bytes_get_data(plain, NULL);

    GString *tagged = g_string_new_len(jpeg, g_bytes_get_size(plain));
    g_string_insert_len(tagged, 2, exif_turn_clockwise, sizeof exif_turn_clockwise - 1);
    g_autoptr(GBytes) file = g_string_free_to_bytes(tagged);
    assert_hut(file, WITH_WINDOW, "EXIF");
}

TEST(too_many_pixels_are_refused_from_the_header)
{
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x23\x28\0\0\x1f\x40\x08\0\0\0\0"
                              "\xc3\xda\x6f\x77\0\0\0\1IDAT\0";
    assert_refused(png, sizeof png - 1, "9000 by 8000, over the limit of 64 megapixels");

    g_autoptr(GBytes) small = draw(ROOMY(PAPER("white")), "jpeg");
    const size_t size = g_bytes_get_size(small);
    g_autofree char *jpeg = g_memdup2(g_bytes_get_data(small, NULL), size);
    char *frame_header = memmem(jpeg, size, "\xff\xc0", 2);
    memset(frame_header + 5, 0x40, 4);
    assert_refused(jpeg, size, "16448 by 16448, over the limit");
}

TEST(blank_and_damaged_pictures_say_what_to_try)
{
    static const char *const types[] = {"png", "jpeg", "svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GBytes) blank = draw(ROOMY(PAPER("white")), types[i]);
        assert_refused(g_bytes_get_data(blank, NULL), g_bytes_get_size(blank), "use a dark shape");

        g_autoptr(GBytes) whole = draw(ROOMY(PAPER("white") HUT("black")), types[i]);
        for (size_t tenths = 1; tenths < 10; tenths++)
            assert_refused(g_bytes_get_data(whole, NULL), g_bytes_get_size(whole) * tenths / 10,
                           "export it again");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_colours_on_any_paper),
        cmocka_unit_test(any_ink_on_transparency),
        cmocka_unit_test(wide_borders_and_dust_are_left_out),
        cmocka_unit_test(a_line_drawing_is_filled_in),
        cmocka_unit_test(a_thick_ring_keeps_its_hole),
        cmocka_unit_test(a_line_icon_is_filled_whatever_else_it_has),
        cmocka_unit_test(a_large_picture_is_reduced),
        cmocka_unit_test(an_svg_of_any_size_or_encoding_is_read),
        cmocka_unit_test(an_svg_cannot_load_another_file),
        cmocka_unit_test(a_photo_taken_sideways_is_turned_upright),
        cmocka_unit_test(too_many_pixels_are_refused_from_the_header),
        cmocka_unit_test(blank_and_damaged_pictures_say_what_to_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
