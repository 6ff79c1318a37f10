#include "figure/art.h"

#include "picture/builtin.h"

void art_draw(Page *page, const char *name, Box box, const Look *look)
{
    page_picture(page, builtin_picture(name), box, (Placing){.thinnest_line = look->thinnest_line});
}

void art_add_star(Page *page, Point centre, double radius)
{
    for (int i = 0; i < 10; i++) {
        const Point tip = point_polar(i % 2 ? radius * 0.48 : radius, M_PI * (i / 5.0 - 0.5));
        (i ? page_line : page_move)(page, point_add(centre, tip));
    }
    page_close(page);
}
