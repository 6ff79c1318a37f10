/* Lessons that are made of a teacher's own words. */
#include <stdlib.h>
#include <string.h>

#include "lesson/rules.h"

static Term draw_from(const Lesson *lesson, uint32_t list, Random *random)
{
    const TermList *from = &lesson->words->lists[list];
    return from->terms[random_below(random, from->count)];
}

uint32_t spell_period(const Lesson *lesson)
{
    return lesson->words->lists[LIST_RIGHT].count;
}

Term spell_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)random, (void)room;
    return lesson->words->lists[LIST_RIGHT].terms[step % spell_period(lesson)];
}

/* Mostly the word's own letters, so that only their order shows the way. */
Term spell_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step, (void)room;
    return draw_from(lesson, random_below(random, 5) ? LIST_RIGHT : LIST_WRONG, random);
}

Term own_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step, (void)room;
    return draw_from(lesson, LIST_RIGHT, random);
}

/* Of two wrong words, the one that is nearer a right one in length. */
Term own_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    const int length = (int)strlen(own_right(lesson, step, random, room).text);
    const Term one = draw_from(lesson, LIST_WRONG, random);
    const Term other = draw_from(lesson, LIST_WRONG, random);
    return abs((int)strlen(one.text) - length) <= abs((int)strlen(other.text) - length) ? one
                                                                                        : other;
}

uint32_t own_count_cards(const Lesson *lesson)
{
    return lesson->words->count;
}

Card own_card(const Lesson *lesson, uint32_t index)
{
    (void)lesson;
    return (Card){index, index};
}

/* A row with no wrong answers of its own borrows the right ones of other rows. */
void own_ask(const Lesson *lesson, Card card, Random *random, Question *question)
{
    const LessonWords *words = lesson->words;
    const TermList *row = &words->lists[card.left];
    question->text = row->terms[TERM_QUESTION].text;
    question->answers[0] = row->terms[TERM_ANSWER].text;
    question->count = 1;

    const bool borrows = row->count == TERM_FIRST_WRONG;
    const uint32_t count = borrows ? words->count : row->count - TERM_FIRST_WRONG;
    uint32_t taken[MOST_ANSWERS] = {row->terms[TERM_ANSWER].id};
    for (bool found = true; found && question->count < MOST_ANSWERS; question->count += found) {
        const uint32_t first = random_below(random, count);
        found = false;
        for (uint32_t i = first; !found && i < first + count; i++) {
            const Term term = borrows ? words->lists[i % count].terms[TERM_ANSWER]
                                      : row->terms[TERM_FIRST_WRONG + i % count];
            found = term.id != taken[0] && term.id != taken[question->count - 1];
            taken[question->count] = term.id;
            question->answers[question->count] = term.text;
        }
    }
}
