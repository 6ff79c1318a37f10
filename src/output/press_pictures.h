/* Pictures in a press file, each stored once. A drawing is a form. Any other is an image in grey or
 * CMYK, with no transparency: it is blended with the colour beneath it, and a stencil cuts away the
 * parts that were clear. On an uneven ground there is only the stencil. */
#ifndef OUTPUT_PRESS_PICTURES_H
#define OUTPUT_PRESS_PICTURES_H

#include "output/press_resources.h"
#include "output/typesetter.h"

typedef struct PressPictures PressPictures;

PressPictures *press_pictures_create(PressResources *resources, Typesetter *typesetter);
void press_pictures_destroy(PressPictures *pictures);

bool press_pictures_draw(PressPictures *pictures, PressStream *stream, const Page *page,
                         const Item *item, Error *error);

/* The form that is printed: on a page of black ink alone, colour turns grey. */
PictureForm press_picture_form(const Page *page, const Item *item);

/* The dots per inch that a picture from a file gets at least. */
double press_picture_resolution(const Page *page, const Item *item);

#endif
