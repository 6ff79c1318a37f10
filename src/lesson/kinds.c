/* The table of lessons. */
#include <stdio.h>

#include "lesson/letters.h"
#include "lesson/rules.h"

// clang-format off
static const LessonKind kinds[] = {
    {LESSON_MULTIPLES, "multiples", "multiples:N", "step on the numbers of N's times table",
     FORM_FIELD, TAKES_NUMBER, 2, 1000, .right = multiples_right, .wrong = multiples_wrong},
    {LESSON_EVEN, "even", "even", "step on even numbers",
     FORM_FIELD, TAKES_NOTHING, .right = parity_right, .wrong = parity_wrong},
    {LESSON_ODD, "odd", "odd", "step on odd numbers",
     FORM_FIELD, TAKES_NOTHING, .right = parity_right, .wrong = parity_wrong},
    {LESSON_PRIMES, "primes", "primes", "step on prime numbers",
     FORM_FIELD, TAKES_NOTHING, .right = primes_right, .wrong = primes_wrong},
    {LESSON_MAKE, "make", "make:N", "step on the sums that make N",
     FORM_FIELD, TAKES_NUMBER, 2, 10000, .right = make_right, .wrong = make_wrong},
    {LESSON_COUNT, "count", "count:N", "count up in steps of N",
     FORM_SEQUENCE, TAKES_NUMBER, 1, 1000, .right = count_right, .wrong = count_wrong},
    {LESSON_ALPHABET, "alphabet", "alphabet", "step through the alphabet in order",
     FORM_SEQUENCE, TAKES_ALPHABET, .right = alphabet_right, .wrong = alphabet_wrong,
     .period = alphabet_period},
    {LESSON_LETTER, "letter", "letter:b", "step on one letter, among those that look like it",
     FORM_FIELD, TAKES_LETTER, .right = letter_right, .wrong = letter_wrong},
    {LESSON_SPELL, "spell", "spell:TEXT", "step through the letters of a word",
     FORM_SEQUENCE, TAKES_TEXT, .right = spell_right, .wrong = spell_wrong, .period = spell_period},
    {LESSON_ADD, "add", "add:N", "a quiz of adding within N",
     FORM_QUIZ, TAKES_NUMBER, 3, 10000, .count_cards = bonds_count_cards, add_card, add_ask},
    {LESSON_SUBTRACT, "subtract", "subtract:N", "a quiz of taking away within N",
     FORM_QUIZ, TAKES_NUMBER, 3, 10000, .count_cards = bonds_count_cards, subtract_card,
     subtract_ask},
    {LESSON_TIMES, "times", "times:N", "a quiz of N's times table, or of the tables A-B",
     FORM_QUIZ, TAKES_RANGE, 1, 1000, .count_cards = tables_count_cards, times_card, times_ask},
    {LESSON_DIVIDE, "divide", "divide:N", "a quiz of dividing by N, or by any of A-B",
     FORM_QUIZ, TAKES_RANGE, 1, 1000, .count_cards = tables_count_cards, divide_card, divide_ask},
    {LESSON_OWN_WORDS, "words", "WORDS.csv", "step on your own words: columns Right and Wrong",
     FORM_FIELD, TAKES_FILE, .right = own_right, .wrong = own_wrong},
    {LESSON_OWN_QUIZ, "quiz", "QUIZ.csv", "your own quiz: columns Question and Answer",
     FORM_QUIZ, TAKES_FILE, .count_cards = own_count_cards, own_card, own_ask},
};
// clang-format on

enum { LEVEL_BITS = 4 };

const LessonKind *lesson_kind(uint32_t id)
{
    return id >= 1 && id <= sizeof kinds / sizeof *kinds ? &kinds[id - 1] : NULL;
}

uint32_t lesson_pack(const Lesson *lesson)
{
    if (!lesson->kind)
        return 0;
    return ((uint32_t)lesson->kind->id << LEVEL_BITS | lesson->level) << LESSON_NUMBER_BITS |
           lesson->number;
}

bool lesson_unpack(uint32_t bits, Lesson *lesson)
{
    *lesson = (Lesson){
        .kind = lesson_kind(bits >> (LESSON_NUMBER_BITS + LEVEL_BITS)),
        .level = bits >> LESSON_NUMBER_BITS & ((1U << LEVEL_BITS) - 1),
        .number = bits & ((UINT32_C(1) << LESSON_NUMBER_BITS) - 1),
    };
    return bits == 0 || (lesson->kind && lesson->level >= 1 && lesson->level <= LESSON_TOP_LEVEL &&
                         lesson_check(lesson, &(Error){0}));
}

const char *lesson_target(const Lesson *lesson, Scratch *room)
{
    switch (lesson->kind->takes) {
    case TAKES_NUMBER:
        return scratch_number(room, lesson->number);
    case TAKES_RANGE:
        if (lesson_from(lesson) == lesson_to(lesson))
            return scratch_number(room, lesson_to(lesson));
        snprintf(room->text, sizeof room->text, "%u-%u", lesson_from(lesson), lesson_to(lesson));
        return room->text;
    case TAKES_LETTER:
    case TAKES_ALPHABET:
        return lesson->kind->right(lesson, 0, NULL, room).text;
    case TAKES_TEXT:
        return lesson->words->title;
    case TAKES_FILE:
        return lesson->words->lists[LIST_RIGHT].terms[0].text;
    default:
        return "";
    }
}

bool lesson_check(const Lesson *lesson, Error *error)
{
    const LessonKind *kind = lesson->kind;
    const uint32_t number = lesson->number, from = lesson_from(lesson), to = lesson_to(lesson);
    switch (kind->takes) {
    case TAKES_NOTHING:
        return number == 0 ||
               error_option(error, "lesson", "the lesson %s takes nothing after it", kind->name);
    case TAKES_NUMBER:
        return (number >= kind->least && number <= kind->most) ||
               error_option(error, "lesson", "%s takes a whole number from %u to %u, as in %s:10",
                            kind->name, kind->least, kind->most, kind->name);
    case TAKES_RANGE:
        return (from >= kind->least && from <= to && to <= kind->most) ||
               error_option(error, "lesson",
                            "%s takes a whole number from %u to %u, or a rising range, as in %s:7 "
                            "or %s:2-5",
                            kind->name, kind->least, kind->most, kind->name, kind->name);
    case TAKES_LETTER:
        return letter_is_known(number) ||
               error_option(
                   error, "lesson",
                   "letter takes one digit, or one letter of an --alphabet, as in letter:b");
    case TAKES_ALPHABET:
        return number < ALPHABET_COUNT ||
               error_option(error, "lesson", "there is no such alphabet");
    default:
        return true;
    }
}
