/* Where the parts of a workbook begin. It is its document's detail. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "layout/layout.h"

/* A line of the contents. */
typedef struct {
    char *title;
    char *note; /* or NULL */
    uint32_t page;
    const Design *design; /* of a chapter; else NULL */
} ContentsEntry;

typedef struct {
    GArray *entries;
    uint32_t contents_page, tips_page, answers_page; /* 0 for one that is left out */
} Book;

#endif
