/* The maze of a date: the same everywhere, for ever. */
#ifndef MAZE_DAILY_H
#define MAZE_DAILY_H

#include "base/date.h"
#include "maze/recipe.h"

Recipe daily_recipe(Date date);

#endif
