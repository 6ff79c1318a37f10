#include "page/picture.h"

#include "page/picture_drawing.h"

static Picture *create(const char *name, Box whole, Box ink)
{
    const Point extent = {ink.width, ink.height};
    Picture *picture = g_new0(Picture, 1);
    picture->name = g_strdup(name);
    picture->size = point_scale(extent, PICTURE_SIDE / fmax(extent.x, extent.y));
    picture->whole = transform_box(transform_between(ink, picture_frame(picture)), whole);
    picture->thinnest_line = INFINITY;
    return picture;
}

Picture *picture_from_drawing(const char *name, Page *drawing, Box whole, Box shown)
{
    Picture *picture = create(name, whole, shown);
    const double scale = picture->size.x / shown.width;
    picture->drawing = drawing;
    steps_transform(drawing->steps, drawing->step_count,
                    transform_between(shown, picture_frame(picture)));
    for (size_t i = 0; i < drawing->items->len; i++) {
        Item *item = &g_array_index(drawing->items, Item, i);
        item->pen.width *= scale;
        if (item->kind == ITEM_STROKE)
            picture->thinnest_line = fmin(picture->thinnest_line, item->pen.width);
    }
    return picture;
}

Picture *picture_from_file(const char *name, PictureFile *file)
{
    const PictureBounds ink = file->facts.ink;
    Picture *picture = create(name, (Box){0, 0, file->facts.width, file->facts.height},
                              (Box){ink.left, ink.top, ink.right - ink.left, ink.bottom - ink.top});
    picture->file = file;
    return picture;
}

void picture_destroy(Picture *picture)
{
    if (!picture)
        return;
    page_destroy(picture->drawing);
    picture_file_destroy(picture->file);
    g_free(picture->name);
    g_free(picture);
}

/* The eye averages a fine line with the paper beside it. */
static bool shows(const Item *item)
{
    const Rgb rgb = color_split(item->pen.color);
    const double ink = UINT8_MAX * (1 - fmin(fmin(rgb.red, rgb.green), rgb.blue));
    const double cover =
        item->kind == ITEM_FILL ? 1 : fmin(1, item->pen.width * FAINT_TILES / PICTURE_SIDE);
    return ink * cover >= FAINT_BELOW;
}

bool picture_is_faint(const Picture *picture)
{
    if (picture->file)
        return picture->file->facts.is_faint;
    for (size_t i = 0; i < picture->drawing->items->len; i++)
        if (shows(page_item(picture->drawing, i)))
            return false;
    return true;
}

Box picture_place(const Picture *picture, Box box, Placing placing)
{
    const double scale =
        (placing.covers ? fmax : fmin)(box.width / picture->size.x, box.height / picture->size.y);
    const Point size = point_scale(picture->size, scale);
    return (Box){box.x + (box.width - size.x) * (1 + placing.lean.x) / 2,
                 box.y + (box.height - size.y) * (1 + placing.lean.y) / 2, size.x, size.y};
}

/* Heavier lines make another form to store, so they go up in steps, four to a doubling. */
static PictureForm choose_form(const Picture *picture, PictureInk ink, double thinnest_line)
{
    PictureForm form = {picture, ink, 0};
    if (picture->drawing && thinnest_line > picture_thinnest_line(form))
        form.thinnest_line = exp2(ceil(4 * log2(thinnest_line)) / 4);
    return form;
}

void page_picture(Page *page, const Picture *picture, Box box, Placing placing)
{
    if (box_is_empty(box))
        return;
    const Box place = picture_place(picture, box, placing);
    const double scale = place.width / picture->size.x * page_enlargement(page, page->scope);
    const bool grouped = placing.covers || placing.mirrored;
    if (grouped)
        page_begin_group(page,
                         placing.mirrored ? transform_mirror(box_centre(box).x) : TRANSFORM_NONE);
    if (placing.covers) {
        page_rectangle(page, box, 0);
        page_clip(page);
    }
    if (placing.mirrored)
        placing.lean.x = -placing.lean.x;
    page_add_picture(page, choose_form(picture, placing.ink, placing.thinnest_line / scale),
                     picture_place(picture, box, placing));
    if (grouped)
        page_end_group(page);
}
