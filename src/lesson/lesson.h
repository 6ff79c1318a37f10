/* A maze that teaches. In a field one steps only on the cells that keep a rule. In a quiz each cell
 * asks a question, and one leaves it by the right answer.
 *
 * Codes reprint lessons, so nothing in this folder may change what it draws from a seed. */
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "base/random.h"
#include "grid/labels.h"

typedef struct {
    const char *text;
    uint32_t id; /* is shared by terms that a child would take for the same, such as "A" and "a" */
} Term;

typedef struct {
    const Term *terms;
    uint32_t count;
} TermList;

/* A teacher's own words. A spelling has its letters, then others that it lacks. A field has its
 * right words, then its wrong ones. A quiz has a list for each question, in which the answer and
 * any wrong answers follow it. */
typedef struct {
    const char *title; /* the word to spell, or the file's name */
    const TermList *lists;
    uint32_t count;
} LessonWords;

enum { LIST_RIGHT, LIST_WRONG };
enum { TERM_QUESTION, TERM_ANSWER, TERM_FIRST_WRONG };

enum { LESSON_NUMBER_BITS = 21, LESSON_USUAL_LEVEL = 4, LESSON_TOP_LEVEL = 13 };

typedef struct {
    const struct LessonKind *kind; /* NULL for a maze that is no lesson */
    /* What follows the colon: a number, the two ends of a range, a character, an alphabet's place
     * in their list, or the fingerprint of the words. */
    uint32_t number;
    uint8_t level; /* from 1 */
    const LessonWords *words;
} Lesson;

enum { RANGE_BITS = 10 };

static inline uint32_t lesson_from(const Lesson *lesson)
{
    return lesson->number >> RANGE_BITS;
}

static inline uint32_t lesson_to(const Lesson *lesson)
{
    return lesson->number & ((1U << RANGE_BITS) - 1);
}

/* Room for a text that is worked out. */
typedef struct {
    char text[32];
} Scratch;

/* A question's two numbers as it is written, or its row twice. */
typedef struct {
    uint32_t left, right;
} Card;

enum { MOST_ANSWERS = 3 };

typedef struct {
    const char *text;
    const char *answers[MOST_ANSWERS]; /* the right one, and then at least one wrong one */
    unsigned count;
    Scratch room[1 + MOST_ANSWERS];
} Question;

typedef enum {
    FORM_FIELD,
    FORM_SEQUENCE, /* a field in which what is right depends on the steps taken */
    FORM_QUIZ,
} LessonForm;

typedef enum {
    TAKES_NOTHING,
    TAKES_NUMBER,
    TAKES_RANGE,
    TAKES_LETTER,
    TAKES_ALPHABET,
    TAKES_TEXT,
    TAKES_FILE,
} LessonArgument;

/* Printed in codes, so only ever added to. */
typedef enum {
    LESSON_MULTIPLES = 1,
    LESSON_EVEN,
    LESSON_ODD,
    LESSON_PRIMES,
    LESSON_MAKE,
    LESSON_COUNT,
    LESSON_ALPHABET,
    LESSON_LETTER,
    LESSON_SPELL,
    LESSON_ADD,
    LESSON_SUBTRACT,
    LESSON_TIMES,
    LESSON_DIVIDE,
    LESSON_OWN_WORDS,
    LESSON_OWN_QUIZ,
} LessonId;

/* Makes up a cell of a field, `step` cells from the start. */
typedef Term LessonDraw(const Lesson *lesson, uint32_t step, Random *random, Scratch *room);

typedef struct LessonKind {
    LessonId id;
    const char *name;
    const char *usage, *description;
    LessonForm form;
    LessonArgument takes;
    uint32_t least, most; /* of a number or a range */

    /* For a field. A sequence's wrong cell may happen to be right, and is then drawn again. */
    LessonDraw *right, *wrong;
    uint32_t (*period)(const Lesson *lesson); /* of a sequence that comes to an end, else NULL */

    /* For a quiz. Two cards may be the same. */
    uint32_t (*count_cards)(const Lesson *lesson);
    Card (*card)(const Lesson *lesson, uint32_t index);
    void (*ask)(const Lesson *lesson, Card card, Random *random, Question *question);
} LessonKind;

/* NULL if there is none. Ids run from 1 with no gaps. */
const LessonKind *lesson_kind(uint32_t id);

static inline bool lesson_is_quiz(const Lesson *lesson)
{
    return lesson->kind && lesson->kind->form == FORM_QUIZ;
}

static inline bool lesson_needs_words(const Lesson *lesson)
{
    return lesson->kind->takes == TAKES_TEXT || lesson->kind->takes == TAKES_FILE;
}

/* A lesson in the 30 bits of a code, and back, less its words. False if it is none that we know. */
uint32_t lesson_pack(const Lesson *lesson);
bool lesson_unpack(uint32_t bits, Lesson *lesson);

/* What it is about, as "7" or "b"; or a right word from the teacher's own. */
const char *lesson_target(const Lesson *lesson, Scratch *room);

/* Whether the number is one that the kind takes. */
bool lesson_check(const Lesson *lesson, Error *error);

/* Refuses, without building it, a grid that cannot hold the lesson. */
bool lesson_check_grid(const Lesson *lesson, const GridSpec *spec, Error *error);

#endif
