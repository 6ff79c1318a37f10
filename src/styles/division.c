/* Recursive division: cut the room in two with a wall that has one gap, then cut each half. */
#include <stdlib.h>

#include "styles/carving.h"

enum { X, Y };

typedef struct {
    uint32_t corner[2], size[2];
} Room;

/* Shrinks `room` to the part before the wall, and returns the part after it. */
static Room divide(Carving *carving, Room *room)
{
    Random *random = &carving->random;
    const bool is_square = room->size[X] == room->size[Y];
    const unsigned cut = is_square ? random_coin(random) : room->size[Y] > room->size[X];
    const unsigned along = !cut;
    const uint32_t before = 1 + random_below(random, room->size[cut] - 1);
    const uint32_t gap = random_below(random, room->size[along]);

    Room after = *room;
    after.corner[cut] += before;
    after.size[cut] -= before;
    room->size[cut] = before;

    const Side side = cut == X ? SIDE_LEFT : SIDE_TOP;
    uint32_t at[2] = {after.corner[X], after.corner[Y]};
    for (uint32_t i = 0; i < room->size[along]; i++, at[along]++)
        if (i != gap)
            carving_turn(carving, carving_wall(carving, at[X], at[Y], side));
    return after;
}

static bool carve(Carving *carving)
{
    /* Each room that waits took a row or a column from the one being divided. */
    const GridSize size = carving_size(carving);
    Room *waiting = malloc((size.columns + size.rows) * sizeof *waiting);
    if (!waiting)
        return false;

    waiting[0] = (Room){{0, 0}, {size.columns, size.rows}};
    for (uint32_t count = 1; count > 0;) {
        Room room = waiting[--count];
        while (room.size[X] > 1 && room.size[Y] > 1)
            waiting[count++] = divide(carving, &room);
    }
    free(waiting);
    return true;
}

const Style style_division = {
    .id = 12,
    .name = "division",
    .description = "long straight walls round nested rooms; square only",
    .needs_rectangle = true,
    .builds_walls = true,
    .carve = carve,
};
