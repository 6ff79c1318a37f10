/* What a book's pages have in common: their words, the foot, headings and the marks of a level. */
#ifndef BOOK_FURNITURE_H
#define BOOK_FURNITURE_H

#include "book/book.h"

/* One page being drawn. Its drawer takes strips off `room`. */
typedef struct {
    const Document *document;
    const Look *look;
    Page *page;
    Box room;
    double zoom; /* of large type and spaces; 1 on Letter paper */
} Folio;

/* What a line of words is about. Any part may be missing. */
typedef struct {
    const Chapter *chapter;
    const Puzzle *puzzle;
    uint32_t page;
    Range range;
} Subject;

enum { SMALL_TYPE = 8, LEVEL_MARKS = 10 };

/* The words of an option, with their placeholders filled. Free with g_free(). */
char *book_words(const Document *document, OptionId id, Subject subject);

/* The measured level, as the whole number that is printed. */
int puzzle_level(const Puzzle *puzzle);

/* The height of a box for one line. */
static inline double line_height(Type type)
{
    return 1.5 * type.size;
}

/* Roughly how wide the text is, in units of its size. It errs on the wide side. */
double estimate_ems(const char *text);

/* All of page `number` inside its margins. With no `page` it serves for measuring. */
Folio folio_open(const Document *document, const Look *look, uint32_t number, Page *page);

void folio_write(const Folio *folio, Box box, OptionId id, Subject subject, Type type);

/* Cuts the text short with an ellipsis, rather than let it shrink. */
void folio_write_line(const Folio *folio, Box box, const char *text, Type type);

/* Type for what should not draw the eye. */
Type folio_quiet_type(const Folio *folio, double size);

/* A hairline through the middle of the box. */
void folio_rule(const Folio *folio, Box box);

/* A row of marks across the box, of which the first `level` are dark. */
void folio_level_marks(const Folio *folio, Box box, int level);

/* Takes the room for the foot, and returns it. */
Box folio_take_foot(Folio *folio);

/* Takes the foot and draws it: the page number at the outer edge, then the running title. */
void folio_foot(Folio *folio, const Leaf *leaf, const char *section);

/* Takes the top of the page for the heading of one of the book's parts. */
void folio_heading(Folio *folio, const char *text);

/* An empty title makes none. */
void folio_bookmark(const Folio *folio, const char *title, uint32_t depth);

#endif
