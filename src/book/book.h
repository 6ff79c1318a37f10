/* A workbook while it is planned and drawn: its chapters, and where its parts begin. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "document/document.h"

typedef struct Book Book;

/* A book whose file has no sections has one chapter, with no name. */
typedef struct {
    const Book *book;
    char *name;
    char *place;     /* the file and line of its heading */
    uint32_t number; /* from 1 */
    Options *options;
    bool has_own_seed;

    Span puzzles;
    uint32_t page; /* its first */
    Look look;
} Chapter;

/* A line of the contents. */
typedef struct {
    char *title;
    char *note; /* or NULL */
    uint32_t page;
} Entry;

struct Book {
    GPtrArray *chapters;
    GArray *entries;
    uint32_t contents_page, tips_page, answers_page; /* 0 for one that is left out */
};

static inline Chapter *book_chapter(const Book *book, size_t index)
{
    return g_ptr_array_index(book->chapters, index);
}

#endif
