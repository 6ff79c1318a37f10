/* A maze as it stands in a document: its recipe, and what is printed beside it. */
#ifndef PAGE_PUZZLE_H
#define PAGE_PUZZLE_H

#include "base/date.h"
#include "maze/effort.h"

typedef struct {
    Recipe recipe;
    const struct Design *design; /* its look and its words */
    uint32_t number;
    Effort effort;              /* as measured, if it was graded; else 0 */
    Level level;                /* as it is printed, or LEVEL_NONE */
    Date date;                  /* of a daily maze, else DATE_NONE */
    const char *name, *group;   /* of its pupil, or NULL */
    const char *given;          /* what {first} stands for, or NULL outside a class */
    const char *chapter;        /* of its book, or NULL */
    uint32_t page, answer_page; /* in its book, or 0 */
    const char *instruction;    /* of its lesson, for formats with no pages; or NULL */
} Puzzle;

/* Copies what choosing a maze decides. */
static inline void puzzle_take_maze(Puzzle *puzzle, const Puzzle *from)
{
    puzzle->recipe = from->recipe;
    puzzle->effort = from->effort;
    puzzle->level = from->level;
}

#endif
