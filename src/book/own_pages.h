/* The user's own pages, each of them one picture. */
#ifndef BOOK_OWN_PAGES_H
#define BOOK_OWN_PAGES_H

#include "layout/layout.h"

/* Adds a leaf for each picture of the option's list. */
void own_pages_add(Document *document, const Value *pictures);

#endif
