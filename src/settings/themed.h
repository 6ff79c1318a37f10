/* Where a theme has its say among the options: over the defaults, and under the user. */
#ifndef SETTINGS_THEMED_H
#define SETTINGS_THEMED_H

#include "options/theme.h"

/* By the user, that is, and not by a built-in template or by a starter that --theme dresses. */
bool themed_is_chosen(const Options *options, OptionId id);

/* The theme of maze `turn`, or NULL. */
const Theme *themed_theme(const Options *options, uint32_t turn);

/* Whether the option's value for that maze is its theme's. */
bool themed_gives(const Options *options, OptionId id, uint32_t turn);

/* The option's value for that maze. */
const Value *themed_value(const Options *options, OptionId id, uint32_t turn);

/* How many mazes before this one had its theme, where several take turns. */
uint32_t themed_turn(const Options *options, uint32_t turn);

/* A line of a theme's words as it is printed: a built-in theme's are translated. `key` is a pair's,
 * or "sheet-title". */
const char *themed_words(const Options *options, const Theme *theme, const char *key,
                         const char *words);

#endif
