/* What is one pupil's own in a class set: their name in a maze, and their lesson. */
#ifndef SETTINGS_PERSONAL_H
#define SETTINGS_PERSONAL_H

#include "base/reporter.h"
#include "settings/chapter.h"

/* Whether pupils' mazes can differ in more than their seeds and levels. */
bool personal_matters(const ChapterSettings *chapter);

/* What {first} is on a sheet with no pupil. */
const char *personal_spare_name(const ChapterSettings *chapter);

typedef struct {
    const char *given;
    const char *lesson; /* their cell of --lesson-column, or "" */
    const char *roster; /* the file that a lesson's file lies beside, or NULL */
    uint32_t line;
} Person;

/* Their own mazes, which point into the result. Free that with personal_destroy(). `reporter`
 * is warned of what may have been misread in their lesson. */
void *personal_resolve(const ChapterSettings *chapter, Person person, const Reporter *reporter,
                       MazeSettings *mazes, Error *error);
void personal_destroy(void *personal);

#endif
