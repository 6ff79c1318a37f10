/* What lies beneath a picture, for flattening it. */
#ifndef OUTPUT_GROUND_H
#define OUTPUT_GROUND_H

#include "output/picture_store.h"
#include "output/typesetter.h"

#define GROUND_UNEVEN UINT32_MAX

/* The colour that the page has so far in most of the item's box, or else GROUND_UNEVEN. `pictures`
 * is from canvas_create_store(). */
bool ground_find(const Page *page, const Item *item, Typesetter *typesetter, PictureStore *pictures,
                 Color *ground, Error *error);

#endif
