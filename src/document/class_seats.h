/* Who gets sheets in a class set, in what order, and from which series of mazes. */
#ifndef DOCUMENT_CLASS_SEATS_H
#define DOCUMENT_CLASS_SEATS_H

#include "input/roster.h"
#include "maze/series.h"
#include "options/options.h"

typedef struct {
    const Pupil *pupil; /* NULL for a spare */
    Level level;        /* from the roster; or LEVEL_NONE to go by the options */
    SeriesKey series;
    uint32_t group; /* groups are numbered as they first appear */
} Seat;

/* Seats: the pupils group by group, and then the spares. The options hold a seed and a level. */
GArray *class_seats(const Roster *roster, const Options *options, Error *error);

#endif
