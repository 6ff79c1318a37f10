/* What the table of kinds is made of. */
#ifndef LESSON_RULES_H
#define LESSON_RULES_H

#include "lesson/lesson.h"

enum { TABLE_LENGTH = 12 }; /* a times table runs to twelve times */

const char *scratch_number(Scratch *room, uint32_t number);
const char *scratch_sum(Scratch *room, uint32_t left, const char *sign, uint32_t right);

/* numbers.c */
LessonDraw multiples_right, multiples_wrong, parity_right, parity_wrong, primes_right, primes_wrong;
LessonDraw make_right, make_wrong, count_right, count_wrong;

/* letters.c */
LessonDraw letter_right, letter_wrong, alphabet_right, alphabet_wrong;
uint32_t alphabet_period(const Lesson *lesson);
bool letter_is_known(uint32_t letter);

/* own_words.c */
LessonDraw spell_right, spell_wrong, own_right, own_wrong;
uint32_t spell_period(const Lesson *lesson);
uint32_t own_count_cards(const Lesson *lesson);
Card own_card(const Lesson *lesson, uint32_t index);
void own_ask(const Lesson *lesson, Card card, Random *random, Question *question);

/* sums.c */
uint32_t bonds_count_cards(const Lesson *lesson);
uint32_t tables_count_cards(const Lesson *lesson);
Card add_card(const Lesson *lesson, uint32_t index);
Card subtract_card(const Lesson *lesson, uint32_t index);
Card times_card(const Lesson *lesson, uint32_t index);
Card divide_card(const Lesson *lesson, uint32_t index);
void add_ask(const Lesson *lesson, Card card, Random *random, Question *question);
void subtract_ask(const Lesson *lesson, Card card, Random *random, Question *question);
void times_ask(const Lesson *lesson, Card card, Random *random, Question *question);
void divide_ask(const Lesson *lesson, Card card, Random *random, Question *question);

#endif
