#include "output/inks.h"

#include <math.h>

static const double SOLID_BELOW = 0.22;

double inks_tint(Color color)
{
    const double grey = color_lightness(color);
    return grey < SOLID_BELOW ? 0 : grey;
}

Inks inks_separate(Color color)
{
    const Rgb rgb = color_split(color);
    const double light = fmax(rgb.red, fmax(rgb.green, rgb.blue));
    if (light == 0)
        return (Inks){.black = 1};

    const Inks hue = {1 - rgb.red / light, 1 - rgb.green / light, 1 - rgb.blue / light, 0};
    const double black = 1 - light, room = INKS_MOST - black;
    const double share = inks_total(hue) > room ? room / inks_total(hue) : 1;
    return (Inks){hue.cyan * share, hue.magenta * share, hue.yellow * share, black};
}
