#include "base/color.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "base/names.h"

/* The values are those of CSS. */
static const struct {
    const char *name;
    Color color;
} named[] = {
    {"black", 0x000000},     {"white", 0xffffff},     {"grey", 0x808080},   {"gray", 0x808080},
    {"lightgrey", 0xd3d3d3}, {"lightgray", 0xd3d3d3}, {"silver", 0xc0c0c0}, {"red", 0xff0000},
    {"darkred", 0x8b0000},   {"crimson", 0xdc143c},   {"maroon", 0x800000}, {"orange", 0xffa500},
    {"gold", 0xffd700},      {"yellow", 0xffff00},    {"olive", 0x808000},  {"lime", 0x00ff00},
    {"green", 0x008000},     {"darkgreen", 0x006400}, {"teal", 0x008080},   {"cyan", 0x00ffff},
    {"blue", 0x0000ff},      {"darkblue", 0x00008b},  {"navy", 0x000080},   {"indigo", 0x4b0082},
    {"purple", 0x800080},    {"magenta", 0xff00ff},   {"pink", 0xffc0cb},   {"brown", 0xa52a2a},
};

static const char *color_name(size_t index)
{
    return index < G_N_ELEMENTS(named) ? named[index].name : NULL;
}

static bool parse_hexadecimal(const char *digits, Color *color)
{
    const size_t count = strlen(digits);
    if ((count != 3 && count != 6) || strspn(digits, "0123456789abcdefABCDEF") != count)
        return false;
    *color = 0;
    for (size_t i = 0; i < 6; i++)
        *color = *color << 4 | g_ascii_xdigit_value(digits[i * count / 6]);
    return true;
}

bool color_parse(const char *text, Color *color, Error *error)
{
    if (parse_hexadecimal(text + (text[0] == '#'), color))
        return true;

    const int index = names_index(color_name, text);
    if (index >= 0) {
        *color = named[index].color;
        return true;
    }
    const char *nearest = names_nearest(color_name, text);
    if (nearest)
        return error_request(error, "unknown colour \"%s\"; did you mean \"%s\"?", text, nearest);
    return error_request(error, "unknown colour \"%s\"; use a name such as navy, or #rrggbb", text);
}

Rgb color_split(Color color)
{
    return (Rgb){(color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0};
}

double color_lightness(Color color)
{
    const Rgb rgb = color_split(color);
    return 0.3 * rgb.red + 0.59 * rgb.green + 0.11 * rgb.blue; /* as PDF defines it */
}

Color color_mix(Color from, Color to, double share)
{
    Color mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double a = from >> shift & 0xff, b = to >> shift & 0xff;
        mixed |= (Color)lround(a + (b - a) * share) << shift;
    }
    return mixed;
}
