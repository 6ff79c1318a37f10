/* A lesson as it is typed, such as "times:2-5" or "spell:because". */
#ifndef INPUT_LESSON_TEXT_H
#define INPUT_LESSON_TEXT_H

#include "lesson/lesson.h"

/* A NameList of the lessons that need no file. */
const char *lesson_name(size_t index);

/* Whether the text is meant as one of those, or is "none", rather than a file. */
bool lesson_is_named(const char *text);

/* It has no level yet. Free its words with g_free(). */
bool lesson_parse(const char *text, Lesson *lesson, Error *error);

#endif
