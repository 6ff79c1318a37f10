#include "maze/effort.h"

#include "base/stop.h"
#include "maze/grade.h"

/* Level 1 is 12 cells, and each level is 1.7 times the last. The scale is worked in finer units
 * than an Effort. */
enum { FINE = 1000, LEVEL_ONE = 1200 * FINE };

static uint64_t whole_level_up(uint64_t fine)
{
    return fine * 17 / 10;
}

/* The hundredth root of 1.7. */
static uint64_t step_up(uint64_t fine)
{
    return fine + fine * 53204 / 10000000;
}

static uint64_t half_step_up(uint64_t fine)
{
    return (fine + step_up(fine)) / 2;
}

bool effort_measure(const Maze *maze, Effort *effort, Error *error)
{
    Grade grade = {.effort = level_effort(maze->recipe.lesson.level * LEVEL_UNIT)};
    if (!maze->recipe.lesson.kind && !grade_measure(maze, &grade))
        return error_gave_up(error);
    *effort = grade.effort;
    return true;
}

Level effort_level(Effort effort)
{
    Level level = 0;
    uint64_t fine = LEVEL_ONE * 10 / 17;
    for (; whole_level_up(fine) <= effort * FINE; level += LEVEL_UNIT)
        fine = whole_level_up(fine);
    for (; half_step_up(fine) <= effort * FINE; level++)
        fine = step_up(fine);
    return level > LEVEL_NONE ? level : LEVEL_NONE + 1;
}

Effort level_effort(Level level)
{
    uint64_t fine = LEVEL_ONE * 10 / 17;
    for (; level >= LEVEL_UNIT; level -= LEVEL_UNIT)
        fine = whole_level_up(fine);
    for (; level > 0; level--)
        fine = step_up(fine);
    return (fine + FINE / 2) / FINE;
}
