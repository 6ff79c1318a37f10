#include "cover/lettering.h"

Type cover_type(const Cover *cover, double size, Color color)
{
    Type type = look_heading(&cover->look, size);
    type.color = color;
    type.across = ALIGN_CENTRE;
    return type;
}

void cover_draw_raised(const Cover *cover, Page *page, Box box, const char *text, Type type)
{
    enum { LAYERS = 4 }; /* close enough together to look solid */
    Type shadow = type;
    shadow.color = type.color == cover->palette.shade ? COLOR_WHITE : cover->palette.shade;
    for (int layer = LAYERS; layer > 0 && cover->style == COVER_PLAYFUL; layer--) {
        const double depth = type.size * 0.065 * layer / LAYERS;
        page_text(page, (Box){box.x + depth * 0.6, box.y + depth, box.width, box.height}, text,
                  shadow);
    }
    page_text(page, box, text, type);
}
