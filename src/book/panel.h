/* One maze's share of a page, whether puzzle or answer. Its sizes decide the frames, and so the
 * rows of a filled maze: a change to one changes the mazes of every book. */
#ifndef BOOK_PANEL_H
#define BOOK_PANEL_H

#include "book/furniture.h"

enum { CAPTION_GAP = 4 };

typedef struct {
    Box head, rule, figure, tail;
    Type label;
} Panel;

bool has_either_words(const Options *options, OptionId one, OptionId other);

/* Whether two captions fit on one of its lines. */
bool panel_is_wide(const Folio *folio, Box box);

double panel_caption_line(const Folio *folio);

/* A head and a rule, if it has them, and the rest for the figure. */
Panel panel_divide(const Folio *folio, Box box, double label_size, bool has_head);

#endif
