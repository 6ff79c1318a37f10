/* Whether a maze can be printed where it is to go and, if not, advice that works. */
#ifndef DOCUMENT_MAZE_CHECKS_H
#define DOCUMENT_MAZE_CHECKS_H

#include "document/choosing.h"

/* Which of the stances a maze's page takes, given its frame in each: the first whose corridors are
 * wide enough, or else the widest. */
size_t maze_stance(const Frame frames[STANCE_COUNT], const Recipe *recipe);

/* Refuses a maze that cannot be printed, and warns once of each thing that spoils one. */
bool maze_check(const Chooser *chooser, const Recipe *recipe, Error *error);

/* The printed width of its corridors, give or take rounding, which is in its favour. */
double frame_corridor(const Frame *frame, const Recipe *recipe);
double maze_printed_corridor(const Chooser *chooser, const Recipe *recipe);

/* The errors for a --corridor that this size does not have, and for one that no size has. */
bool maze_refuse_narrow(const Chooser *chooser, const Recipe *recipe, Error *error);
bool maze_refuse_corridor(const Chooser *chooser, const Recipe *recipe, Error *error);

/* The error for a --corridor that is wider than the `corridor` at which letters can be read. */
bool maze_refuse_letters(const Chooser *chooser, const Recipe *recipe, double corridor,
                         Error *error);

/* What a recipe with a mask becomes when this size is asked for: letters may move the size, and a
 * picture may be read otherwise. False if it is refused. The chooser must have a wish. */
bool maze_try_size(const Chooser *chooser, const Recipe *recipe, GridSize size, Recipe *outcome);

/* Of a message's smallest letter, in points. */
double maze_letter_size(const Chooser *chooser, const Recipe *recipe);

#endif
