/* The drawings keep to a small part of SVG: a view box of 100 by 100, holding paths of absolute
 * M, L, C and Z, each with a fill and perhaps a stroke. */
#include "figure/art.h"

#include <string.h>

#include "base/assets.h"

static const double VIEW_BOX = 100;

typedef struct {
    Page *page;
    Box box;
    const Look *look;
} Easel;

static Point scan_point(const Easel *easel, char **text)
{
    const double x = g_ascii_strtod(*text, text);
    const double y = g_ascii_strtod(*text, text);
    return point_along((Point){easel->box.x, easel->box.y}, (Point){x, y},
                       easel->box.width / VIEW_BOX);
}

static void add_outline(const Easel *easel, const char *outline)
{
    g_autofree char *copy = g_strdup(outline);
    for (char *text = copy; *text;) {
        const char letter = *text++;
        if (letter == 'M') {
            page_move(easel->page, scan_point(easel, &text));
        } else if (letter == 'L') {
            page_line(easel->page, scan_point(easel, &text));
        } else if (letter == 'C') {
            const Point control_1 = scan_point(easel, &text);
            const Point control_2 = scan_point(easel, &text);
            page_curve(easel->page, control_1, control_2, scan_point(easel, &text));
        } else if (letter == 'Z') {
            page_close(easel->page);
        }
    }
}

static const char *attribute(const char **names, const char **values, const char *name)
{
    for (; *names; names++, values++)
        if (strcmp(*names, name) == 0)
            return *values;
    return "";
}

static void draw_element(GMarkupParseContext *context, const char *element, const char **names,
                         const char **values, void *data, GError **failure)
{
    (void)context, (void)failure;
    const Easel *easel = data;
    if (strcmp(element, "path") != 0)
        return;

    Color color;
    Error none;
    if (color_parse(attribute(names, values, "fill"), &color, &none)) {
        add_outline(easel, attribute(names, values, "d"));
        page_fill(easel->page, color);
    }
    if (color_parse(attribute(names, values, "stroke"), &color, &none)) {
        const double width = g_ascii_strtod(attribute(names, values, "stroke-width"), NULL);
        add_outline(easel, attribute(names, values, "d"));
        page_stroke(easel->page, look_pen(easel->look, color, width * easel->box.width / VIEW_BOX));
    }
}

void art_draw(Page *page, const char *name, Box box, const Look *look)
{
    static const GMarkupParser parser = {.start_element = draw_element};
    g_autofree char *path = g_strdup_printf("art/%s.svg", name);
    const Asset *drawing = asset_find(path);

    /* The inset leaves room for outlines that the look makes heavier. */
    Easel easel = {page, box_inset(box, look->thinnest_line / 2, look->thinnest_line / 2), look};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &easel, NULL);
    g_markup_parse_context_parse(context, drawing->data, (gssize)drawing->size, NULL);
}

void art_add_star(Page *page, Point centre, double radius)
{
    for (int i = 0; i < 10; i++) {
        const Point tip = point_polar(i % 2 ? radius * 0.48 : radius, M_PI * (i / 5.0 - 0.5));
        (i ? page_line : page_move)(page, point_add(centre, tip));
    }
    page_close(page);
}
