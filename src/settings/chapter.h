/* A run of mazes that are asked for together: a book's chapter, or all those of any other command.
 */
#ifndef SETTINGS_CHAPTER_H
#define SETTINGS_CHAPTER_H

#include "settings/design.h"
#include "settings/link.h"
#include "settings/mazes.h"
#include "settings/sizing_facts.h"

typedef struct {
    char *name;          /* or NULL */
    const char *heading; /* the name as it is printed: a starter's is translated */
    char *place;         /* the file and line of its heading, or NULL */
    Options *options;    /* hold its strings, and know where each was set */
    bool has_own_seed;   /* else its series branches off the book's, by its name */
    Link link;

    /* The rest is filled in by chapter_resolve(). */
    SeriesKey series;
    MazeSettings mazes;
    SizingFacts sizing;
    unsigned per_page;
    Design *designs;
    uint32_t design_count;
} ChapterSettings;

/* Starts from the options of the whole run, which must outlive it. */
ChapterSettings *chapter_create(const Options *options);
void chapter_destroy(ChapterSettings *chapter);

/* Once its options are all set. `index` counts the chapters from 0. */
void chapter_resolve(ChapterSettings *chapter, uint32_t index);

/* Once they are resolved, gives the chapters their shares of any --total. */
bool chapters_share_total(GPtrArray *chapters, const Options *options, Error *error);

/* For maze `index`, from 0. */
const Design *chapter_design(const ChapterSettings *chapter, uint32_t index);

/* Puts before the error the line of the key at fault, or else of the chapter. False. */
bool chapter_blame(const ChapterSettings *chapter, Error *error);

#endif
