/* The alphabets that lessons use. */
#ifndef LESSON_LETTERS_H
#define LESSON_LETTERS_H

#include "lesson/lesson.h"

enum { ALPHABET_COUNT = 9, ALPHABET_OPEN = 255 /* for --alphabet to choose */ };

/* NULL from ALPHABET_COUNT on. */
const char *lesson_alphabet_name(size_t index);

#endif
