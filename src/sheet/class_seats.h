/* Who gets sheets in a class set, in what order, and from which series of mazes. */
#ifndef SHEET_CLASS_SEATS_H
#define SHEET_CLASS_SEATS_H

#include "input/roster.h"
#include "settings/settings.h"

typedef struct {
    const Pupil *pupil; /* NULL for a spare */
    Level level;        /* from the roster; or LEVEL_NONE to go by the settings */
    SeriesKey series;
    uint32_t group; /* groups are numbered as they first appear */
} Seat;

/* Seats: the pupils group by group, and then the spares. */
GArray *class_seats(const Roster *roster, const MazeSettings *mazes, const ClassSettings *settings,
                    Error *error);

#endif
