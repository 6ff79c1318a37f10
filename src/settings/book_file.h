/* The book file: keys for the whole book, then a section for each chapter. */
#ifndef SETTINGS_BOOK_FILE_H
#define SETTINGS_BOOK_FILE_H

#include "base/bundle.h"
#include "settings/request.h"

typedef struct {
    char *name;    /* for messages, and for the paths inside it */
    char *text;    /* or NULL, for a run with no book file */
    char *section; /* of the languages' files, if it is a starter; else NULL */
    Bundle *files; /* that came with it in an archive, or NULL */
} BookFile;

/* Takes the request's file or starter, and sets its book-wide keys in `options`. */
bool book_file_open(BookFile *file, const Request *request, Options *options, Error *error);
void book_file_clear(BookFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BookFile, book_file_clear)

/* Adds a ChapterSettings for each section. They start from `options`, which must be complete. */
bool book_file_read_chapters(const BookFile *file, const Options *options, GPtrArray *chapters,
                             Error *error);

#endif
