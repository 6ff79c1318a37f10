/* Whether words are spelt as some language would spell them, which garbled words seldom are. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t words;      /* that are not plain ASCII */
    size_t faults;     /* such as "Micha³", "JosŽ" or "Dvoøák" */
    bool one_language; /* has all of the accented Latin letters */
    bool has_rare;     /* a Western letter stands where its own language would not put it */
} Spelling;

/* Of valid UTF-8. */
Spelling spelling_of(const char *text);

#endif
