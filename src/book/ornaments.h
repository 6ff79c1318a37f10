/* A book's characters on the pages that have no maze. */
#ifndef BOOK_ORNAMENTS_H
#define BOOK_ORNAMENTS_H

#include "layout/layout.h"

/* Whether the layout's design has two pictures of its own to show. */
bool ornament_has_characters(const Layout *layout);

/* A colour to fill a shape with, in the look's ink. */
Color ornament_fill(const Layout *layout, Color color);

/* The traveller and its goal, before the theme's scene. */
void ornament_draw_journey(const Layout *layout, Box box);

/* The traveller alone, in a round window on the scene. */
void ornament_draw_portrait(const Layout *layout, Box box);

/* A LeafDrawer, for a page that would be blank: its detail is a Picture to colour in. */
bool coloring_page_draw(Layout *layout, Error *error);

#endif
