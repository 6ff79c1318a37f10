#include "cover/badge.h"

#include "cover/lettering.h"
#include "figure/art.h"

void cover_draw_badge(const Cover *cover, Page *page, Box box)
{
    const Palette *palette = &cover->palette;
    const double radius = box.width * 0.48;
    const Point centre = box_centre(box);
    if (!*cover->badge_number && !*cover->badge_label)
        return;
    art_add_rosette(page, point_along(centre, (Point){0.6, 1}, radius * 0.07), radius);
    page_fill(page, palette->shade);
    art_add_rosette(page, centre, radius);
    page_fill_and_stroke(page, palette->accent,
                         look_pen(&cover->look, palette->shade, radius * 0.055));

    Box words = box_around(centre, radius * 1.36, radius * 1.14);
    if (*cover->badge_label)
        page_text(page, *cover->badge_number ? box_take_bottom(&words, radius * 0.46) : words,
                  cover->badge_label, cover_type(cover, radius * 0.35, palette->on_accent));
    page_text(page, words, cover->badge_number,
              cover_type(cover, radius * 0.8, palette->on_accent));
}
