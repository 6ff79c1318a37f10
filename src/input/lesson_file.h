/* A teacher's own lesson: a table with the columns Right and Wrong, or Question and Answer. */
#ifndef INPUT_LESSON_FILE_H
#define INPUT_LESSON_FILE_H

#include "base/reporter.h"
#include "lesson/lesson.h"

/* `encoding` and `reporter` are as for text_decode_as(). The lesson has no level yet. Free its
 * words with g_free(). */
bool lesson_read(const char *path, const char *encoding, const Reporter *reporter, Lesson *lesson,
                 Error *error);

#endif
