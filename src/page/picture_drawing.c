#include "page/picture_drawing.h"

static const double ADDED_OUTLINE = PICTURE_SIDE * 0.008;
static const double DARK_BELOW = 0.2;

/* 10% is the least that KDP takes. */
enum { PALEST_GREY = 229, WHITE_ABOVE = 242 };

/* Copies a picture's shapes to a page. */
typedef struct {
    const Page *original;
    Page *page;
    Transform shrink;
    double thinnest_line;
} Copier;

static void copy(const Copier *copier, const Item *item, ItemKind kind, Color color, double width)
{
    page_add_path(copier->page, page_path(copier->original, item), copier->shrink);
    if (kind == ITEM_FILL)
        page_fill(copier->page, color);
    else
        page_stroke(copier->page, (Pen){color, .width = fmax(width, copier->thinnest_line)});
}

static Color grey_of(Color color)
{
    const long level = lround(color_lightness(color) * 0xff);
    return level > WHITE_ABOVE ? COLOR_WHITE : MIN(level, PALEST_GREY) * 0x010101;
}

static bool is_outline(const Item *item)
{
    return item && item->kind == ITEM_STROKE && item->pen.color == OUTLINE_COLOR;
}

static bool is_dark(Color color)
{
    return color_lightness(color) < DARK_BELOW;
}

static bool is_colored(const Item *item)
{
    return item->pen.color != COLOR_WHITE && !is_dark(item->pen.color);
}

static bool has_any(const Page *drawing, bool (*test)(const Item *))
{
    for (size_t i = 0; i < drawing->items->len; i++)
        if (test(page_item(drawing, i)))
            return true;
    return false;
}

/* The stroke round a fill, or NULL. */
static const Item *edge_of(const Page *drawing, size_t fill)
{
    const Item *next = fill + 1 < drawing->items->len ? page_item(drawing, fill + 1) : NULL;
    return next && next->first_step == page_item(drawing, fill)->first_step ? next : NULL;
}

static void keep_outlines(const Copier *copier, const Item *item, const Item *edge)
{
    if (item->pen.color == OUTLINE_COLOR)
        copy(copier, item, item->kind, COLOR_BLACK, item->pen.width);
    else if (item->kind == ITEM_FILL && (item->pen.color == COLOR_WHITE || is_outline(edge)))
        copy(copier, item, ITEM_FILL, COLOR_WHITE, 0);
}

static void add_outlines(const Copier *copier, const Item *item, const Item *edge)
{
    const bool dark = is_dark(item->pen.color);
    if (item->kind == ITEM_STROKE && !dark && item->pen.width > 4 * ADDED_OUTLINE) {
        copy(copier, item, ITEM_STROKE, COLOR_BLACK, item->pen.width);
        copy(copier, item, ITEM_STROKE, COLOR_WHITE, item->pen.width - 2 * ADDED_OUTLINE);
    } else if (item->kind == ITEM_STROKE || dark) {
        copy(copier, item, item->kind, COLOR_BLACK, item->pen.width);
    } else {
        /* The fill hides the inner half, and with it any seams between the shape's parts. */
        if (!edge)
            copy(copier, item, ITEM_STROKE, COLOR_BLACK, 2 * ADDED_OUTLINE);
        copy(copier, item, ITEM_FILL, COLOR_WHITE, 0);
    }
}

static bool needs_outlines(PictureForm form)
{
    const Page *drawing = form.picture->drawing;
    return form.ink == PICTURE_IN_OUTLINE && !has_any(drawing, is_outline) &&
           has_any(drawing, is_colored);
}

/* Leaves room at the edges for lines that are added or made heavier. */
static Transform make_room(PictureForm form)
{
    const Point size = form.picture->size;
    const double growth = fmax(form.thinnest_line, needs_outlines(form) ? 2 * ADDED_OUTLINE : 0);
    return transform_scale(point_scale(size, 0.5), fmax(0.5, 1 - growth / fmin(size.x, size.y)));
}

Page *picture_draw(PictureForm form)
{
    const Page *original = form.picture->drawing;
    const Copier copier = {original, page_create(NULL), make_room(form), form.thinnest_line};
    const bool adds = needs_outlines(form);
    const bool keeps = form.ink == PICTURE_IN_OUTLINE && has_any(original, is_outline);
    page_reset(copier.page, form.picture->size);
    for (size_t i = 0; i < original->items->len; i++) {
        const Item *item = page_item(original, i);
        const Pen pen = item->pen;
        if (adds || keeps)
            (adds ? add_outlines : keep_outlines)(&copier, item, edge_of(original, i));
        else
            copy(&copier, item, item->kind,
                 form.ink == PICTURE_IN_COLOR ? pen.color : grey_of(pen.color), pen.width);
    }
    return copier.page;
}

double picture_thinnest_line(PictureForm form)
{
    const double added = needs_outlines(form) ? 2 * ADDED_OUTLINE : INFINITY;
    return fmax(form.thinnest_line, fmin(form.picture->thinnest_line, added));
}
