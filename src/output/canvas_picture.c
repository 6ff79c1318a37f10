#include "output/canvas_picture.h"

#include <librsvg/rsvg.h>

#include "base/length.h"
#include "output/canvas_path.h"
#include "page/picture_drawing.h"
#include "page/picture_pixels.h"

enum { SVG_DPI = 96 };

/* Cairo 1.16's SVG writer never lets go of a recording. Finishing one frees all but its shell. */
static void destroy_surface(void *surface)
{
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

PictureStore *canvas_create_store(void)
{
    return picture_store_create(destroy_surface);
}

static void draw_paths(cairo_t *cairo, PictureForm form, bool for_vector)
{
    g_autoptr(Page) drawing = picture_draw(form);
    for (size_t i = 0; i < drawing->items->len; i++)
        canvas_paint_path(cairo, drawing, page_item(drawing, i), for_vector);
}

/* With no base address, librsvg opens no file that the picture names. */
static bool draw_svg(cairo_t *cairo, const Picture *picture, Error *error)
{
    const PictureFacts *facts = &picture->file->facts;
    const PictureBounds ink = facts->ink;
    const Box shown = {ink.left, ink.top, ink.right - ink.left, ink.bottom - ink.top};
    canvas_transform(cairo, transform_between(shown, picture_frame(picture)));

    gsize size;
    const guint8 *bytes = g_bytes_get_data(picture->file->bytes, &size);
    g_autoptr(GError) failure = NULL;
    RsvgHandle *svg = rsvg_handle_new_from_data(bytes, size, &failure);
    if (svg)
        rsvg_handle_set_dpi(svg, SVG_DPI);
    const RsvgRectangle viewport = {0, 0, facts->width, facts->height};
    const bool drawn = svg && rsvg_handle_render_document(svg, cairo, &viewport, &failure);
    g_clear_object(&svg);
    return drawn || error_request(error, "%s: cannot draw this SVG picture (%s); save it as PNG",
                                  picture->name, failure->message);
}

/* A recording's extents are whole units. */
static Point recording_size(const Picture *picture)
{
    return (Point){ceil(picture->size.x), ceil(picture->size.y)};
}

static cairo_surface_t *record(PictureForm form, Error *error)
{
    const Point size = recording_size(form.picture);
    cairo_surface_t *surface = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, size.x, size.y});
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, size.x / form.picture->size.x, size.y / form.picture->size.y);
    if (form.picture->drawing)
        draw_paths(cairo, form, true);
    else if (!draw_svg(cairo, form.picture, error))
        g_clear_pointer(&surface, cairo_surface_destroy);
    cairo_destroy(cairo);
    return surface;
}

/* A photograph would be ten times the size if it were stored without loss. */
static void attach_jpeg(cairo_surface_t *image, const PicturePixels *pixels)
{
    g_autoptr(GdkPixbuf) photo =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, (int)pixels->width, (int)pixels->height);
    if (!photo)
        return;
    const uint32_t *argb = pixels->argb;
    for (size_t y = 0; y < pixels->height; y++) {
        guchar *out = gdk_pixbuf_get_pixels(photo) + y * gdk_pixbuf_get_rowstride(photo);
        for (size_t x = 0; x < pixels->width; x++, argb++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *out++ = *argb >> shift;
    }
    char *jpeg;
    gsize size;
    if (gdk_pixbuf_save_to_buffer(photo, &jpeg, &size, "jpeg", NULL, "quality", "95", NULL))
        cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_JPEG, (guchar *)jpeg, size, g_free,
                                    jpeg);
}

static cairo_surface_t *create_image(PictureKey key, bool for_vector, Error *error)
{
    static const cairo_user_data_key_t owns_pixels;
    const PictureFile *file = key.form.picture->file;
    PicturePixels *pixels = picture_pixels(key.form, key.side, error);
    if (!pixels)
        return NULL;
    const bool is_photo = file->kind == PICTURE_JPEG && key.form.ink != PICTURE_IN_OUTLINE;
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (guchar *)pixels->argb, is_photo ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
        (int)pixels->width, (int)pixels->height, (int)(pixels->width * sizeof *pixels->argb));
    if (is_photo && for_vector)
        attach_jpeg(image, pixels);
    if (cairo_surface_set_user_data(image, &owns_pixels, pixels, g_free) != CAIRO_STATUS_SUCCESS)
        g_free(pixels);
    return image;
}

/* librsvg cannot change a picture's ink, so for grey or an outline its pixels are changed. */
static bool stays_vector(PictureForm form)
{
    return form.picture->drawing ||
           (form.picture->file->facts.is_vector && form.ink == PICTURE_IN_COLOR);
}

static double pixels_wanted(cairo_t *cairo, Box box)
{
    Point side = {fmax(box.width, box.height), 0};
    cairo_user_to_device_distance(cairo, &side.x, &side.y);
    const bool in_pixels =
        cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
    return point_length(side) * (in_pixels ? 1 : PRINT_DPI / INCH);
}

static cairo_surface_t *find_surface(PictureStore *store, PictureKey key, bool for_vector,
                                     Error *error)
{
    cairo_surface_t *surface = picture_store_find(store, key);
    if (surface)
        return surface;
    surface = key.side ? create_image(key, for_vector, error) : record(key.form, error);
    if (surface)
        picture_store_add(store, key, surface);
    return surface;
}

/* Cairo would round a recording to whole pixels, which can leave a white edge. */
static void draw_in_place(cairo_t *cairo, const Item *item)
{
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, item->box.x, item->box.y, item->box.width, item->box.height);
    cairo_clip(cairo);
    canvas_transform(cairo, transform_between(picture_frame(item->form.picture), item->box));
    draw_paths(cairo, item->form, false);
    cairo_restore(cairo);
}

bool canvas_paint_picture(cairo_t *cairo, const Item *item, PictureStore *store, Error *error)
{
    if (item->form.picture->drawing && !canvas_is_vector(cairo)) {
        draw_in_place(cairo, item);
        return true;
    }
    PictureKey key = {.form = item->form};
    if (!stays_vector(key.form))
        key.side = picture_choose_side(key.form, pixels_wanted(cairo, item->box));
    cairo_surface_t *surface = find_surface(store, key, canvas_is_vector(cairo), error);
    if (!surface)
        return false;

    const Point size = key.side ? (Point){cairo_image_surface_get_width(surface),
                                          cairo_image_surface_get_height(surface)}
                                : recording_size(key.form.picture);
    cairo_save(cairo);
    canvas_transform(cairo, transform_between((Box){0, 0, size.x, size.y}, item->box));
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    return true;
}
