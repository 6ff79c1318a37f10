/* Which mazes are asked for, before the page has its say. */
#ifndef SETTINGS_MAZES_H
#define SETTINGS_MAZES_H

#include "maze/series.h"
#include "options/options.h"
#include "settings/secrets.h"

typedef struct {
    const char *seed;
    uint32_t first; /* the number in the series of maze 0 */
    uint32_t count; /* in a class, for each pupil */
    Recipe shared;  /* what all of them have in common */
    Turns shapes, styles;
    const Value *masks;  /* of --mask or --mask-text; its mask is NULL if neither was given */
    const Value *themes; /* with --mask theme, whose silhouettes they are; else NULL */
    bool has_mask_fill, fills_mask;
    const Value *lessons, *symmetries;
    uint32_t alphabet;
    bool asks_for_style; /* by a flag, which a lesson refuses; any other it passes over */
    SecretSettings secrets;
    bool winding;
    SizeChoice size;
    Range levels;
    bool has_size, has_style, has_shape; /* a level chooses whichever was left open */
    bool fills;
    double corridor;
    const char *corridor_text; /* as it was given, or NULL if it was not */
} MazeSettings;

/* Refuses --mask theme where there are no silhouettes for it to mean. */
bool mazes_check(const Options *options, Error *error);

MazeSettings mazes_resolve(const Options *options);

/* The wish for maze `index`, from 0. Lists take turns by its number in the series. */
Wish mazes_wish(const MazeSettings *mazes, uint32_t index);

/* Both steps, for a front end that makes one maze at a time: one of `count`. */
Wish options_wish(const Options *options, uint32_t index, uint32_t count);

/* A code that was made with a user's mask or letters needs them among the settings' masks. */
bool mazes_read_code(const MazeSettings *mazes, const char *code, Recipe *recipe, Error *error);

/* Whether any of them can take a frame's proportions, as a circle or a silhouette cannot. */
bool mazes_can_fill(const MazeSettings *mazes);

static inline bool mazes_rise(const MazeSettings *mazes)
{
    return mazes->levels.from < mazes->levels.to;
}

#endif
