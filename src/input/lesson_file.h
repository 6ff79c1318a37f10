/* A teacher's own lesson: a table with the columns Right and Wrong, or Question and Answer. */
#ifndef INPUT_LESSON_FILE_H
#define INPUT_LESSON_FILE_H

#include <glib.h>

#include "lesson/lesson.h"

/* `source` names the file in messages, and `encoding` is as for text_decode_as(). The lesson has no
 * level yet. Free its words with g_free(). */
bool lesson_decode(GBytes *bytes, const char *source, const char *encoding, Lesson *lesson,
                   Error *error);
bool lesson_read(const char *path, const char *encoding, Lesson *lesson, Error *error);

#endif
