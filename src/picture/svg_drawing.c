#include "picture/svg_drawing.h"

#include <string.h>

#include "picture/svg_path.h"
#include "picture/svg_syntax.h"

enum { MOST_BYTES = 256 << 10, MOST_DEPTH = 32 };
static const Color NO_PAINT = UINT32_MAX;

/* A shape that is many view boxes across is beyond the numbers that Cairo and a press take. */
static const double MOST_OVERHANG = 8;

/* What an element hands down to those inside it. */
typedef struct {
    Transform transform;
    Color fill, stroke;
    double stroke_width;
    bool round_ends, round_corners;
} Inherited;

typedef struct {
    const char *name;
    const char **keys, **values;
} Element;

typedef struct {
    Page *page;
    Box view;
    Inherited stack[MOST_DEPTH];
    size_t depth;
} Parser;

/* Each element, then the attributes of its own. */
static const char *const *const ELEMENTS[] = {
    (const char *const[]){"svg", "xmlns", "version", "viewBox", "width", "height", NULL},
    (const char *const[]){"g", NULL},
    (const char *const[]){"title", NULL},
    (const char *const[]){"desc", NULL},
    (const char *const[]){"path", "d", NULL},
    (const char *const[]){"circle", "cx", "cy", "r", NULL},
    (const char *const[]){"ellipse", "cx", "cy", "rx", "ry", NULL},
    (const char *const[]){"rect", "x", "y", "width", "height", "rx", NULL},
};

static const char *const *own_attributes(const char *element)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ELEMENTS); i++)
        if (g_str_equal(ELEMENTS[i][0], element))
            return ELEMENTS[i] + 1;
    return NULL;
}

static const char *attribute(const Element *element, const char *key, const char *fallback)
{
    for (size_t i = 0; element->keys[i]; i++)
        if (g_str_equal(element->keys[i], key))
            return element->values[i];
    return fallback;
}

/* One that is left out is 0. */
static bool read_number(const Element *element, const char *key, double *number)
{
    return svg_parse_numbers(attribute(element, key, "0"), number, 1);
}

static bool parse_paint(const char *text, Color *color)
{
    *color = NO_PAINT;
    return g_str_equal(text, "none") || color_parse(text, color, &(Error){0});
}

static bool inherit(Inherited *inherited, const char *key, const char *value)
{
    Transform own;
    if (g_str_equal(key, "fill"))
        return parse_paint(value, &inherited->fill);
    if (g_str_equal(key, "stroke"))
        return parse_paint(value, &inherited->stroke);
    if (g_str_equal(key, "stroke-width"))
        return svg_parse_numbers(value, &inherited->stroke_width, 1);
    if (g_str_equal(key, "stroke-linecap"))
        return inherited->round_ends = g_str_equal(value, "round");
    if (g_str_equal(key, "stroke-linejoin"))
        return inherited->round_corners = g_str_equal(value, "round");
    if (!g_str_equal(key, "transform") || !svg_parse_transform(value, &own))
        return g_str_equal(key, "id");
    inherited->transform = transform_then(own, inherited->transform);
    return true;
}

static bool add_ellipse(Page *page, const Element *element, const char *across, const char *down)
{
    Transform stretch = {0};
    if (!read_number(element, "cx", &stretch.origin.x) ||
        !read_number(element, "cy", &stretch.origin.y) ||
        !read_number(element, across, &stretch.across.x) ||
        !read_number(element, down, &stretch.down.y))
        return false;
    page_circle(page, (Point){0, 0}, 1);
    steps_transform(page->steps + page->path_start, page->step_count - page->path_start, stretch);
    return stretch.across.x > 0 && stretch.down.y > 0;
}

/* Corners that are too large for the shorter side become elliptical. */
static bool add_rectangle(Page *page, const Element *element)
{
    Box box;
    double radius;
    if (!read_number(element, "x", &box.x) || !read_number(element, "y", &box.y) ||
        !read_number(element, "width", &box.width) ||
        !read_number(element, "height", &box.height) || !read_number(element, "rx", &radius) ||
        box_is_empty(box) || radius < 0)
        return false;
    const Box roomy = {0, 0, fmax(box.width, 2 * radius), fmax(box.height, 2 * radius)};
    page_rectangle(page, roomy, radius);
    steps_transform(page->steps + page->path_start, page->step_count - page->path_start,
                    transform_between(roomy, box));
    return true;
}

static bool add_shape(Page *page, const Element *element)
{
    if (g_str_equal(element->name, "path"))
        return svg_add_path(page, attribute(element, "d", ""));
    if (g_str_equal(element->name, "circle"))
        return add_ellipse(page, element, "r", "r");
    if (g_str_equal(element->name, "ellipse"))
        return add_ellipse(page, element, "rx", "ry");
    return !g_str_equal(element->name, "rect") || add_rectangle(page, element);
}

static bool stretches(Transform transform)
{
    const Point across = transform.across, down = transform.down;
    return point_dot(across, across) + point_dot(down, down) >
           2.001 * fabs(point_cross(across, down));
}

static bool paint_shape(Page *page, const Inherited *inherited)
{
    const bool filled = inherited->fill != NO_PAINT;
    const bool stroked = inherited->stroke != NO_PAINT && inherited->stroke_width > 0;
    const Pen pen = {inherited->stroke,
                     .width = inherited->stroke_width * transform_factor(inherited->transform)};
    steps_transform(page->steps + page->path_start, page->step_count - page->path_start,
                    inherited->transform);
    if (filled && stroked)
        page_fill_and_stroke(page, inherited->fill, pen);
    else if (filled)
        page_fill(page, inherited->fill);
    else if (stroked)
        page_stroke(page, pen);
    page->path_start = page->step_count;
    return !stroked ||
           (inherited->round_ends && inherited->round_corners && !stretches(inherited->transform));
}

static bool read_view(Parser *parser, const Element *element)
{
    double n[4];
    if (attribute(element, "transform", NULL) || !box_is_empty(parser->view) ||
        !svg_parse_numbers(attribute(element, "viewBox", ""), n, 4))
        return false;
    parser->view = (Box){n[0], n[1], n[2], n[3]};
    return !box_is_empty(parser->view);
}

static bool enter(Parser *parser, const Element *element)
{
    const char *const *own = own_attributes(element->name);
    if (!own || parser->depth + 1 == MOST_DEPTH ||
        (parser->depth == 0) != g_str_equal(element->name, "svg"))
        return false;
    Inherited *inherited = &parser->stack[++parser->depth];
    *inherited = inherited[-1];
    for (size_t i = 0; element->keys[i]; i++)
        if (!g_strv_contains(own, element->keys[i]) &&
            !inherit(inherited, element->keys[i], element->values[i]))
            return false;
    if (parser->depth == 1)
        return read_view(parser, element);
    Page *page = parser->page;
    return add_shape(page, element) &&
           (page->step_count == page->path_start || paint_shape(page, inherited));
}

static void start_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                          const char **keys, const char **values, void *parser, GError **failure)
{
    if (!enter(parser, &(Element){name, keys, values}))
        g_set_error_literal(failure, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, name);
}

static void end_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                        void *parser, GError **failure G_GNUC_UNUSED)
{
    ((Parser *)parser)->depth--;
}

static bool box_covers(Box outer, Box inner)
{
    return box_holds(outer, (Point){inner.x, inner.y}) &&
           box_holds(outer, (Point){inner.x + inner.width, inner.y + inner.height});
}

/* The part of the view that has ink, where a white background is not ink. Empty if there is none,
 * or if a shape reaches too far beyond it. */
static Box find_shown(const Page *page, Box view)
{
    Box shown = {0}, whole = view;
    for (size_t i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        const Box bounds = path_bounds(page_path(page, item), item->pen, TRANSFORM_NONE);
        const Box ink = box_intersect(bounds, view);
        if (!isfinite(bounds.width + bounds.height))
            return (Box){0};
        if (!box_is_empty(ink) && !(item->pen.color == COLOR_WHITE && box_covers(bounds, view)))
            shown = box_is_empty(shown) ? ink : box_union(shown, ink);
        whole = box_union(whole, bounds);
    }
    return fmax(whole.width, whole.height) <= MOST_OVERHANG * fmax(shown.width, shown.height)
               ? shown
               : (Box){0};
}

Picture *svg_read_drawing(const char *name, const char *text, size_t size)
{
    static const GMarkupParser callbacks = {start_element, .end_element = end_element};
    if (size == 0 || size > MOST_BYTES || !g_utf8_validate_len(text, size, NULL))
        return NULL;
    g_autoptr(Page) page = page_create(NULL);
    Parser parser = {page, .stack = {{TRANSFORM_NONE, COLOR_BLACK, NO_PAINT, .stroke_width = 1}}};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&callbacks, 0, &parser, NULL);
    if (!g_markup_parse_context_parse(context, text, (gssize)size, NULL) ||
        !g_markup_parse_context_end_parse(context, NULL) || page->out_of_memory)
        return NULL;
    const Box shown = find_shown(page, parser.view);
    return box_is_empty(shown)
               ? NULL
               : picture_from_drawing(name, g_steal_pointer(&page), parser.view, shown);
}
