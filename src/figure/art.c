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

void art_add_rosette(Page *page, Point centre, double radius)
{
    enum { PETALS = 18 };
    const double step = 2 * M_PI / PETALS, dip = radius * 0.9, reach = radius * 1.04;
    page_move(page, point_add(centre, point_polar(dip, 0)));
    for (int i = 0; i < PETALS; i++)
        page_curve(page, point_add(centre, point_polar(reach, (i + 0.25) * step)),
                   point_add(centre, point_polar(reach, (i + 0.75) * step)),
                   point_add(centre, point_polar(dip, (i + 1) * step)));
    page_close(page);
}
