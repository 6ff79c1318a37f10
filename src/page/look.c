#include "page/look.h"

Type look_text(const Look *look, double size)
{
    return (Type){
        .font = look->font,
        .size = fmax(size * look->text_scale, look->smallest_text),
        .color = look->text_color,
        .down = ALIGN_CENTRE,
        .language = look->language,
    };
}

Type look_heading(const Look *look, double size)
{
    Type type = look_text(look, size);
    type.font = look->title_font;
    type.color = look->accent_color;
    type.bold = true;
    return type;
}

Color look_tint(const Look *look, Color color, double share)
{
    return color_mix(color, look->has_floor ? look->floor_color : COLOR_WHITE, share);
}

Look look_as_example(const Look *look)
{
    Look example = *look;
    example.wall = example.marker_size = 0;
    example.start_label = example.finish_label = "";
    example.art.collect = NULL;
    example.art.scenery.count = 0;
    return example;
}

Placing look_placing(const Look *look)
{
    return (Placing){.ink = look->art.ink, .thinnest_line = look->thinnest_line};
}

Pen look_pen(const Look *look, Color color, double width)
{
    return (Pen){.color = color, .width = fmax(width, look->thinnest_line)};
}
