#include "output/press_pictures.h"

#include "base/length.h"
#include "output/canvas_picture.h"
#include "output/ground.h"
#include "output/inks.h"
#include "output/press_path.h"
#include "page/picture_drawing.h"
#include "page/picture_pixels.h"

/* A pixel shows from this alpha up: the first when it is blended, the second when it cannot be. */
enum { FAINTEST_BLENDED = 4, FAINTEST_SOLID = 0x80 };

struct PressPictures {
    PressResources *resources;
    Typesetter *typesetter;
    PictureStore *in_grey, *in_cmyk; /* of PressResources */
    PictureStore *grounds;           /* for ground_find() */
};

PressPictures *press_pictures_create(PressResources *resources, Typesetter *typesetter)
{
    PressPictures *pictures = g_new(PressPictures, 1);
    *pictures = (PressPictures){resources, typesetter, picture_store_create(g_free),
                                picture_store_create(g_free), canvas_create_store()};
    return pictures;
}

void press_pictures_destroy(PressPictures *pictures)
{
    picture_store_destroy(pictures->in_grey);
    picture_store_destroy(pictures->in_cmyk);
    picture_store_destroy(pictures->grounds);
    g_free(pictures);
}

PictureForm press_picture_form(const Page *page, const Item *item)
{
    PictureForm form = item->form;
    if (!page->process_color && form.ink == PICTURE_IN_COLOR)
        form.ink = PICTURE_IN_GREY;
    return form;
}

static double side_in_inches(const Page *page, const Item *item)
{
    return fmax(item->box.width, item->box.height) * page_enlargement(page, item->scope) / INCH;
}

static uint32_t choose_side(const Page *page, const Item *item)
{
    return picture_choose_side(item->form, side_in_inches(page, item) * PRINT_DPI);
}

double press_picture_resolution(const Page *page, const Item *item)
{
    return fmin(choose_side(page, item), picture_own_side(item->form.picture)) /
           side_in_inches(page, item);
}

static PressResource add_form(PressResources *resources, PictureForm form, bool in_cmyk)
{
    g_autoptr(Page) drawing = picture_draw(form);
    drawing->process_color = in_cmyk;
    for (size_t i = 0; i < drawing->items->len; i++)
        press_paint_path(&resources->content, drawing, page_item(drawing, i));
    return press_resources_add_form(resources, 'P', picture_frame(form.picture),
                                    1.0 / PICTURE_SIDE);
}

static bool is_cut_away(uint32_t argb, Color ground)
{
    return argb >> 24 < (ground == GROUND_UNEVEN ? FAINTEST_SOLID : FAINTEST_BLENDED);
}

static Color flatten(uint32_t argb, Color ground)
{
    const uint32_t alpha = argb >> 24;
    if (ground != GROUND_UNEVEN || alpha == 0)
        return pixel_on_ground(argb, ground & COLOR_WHITE);
    Color solid = 0;
    for (int shift = 0; shift < 24; shift += 8)
        solid |= MIN((argb >> shift & 0xff) * 0xff / alpha, 0xff) << shift;
    return solid;
}

static PressResource end_image(PressResources *resources, const PicturePixels *pixels, int bits)
{
    const PressResource image = press_resources_add_image(resources, 'P');
    haru_set_integer(image.object, "Width", (int32_t)pixels->width);
    haru_set_integer(image.object, "Height", (int32_t)pixels->height);
    haru_set_integer(image.object, "BitsPerComponent", bits);
    return image;
}

static HPDF_Dict add_stencil(PressResources *resources, const PicturePixels *pixels, Color ground)
{
    const size_t row_size = (pixels->width + 7) / 8;
    uint8_t *bits = g_malloc0_n(pixels->height, row_size);
    const uint32_t *argb = pixels->argb;
    for (size_t y = 0; y < pixels->height; y++)
        for (size_t x = 0; x < pixels->width; x++)
            bits[y * row_size + x / 8] |= is_cut_away(*argb++, ground) << (7 - x % 8);
    press_stream_write(&resources->content, bits, pixels->height * row_size);
    g_free(bits);
    HPDF_Dict stencil = end_image(resources, pixels, 1).object;
    haru_set_true(stencil, "ImageMask");
    return stencil;
}

static uint8_t *put_color(uint8_t *out, Color color, bool in_cmyk)
{
    if (!in_cmyk) {
        *out++ = lround(color_lightness(color) * 0xff);
        return out;
    }
    const Inks inks = inks_separate_pixel(color);
    const double shares[] = {inks.cyan, inks.magenta, inks.yellow, inks.black};
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++)
        *out++ = lround(shares[i] * 0xff);
    return out;
}

static PressResource add_image(PressResources *resources, const PicturePixels *pixels,
                               PictureKey key, bool in_cmyk)
{
    uint8_t *row = g_malloc_n(pixels->width, 4);
    const uint32_t *argb = pixels->argb;
    for (size_t y = 0; y < pixels->height; y++) {
        uint8_t *end = row;
        for (size_t x = 0; x < pixels->width; x++)
            end = put_color(end, flatten(*argb++, key.ground), in_cmyk);
        press_stream_write(&resources->content, row, end - row);
    }
    g_free(row);
    const PressResource image = end_image(resources, pixels, 8);
    haru_set_name(image.object, "ColorSpace", in_cmyk ? "DeviceCMYK" : "DeviceGray");
    if (!key.form.picture->file->facts.is_opaque)
        haru_set_object(image.object, "Mask", add_stencil(resources, pixels, key.ground));
    return image;
}

static PressResource *find_resource(PressPictures *pictures, PictureKey key, bool in_cmyk,
                                    Error *error)
{
    PictureStore *store = in_cmyk ? pictures->in_cmyk : pictures->in_grey;
    PressResource *resource = picture_store_find(store, key);
    if (resource)
        return resource;
    g_autofree PicturePixels *pixels = key.side ? picture_pixels(key.form, key.side, error) : NULL;
    if (key.side && !pixels)
        return NULL;
    resource = g_new(PressResource, 1);
    *resource = pixels ? add_image(pictures->resources, pixels, key, in_cmyk)
                       : add_form(pictures->resources, key.form, in_cmyk);
    picture_store_add(store, key, resource);
    return resource;
}

bool press_pictures_draw(PressPictures *pictures, PressStream *stream, const Page *page,
                         const Item *item, Error *error)
{
    if (box_is_empty(page_locate(page, item)))
        return true;
    const PictureFile *file = item->form.picture->file;
    PictureKey key = {press_picture_form(page, item), file ? choose_side(page, item) : 0,
                      COLOR_WHITE};
    if (file && !file->facts.is_opaque &&
        !ground_find(page, item, pictures->typesetter, pictures->grounds, &key.ground, error))
        return false;
    PressResource *resource = find_resource(pictures, key, page->process_color, error);
    if (!resource)
        return false;

    /* An image is one unit each way, with its first row at the far side. */
    const Box box = item->box;
    const double side = fmax(box.width, box.height);
    press_resources_paint(pictures->resources, resource, stream,
                          file ? (Point){box.width, -box.height} : (Point){side, side},
                          (Point){box.x, file ? box.y + box.height : box.y});
    return true;
}
