/* The book file: keys for the whole book, then a section for each chapter. */
#ifndef BOOK_MANUSCRIPT_H
#define BOOK_MANUSCRIPT_H

#include "book/book.h"

typedef struct {
    char *name; /* for messages, and for the paths inside it */
    char *text; /* empty for a book with no file */
} Manuscript;

/* Takes the request's file or starter, and sets its book-wide keys. They can name the template, so
 * this comes before the document is created. */
bool manuscript_open(Manuscript *manuscript, const Request *request, Error *error);
void manuscript_clear(Manuscript *manuscript);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Manuscript, manuscript_clear)

/* Gives the book at least one chapter. Each starts from `options`, which must be complete. */
bool manuscript_read_chapters(const Manuscript *manuscript, const Options *options, Book *book,
                              Error *error);

#endif
