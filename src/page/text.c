#include "page/text.h"

static const double UNBOUNDED = 1e6;
static const double SLACK = 0.01; /* so that rounding cannot shrink what was measured to fit */

bool text_check(TextMeasurer *measurer, const char *text, const char *font, Error *error)
{
    const Item item = {
        .box = {0, 0, UNBOUNDED, UNBOUNDED}, .text = text, .type = {.font = font, .size = 12}};
    return measurer->measure(measurer, &item, &(TextSize){0}, error);
}

TextSize text_measure(TextMeasurer *measurer, Box box, const char *text, Type type)
{
    const Item item = {.box = box, .text = text, .type = type};
    TextSize size;
    Error reported_later;
    return *text && measurer->measure(measurer, &item, &size, &reported_later) ? size
                                                                               : (TextSize){0};
}

double text_width(TextMeasurer *measurer, const char *text, Type type)
{
    type.paragraph = type.turned = false;
    const double width =
        text_measure(measurer, (Box){0, 0, UNBOUNDED, UNBOUNDED}, text, type).extent.x;
    return width > 0 ? width + SLACK : 0;
}

double text_height(TextMeasurer *measurer, const char *text, Type type, double width)
{
    type.paragraph = true;
    const double height =
        text_measure(measurer, (Box){0, 0, width, UNBOUNDED}, text, type).extent.y;
    return height > 0 ? height + SLACK : 0;
}

static char *cut(const char *text, long length)
{
    g_autofree char *start = g_utf8_substring(text, 0, length);
    return g_strconcat(g_strchomp(start), "…", NULL);
}

char *text_shorten(TextMeasurer *measurer, const char *text, Type type, double width)
{
    if (text_width(measurer, text, type) <= width)
        return g_strdup(text);
    long fits = 0, too_long = g_utf8_strlen(text, -1);
    while (too_long - fits > 1) {
        const long length = (fits + too_long) / 2;
        g_autofree char *trial = cut(text, length);
        *(text_width(measurer, trial, type) <= width ? &fits : &too_long) = length;
    }
    return cut(text, fits);
}
