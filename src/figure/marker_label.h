/* The word beside a marker. Marker 0 is the start's, and 1 the goal's. */
#ifndef FIGURE_MARKER_LABEL_H
#define FIGURE_MARKER_LABEL_H

#include "figure/marking.h"

const char *marker_label_text(const Look *look, int marker);

/* The type and the size of the label of a marker this large. The size is 0 if it has none. */
Point marker_label_measure(const Marking *marking, int marker, double size, Type *type);

/* It is left out if there is no room for it. */
void marker_label_place(const Marking *marking, Marker markers[2], int index);

#endif
