/* Printed codes name a built-in mask by its id, and a user's by its fingerprint. Never edit a
 * value here: a mask that no longer matches it has broken the codes already on paper. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "input/mask_file.h"
#include "maze/code.h"
#include "support/unit.h"

TEST(built_in_masks_never_change)
{
    static const struct {
        unsigned id;
        uint32_t fingerprint;
        const char *name;
    } vectors[] = {
        {1, 0xf77088ba, "heart"},        {2, 0x57b4009c, "star"},
        {3, 0xbeef7c4b, "cat"},          {4, 0xd7674723, "fish"},
        {5, 0x6b496f5e, "rocket"},       {6, 0xa529aa22, "tree"},
        {7, 0x2cd0d787, "house"},        {8, 0xe58198f0, "butterfly"},
        {9, 0xe81857a8, "dinosaur"},     {10, 0x8993fa34, "rabbit"},
        {11, 0x84005e10, "duck"},        {12, 0x5e596f14, "apple"},
        {13, 0x6c9a69f3, "car"},         {14, 0xb43bbecd, "whale"},
        {15, 0x6d4fe9a1, "crown"},       {16, 0x1f91ed0f, "moon"},
        {17, 0x0cb42b64, "elephant"},    {18, 0x70c2989e, "sailboat"},
        {19, 0x61548d66, "mushroom"},    {20, 0x88f1542d, "ghost"},
        {21, 0xf0ed0f19, "t-rex"},       {22, 0xdc32252c, "stegosaurus"},
        {23, 0xa556212d, "triceratops"}, {24, 0xfbca4fa0, "flying-saucer"},
        {25, 0x328faa94, "turtle"},      {26, 0x46a6bead, "octopus"},
        {27, 0x385b961a, "pig"},         {28, 0x1f82b0c3, "tractor"},
        {29, 0x345721a6, "monkey"},      {30, 0x16359dac, "lion"},
        {31, 0xa72798b8, "train"},       {32, 0x540de43a, "aeroplane"},
        {33, 0xfaff6b54, "castle"},      {34, 0x2ce598ac, "unicorn"},
        {35, 0x7315247c, "pirate-ship"}, {36, 0xada046f8, "anchor"},
        {37, 0xc492aeb8, "parrot"},      {38, 0x3ae71f98, "flower"},
        {39, 0x8b258f6c, "snail"},       {40, 0x2200d4eb, "snowman"},
        {41, 0xc5f10936, "penguin"},     {42, 0xb250b3a0, "mitten"},
        {43, 0xe4b873e7, "tulip"},       {44, 0xb1b99af1, "pumpkin"},
        {45, 0xdae2d0ea, "bat"},         {46, 0x7e5e5c59, "witch-hat"},
    };
    assert_null(builtin_masks[G_N_ELEMENTS(vectors)].name);
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        Error error;
        assert_string_equal(builtin_masks[vectors[i].id - 1].name, vectors[i].name);
        assert_int_equal(mask_builtin(vectors[i].id, &error)->fingerprint, vectors[i].fingerprint);
    }
}

static uint32_t fingerprint_of(const void *bytes, size_t size)
{
    Error error;
    Mask *mask = mask_decode(bytes, size, &error);
    assert_non_null(mask);
    const uint32_t fingerprint = mask->fingerprint;
    mask_destroy(mask);
    return fingerprint;
}

TEST(a_text_drawing_keeps_its_fingerprint)
{
    const char drawing[] = ".##.\n####\n#..#\n";
    assert_int_equal(fingerprint_of(drawing, strlen(drawing)), 0x28c16e10);
}

/* A green ring with soft edges, on white. */
static uint32_t fingerprint_of_ring(int side, int thickness)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, side, side);
    gdk_pixbuf_fill(picture, 0xffffffff);
    const int radius = side / 3;
    for (int y = 0; y < side; y++) {
        guchar *pixel = gdk_pixbuf_get_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture);
        for (int x = 0; x < side; x++, pixel += 3) {
            const int across = x - side / 2, down = y - side / 2;
            const int beyond =
                ABS(across * across + down * down - radius * radius) - thickness * radius;
            pixel[0] = pixel[2] = CLAMP(beyond * 50 / radius, 0, 255);
        }
    }
    g_autofree char *png = NULL;
    gsize size;
    assert_true(gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", NULL, NULL));
    return fingerprint_of(png, size);
}

TEST(a_picture_keeps_its_fingerprint)
{
    assert_int_equal(fingerprint_of_ring(200, 40), 0xc0025ab4);
    assert_int_equal(fingerprint_of_ring(1600, 6), 0x394242b8); /* reduced, and filled in */
}

#define SVG(path)                                                                                  \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>"                                 \
    "<path fill-rule='evenodd' d='" path "'/></svg>"

TEST(a_code_finds_the_reading_that_it_was_made_with)
{
    static const char outline[] = SVG("M1 1h30v30H1ZM3 3h26v26H3Z");
    static const char head_and_body[] = SVG("M10 1h12v12H10ZM1 16h30v15H1Z");
    static const char *const vectors[][2] = {
        {outline, "QEST-Z600-0W6M-QRFZ-M5X"},       /* hollow, from release 1 */
        {outline, "QEST-Z600-0W6G-K5QS-3A3"},       /* filled */
        {head_and_body, "QEST-Z600-0W6M-A2S5-5MW"}, /* with a narrow bridge */
        {head_and_body, "QEST-Z600-0C6Y-243D-VQN"}, /* with a wide one */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        Error error;
        Recipe recipe;
        Mask *mask = mask_decode(vectors[i][0], strlen(vectors[i][0]), &error);
        assert_true(code_parse(vectors[i][1], mask, &recipe, &error));
        mask_destroy(mask);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_masks_never_change),
        cmocka_unit_test(a_text_drawing_keeps_its_fingerprint),
        cmocka_unit_test(a_picture_keeps_its_fingerprint),
        cmocka_unit_test(a_code_finds_the_reading_that_it_was_made_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
