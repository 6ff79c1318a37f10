/* Pages are laid out from left to right. For a language that runs the other way, each part that has
 * a reading order is then mirrored. Mazes never are. */
#ifndef PAGE_MIRROR_H
#define PAGE_MIRROR_H

#include "page/page.h"

typedef struct {
    bool is_wanted;
    double x; /* of the upright line that it reflects in */
    size_t first_item, first_step, first_scope;
} Mirror;

/* Before a part that fills the width of `part` is drawn. */
Mirror mirror_begin(const Page *page, const Language *language, Box part);

/* Paths drawn since are reflected. Texts and pictures change places, and texts their alignment. */
void mirror_end(Page *page, Mirror mirror);

/* The box, or for such a language its reflection within `whole`. */
Box mirror_box(const Language *language, Box box, Box whole);

#endif
