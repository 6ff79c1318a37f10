/* The pieces that a cover is drawn from. */
#ifndef DOCUMENT_COVER_ART_H
#define DOCUMENT_COVER_ART_H

#include "document/cover.h"

/* A LeafDrawer. */
bool cover_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                Error *error);

/* While planning, these measure the words that the layout has to make room for. */
bool cover_fit_front_text(Cover *cover, const char *title, Typesetter *typesetter, Error *error);
bool cover_fit_back_text(Cover *cover, Typesetter *typesetter, Error *error);

bool cover_draw_back(const Cover *cover, GridCache *grids, Page *page, Error *error);

/* A maze in colour, with the hamster on its way to the flag, and the badge. */
bool cover_draw_showpiece(const Cover *cover, Box stage, GridCache *grids, Page *page,
                          Error *error);

/* What an elegant cover has instead. */
bool cover_draw_medallion(const Cover *cover, Box stage, GridCache *grids, Page *page,
                          Error *error);

void cover_draw_badge(const Cover *cover, Page *page, Box box);

/* Bold and centred. */
static inline Type cover_type(const Cover *cover, double size, Color color)
{
    Type type = look_heading(&cover->look, size);
    type.color = color;
    type.across = ALIGN_CENTRE;
    return type;
}

/* Text on the ground, which on a playful cover a shadow lifts off it. */
void cover_draw_raised(const Cover *cover, Page *page, Box box, const char *text, Type type);

#endif
