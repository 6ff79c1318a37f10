/* Where everything goes on a sheet. Puzzle pages and answer pages share it. */
#ifndef DOCUMENT_SHEET_LAYOUT_H
#define DOCUMENT_SHEET_LAYOUT_H

#include "document/document.h"
#include "page/frames.h"

/* What the sheets of a kind have in common; the detail of their leaves. */
typedef struct {
    bool answers;
    unsigned per_page;
    Point extent; /* of a typical maze */
} SheetKind;

/* A box that is not wanted has no height. */
typedef struct {
    Box name_line, title, subtitle, body, previous, footer;
    Arrangement arrangement;
    double zoom;         /* of the words, to suit the paper */
    double caption_size; /* of the type above each maze, before the look's scale */
    double caption;      /* the height that it takes */
    bool is_class_key;   /* whose captions are taller, and under the mazes */
} SheetLayout;

SheetLayout sheet_layout(const Document *document, const SheetKind *kind, uint32_t page_number);

/* The frame of a maze, without its caption. */
Box sheet_frame(const SheetLayout *layout, unsigned index);

/* The patterns for the title and the line below it. A puzzle page's line is its instruction. */
const char *sheet_title(const Document *document, bool answers);
const char *sheet_answers_subtitle(const Document *document);

#endif
