/* SVG's path data, in full. */
#ifndef PICTURE_SVG_PATH_H
#define PICTURE_SVG_PATH_H

#include "page/page.h"

/* Adds it to the page's path. After a failure, part of it may have been added. */
bool svg_add_path(Page *page, const char *data);

#endif
