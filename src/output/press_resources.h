/* The forms and images of a press file: each is stored once, and listed for the pages that use it.
 */
#ifndef OUTPUT_PRESS_RESOURCES_H
#define OUTPUT_PRESS_RESOURCES_H

#include "output/press_stream.h"

typedef struct {
    HPDF_Doc pdf;
    PressStream content;    /* for the resource that is being made */
    HPDF_Dict shared, list; /* of the present page, and of as many before it as they hold */
    unsigned count, listed;
} PressResources;

typedef struct {
    HPDF_Dict object;
    HPDF_Dict listed_in;
    char name[sizeof "G4294967295"];
} PressResource;

void press_resources_open(PressResources *resources, HPDF_Doc pdf);
void press_resources_close(PressResources *resources);
void press_resources_begin_page(PressResources *resources, HPDF_Page page);

/* Each takes the content so far. `letter` starts the name. A form is clipped to its bounds, and
 * then scaled; an image is for the caller to describe. */
PressResource press_resources_add_form(PressResources *resources, char letter, Box bounds,
                                       double scale);
PressResource press_resources_add_image(PressResources *resources, char letter);

/* Paints the resource with this size as its unit, and its origin here. */
void press_resources_paint(PressResources *resources, PressResource *resource, PressStream *stream,
                           Point size, Point origin);

#endif
