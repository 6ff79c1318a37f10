/* Gathers a teacher's words for a lesson. */
#ifndef INPUT_LESSON_WORDS_H
#define INPUT_LESSON_WORDS_H

#include <glib.h>

#include "lesson/lesson.h"

typedef struct {
    GArray *terms;   /* of all the lists */
    GArray *lengths; /* of each list */
    GHashTable *ids; /* by text */
    bool tells_case; /* or else "A" and "a" have one id */
    GStringChunk *texts;
} WordGatherer;

WordGatherer *gatherer_create(void);
void gatherer_destroy(WordGatherer *gatherer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WordGatherer, gatherer_destroy)

/* Counts from 1, in the order in which texts first come. */
uint32_t gatherer_id(WordGatherer *gatherer, const char *text);

void gatherer_begin_list(WordGatherer *gatherer);
void gatherer_add(WordGatherer *gatherer, const char *text);

/* Gives the lesson its words, which are one block for g_free(), and their fingerprint. */
void gatherer_finish(const WordGatherer *gatherer, const char *title, Lesson *lesson);

#endif
