/* From what a person asks for to a recipe: maze k of a seed. */
#ifndef MAZE_SERIES_H
#define MAZE_SERIES_H

#include "maze/effort.h"

/* What is wanted of one maze. */
typedef struct {
    Recipe recipe;      /* less its seed; a NULL style or a size of no columns is ours to choose */
    uint32_t aspect;    /* to fill a frame: its height over its width, in thousandths; else 0 */
    Level level;        /* or LEVEL_NONE, which chooses digging and the medium size */
    bool is_size_loose; /* the size is only a guide, which symmetry, letters or a secret may move */
    bool winding;       /* see maze/winding.h */
    struct {
        uint32_t width, height; /* in tenths of the least size of a label; 0 for no limit */
    } room;                     /* that a lesson's own size keeps within */
} Wish;

typedef struct {
    Recipe recipe;
    bool dull;   /* a winding route was wanted, and no candidate had one */
    bool raised; /* the level, to make a route long enough for a message */
    /* The rest is set only for a wish with a level. */
    Effort effort;
    bool missed;            /* the level is out of this size's reach, and this is the nearest */
    Level easiest, hardest; /* of the candidates tried */
} Choice;

/* Names a series. Any text will do. */
typedef uint64_t SeriesKey;

SeriesKey series_key(const char *seed);

/* A series of its own within another, as for a chapter or a pupil. */
SeriesKey series_branch(SeriesKey key, const char *name);

enum { SERIES_LAST_NUMBER = 1000000 };

/* Maze `number`, from 1, of a series. It depends on nothing else, and no two numbers give one
 * code. Only a wish for a level or a winding route builds mazes to choose. */
bool series_choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                   Choice *choice, Error *error);

/* The size with these columns whose rows best fill a frame of this aspect. A circle, or a grid
 * under a mask, keeps its size. */
GridSize size_filling(const GridSpec *spec, uint32_t aspect);

/* The size that a name stands for. Under a mask it counts the cells across. */
GridSize size_named(const Tiling *tiling, const Mask *mask, NamedSize name);

#endif
