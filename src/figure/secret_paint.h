/* The answer to a maze with a secret, where a plain line would hide what the route shows. */
#ifndef FIGURE_SECRET_PAINT_H
#define FIGURE_SECRET_PAINT_H

#include "figure/figure.h"
#include "maze/route.h"

/* The walls, with the route shaded cell by cell or with a band for the message's letters. */
void secret_paint_answer(Page *page, const Figure *figure, const Route *route);

#endif
