/* A picture, and how it is put on a page. It never changes once it is made, so threads share it. */
#ifndef PAGE_PICTURE_H
#define PAGE_PICTURE_H

#include "input/picture_file.h"
#include "page/page.h"

enum { PICTURE_SIDE = 1000 }; /* the longer one, in a picture's own units */

/* It is either a drawing, which is paths in every format, or a file. */
struct Picture {
    char *name;           /* for messages */
    Point size;           /* without its empty edges */
    Box whole;            /* with them, round the ink at 0,0 */
    Page *drawing;        /* strokes and fills, which are cut off at the picture's edges */
    double thinnest_line; /* of the drawing, or INFINITY */
    PictureFile *file;
};

/* Each takes over what it is given. `shown` is the part of the drawing's `whole` to keep. */
Picture *picture_from_drawing(const char *name, Page *drawing, Box whole, Box shown);
Picture *picture_from_file(const char *name, PictureFile *file);
void picture_destroy(Picture *picture);

/* Whether it is too thin or too pale to be seen on white paper at a marker's size. */
bool picture_is_faint(const Picture *picture);

/* The whole of it, in its own units. */
static inline Box picture_frame(const Picture *picture)
{
    return (Box){0, 0, picture->size.x, picture->size.y};
}

typedef struct {
    PictureInk ink;
    bool covers;   /* fills the box and is cropped to it, where the default is to fit inside */
    bool mirrored; /* faces the other way */
    Point lean;    /* from -1, flush with the box's left or top, to 1; the default is centred */
    double thinnest_line; /* in points on the page; a drawing's lines grow to this */
} Placing;

/* Where the whole picture goes. It keeps its shape. */
Box picture_place(const Picture *picture, Box box, Placing placing);

/* All ink stays inside the box. The picture must outlive the file that the page goes into. */
void page_picture(Page *page, const Picture *picture, Box box, Placing placing);

#endif
