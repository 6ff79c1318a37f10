/* Finding pictures, and reading the plain ones as librsvg does. */
#include <librsvg/rsvg.h>

#include "base/assets.h"
#include "picture/builtin.h"
#include "picture/loader.h"
#include "picture/svg_drawing.h"
#include "support/printed.h"
#include "support/unit.h"

/* The frame keeps the edges from being trimmed. */
static char *wrap(const char *shapes)
{
    return g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>"
                           "<rect width='100' height='100' fill='#ddd'/>"
                           "<g stroke='navy' stroke-width='3' stroke-linecap='round' "
                           "stroke-linejoin='round' fill='#e80'>%s</g></svg>",
                           shapes);
}

static void fill_page(Page *page, const void *picture)
{
    page_picture(page, picture, page_sheet(page), (Placing){0});
}

static void assert_drawn_as_by_librsvg(const char *shapes)
{
    g_autofree char *svg = wrap(shapes);
    Picture *picture = svg_read_drawing("plain", svg, strlen(svg));
    assert_non_null(picture);
    g_autoptr(cairo_surface_t) ours = printed_image(AS_CALLER, fill_page, picture);
    const int side = cairo_image_surface_get_width(ours);
    g_autoptr(cairo_surface_t) theirs = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    cairo_t *cairo = cairo_create(theirs);
    RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), NULL);
    assert_true(
        rsvg_handle_render_document(handle, cairo, &(RsvgRectangle){0, 0, side, side}, NULL));
    g_object_unref(handle);
    cairo_destroy(cairo);
    picture_destroy(picture);

    int different = 0;
    for (int y = 0; y < PRINTED_SIDE; y++)
        for (int x = 0; x < PRINTED_SIDE; x++)
            different += !colors_agree(printed_color(ours, x, y), printed_color(theirs, x, y));
    if (different > 20)
        fail_msg("%d places differ in %s", different, shapes);
}

TEST(plain_svg_comes_out_as_librsvg_draws_it)
{
    static const char *const samples[] = {
        "<path d='M10 10 30 15h20v20H70V60l-5-5 -1e1-.5zl5 60m20 0 9 9'/>",
        "<path d='M10 50C10 10 40 10 40 50S70 90 70 50s9-30 20 0L80 90S50 99 40 80'/>",
        "<path d='M10 50Q25 5 40 50T70 50t20 0L60 90T20 80q-9-9 0-19'/>",
        "<path d='M30 30a20 12 30 0110 25A9 15 -20 1 0 55 60a2 1 0 0 0 30 0a12 9 0 1 1-9-20'/>",
        "<path d='M20 20A30 20 0 0 0 50 40A0 5 0 0 0 80 80' fill='none'/><path d='M80 20h0'/>",
        "<circle cx='30' cy='30' r='20'/><ellipse cx='70' cy='70' rx='25' ry='9' stroke='none'/>",
        "<rect x='9' y='9' width='50' height='30' rx='8'/><rect y='60' width='70' height='20' "
        "rx='25'/>",
        "<g transform='translate(90,5) scale(-.5 .5)'><rect width='60' height='30' "
        "transform='rotate(30 50 50) matrix(2 0 0 2 9 9) translate(4)'/></g>",
        "<circle r='9' stroke='none' transform='translate(50 50) rotate(40) scale(4 1)'/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++)
        assert_drawn_as_by_librsvg(samples[i]);
}

TEST(anything_else_is_left_to_librsvg)
{
    static const char *const samples[] = {
        "<circle r='9' opacity='.5'/>",
        "<circle r='9' fill='url(#a)'/>",
        "<circle r='9' style='fill:red'/>",
        "<circle r='9%'/>",
        "<circle r='1e30'/>",
        "<circle r='nan'/>",
        "<circle r='9' transform='scale(2 1)'/>",
        "<circle r='9' transform='skewX(9)'/>",
        "<circle r='9' transform='scale(9999)'/>",
        "<path d='M1 1h9v9' stroke-linejoin='miter'/>",
        "<path d='M1 1h9v9' fill-rule='evenodd'/>",
        "<path d='M1 1h9z 4 4'/>",
        "<path d='4 4'/>",
        "<path d='M1 1C2 2'/>",
        "<text>a</text>",
        "<g>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *svg = wrap(samples[i]);
        if (svg_read_drawing("other", svg, strlen(svg)))
            fail_msg("%s was taken for plain", samples[i]);
    }
}

TEST(every_built_in_picture_is_plain_and_has_a_name_of_its_own)
{
    size_t count = 0;
    for (const char *name; (name = builtin_picture_name(count)); count++) {
        if (!builtin_picture(name))
            fail_msg("%s is not plain SVG", name);
        if (count > 0)
            assert_string_not_equal(name, builtin_picture_name(count - 1));
    }
    assert_true(count >= 2);
}

TEST(a_picture_is_loaded_once_whatever_it_is_called)
{
    g_autoptr(PictureLoader) loader = picture_loader_create();
    const Asset *flag = asset_find("art/flag.svg");
    g_autoptr(GBytes) bytes = g_bytes_new_static(flag->data, flag->size);
    Error error;
    const Picture *picture = picture_load(loader, "flag.svg", "templates/art", &error);
    assert_string_equal(picture->name, "templates/art/flag.svg");
    assert_ptr_equal(picture, picture_load(loader, "templates/art/flag.svg", ".", &error));
    assert_ptr_equal(picture, picture_load_bytes(loader, "upload", bytes, &error));
    assert_ptr_equal(picture_load(loader, "Hamster", NULL, &error), builtin_picture("hamster"));
}

TEST(an_emoji_is_an_outline_with_or_without_its_modifiers)
{
    static const char *const symbols[] = {"🐝", "❤️", "👍🏽", "★", "A", "猫"};
    g_autoptr(PictureLoader) loader = picture_loader_create();
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        const Picture *picture = picture_load(loader, symbols[i], NULL, &(Error){0});
        assert_non_null(picture);
        assert_non_null(picture->drawing);
        g_autoptr(cairo_surface_t) image = printed_image(AS_CALLER, fill_page, picture);
        const Box page = {0, 0, PRINTED_SIDE, PRINTED_SIDE};
        assert_true(boxes_agree(printed_ink(image), picture_place(picture, page, (Placing){0}), 1));
    }
}

TEST(errors_name_the_picture)
{
    static const struct {
        const char *name, *folder, *message;
    } cases[] = {
        {"hamstr", ".", "unknown picture \"hamstr\"; did you mean \"hamster\"?"},
        {"", ".", "unknown picture \"\""},
        {"lost.png", "art", "\"art/lost.png\""},
        {"README.md", ".", "README.md: "},
        {"templates/art/flag.svg", NULL, "unknown picture \"templates/art/flag.svg\""},
        {"\U0010fffd", NULL, "U+10FFFD"},
        {" ", NULL, "U+0020 is blank"},
        {"\n", NULL, "U+000A is blank"},
    };
    g_autoptr(PictureLoader) loader = picture_loader_create();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Error error;
        assert_null(picture_load(loader, cases[i].name, cases[i].folder, &error));
        assert_int_equal(error.kind, ERROR_REQUEST);
        assert_contains(error.message, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_svg_comes_out_as_librsvg_draws_it),
        cmocka_unit_test(anything_else_is_left_to_librsvg),
        cmocka_unit_test(every_built_in_picture_is_plain_and_has_a_name_of_its_own),
        cmocka_unit_test(a_picture_is_loaded_once_whatever_it_is_called),
        cmocka_unit_test(an_emoji_is_an_outline_with_or_without_its_modifiers),
        cmocka_unit_test(errors_name_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
