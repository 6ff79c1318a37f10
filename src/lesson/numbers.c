/* Fields of numbers. A wrong cell starts as a right one and is moved a little, so that it has the
 * size, the length and, where the rule allows, the last digit of a right one. */
#include <stdio.h>

#include "lesson/rules.h"

typedef struct Rule {
    bool (*keeps)(const struct Rule *rule, uint32_t number);
    uint32_t operand;
    uint32_t least, most; /* of the numbers on the sheet */
} Rule;

const char *scratch_number(Scratch *room, uint32_t number)
{
    snprintf(room->text, sizeof room->text, "%u", number);
    return room->text;
}

const char *scratch_sum(Scratch *room, uint32_t left, const char *sign, uint32_t right)
{
    snprintf(room->text, sizeof room->text, "%u %s %u", left, sign, right);
    return room->text;
}

static Term numeral(Scratch *room, uint32_t number)
{
    return (Term){scratch_number(room, number), number};
}

static unsigned count_digits(uint32_t number)
{
    unsigned count = 1;
    for (; number >= 10; number /= 10)
        count++;
    return count;
}

/* Any number that breaks the rule, up to two strides from one that keeps it; or else that one. */
static uint32_t stray(const Rule *rule, uint32_t right, int stride, bool same_length,
                      Random *random)
{
    uint32_t chosen = right, seen = 0;
    for (int steps = -2; steps <= 2; steps++) {
        const int32_t near = (int32_t)right + steps * stride;
        if (near >= (int32_t)rule->least && near <= (int32_t)rule->most &&
            !rule->keeps(rule, near) &&
            (!same_length || count_digits(near) == count_digits(right)) &&
            random_below(random, ++seen) == 0)
            chosen = near;
    }
    return chosen;
}

static uint32_t near_miss(const Rule *rule, uint32_t right, Random *random)
{
    uint32_t miss = stray(rule, right, 10, true, random);
    if (miss == right)
        miss = stray(rule, right, 1, true, random);
    return miss == right ? stray(rule, right, 1, false, random) : miss;
}

static uint32_t draw_keeping(const Rule *rule, Random *random)
{
    uint32_t number;
    do
        number = rule->least + random_below(random, rule->most - rule->least + 1);
    while (!rule->keeps(rule, number));
    return number;
}

static bool is_multiple(const Rule *rule, uint32_t number)
{
    return number % rule->operand == 0;
}

Term multiples_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step;
    return numeral(room, lesson->number * (1 + random_below(random, TABLE_LENGTH)));
}

Term multiples_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    const Rule rule = {is_multiple, lesson->number, lesson->number, lesson->number * TABLE_LENGTH};
    const uint32_t right = multiples_right(lesson, step, random, room).id;
    return numeral(room, near_miss(&rule, right, random));
}

static bool has_parity(const Rule *rule, uint32_t number)
{
    return number % 2 == rule->operand;
}

static Rule parity_rule(const Lesson *lesson)
{
    const uint32_t most = lesson->level < 3 ? 20 : lesson->level < 8 ? 99 : 999;
    return (Rule){has_parity, lesson->kind->id == LESSON_ODD, 1, most};
}

Term parity_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step;
    const Rule rule = parity_rule(lesson);
    return numeral(room, draw_keeping(&rule, random));
}

Term parity_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    const Rule rule = parity_rule(lesson);
    return numeral(room, near_miss(&rule, parity_right(lesson, step, random, room).id, random));
}

static bool is_prime(const Rule *rule, uint32_t number)
{
    (void)rule;
    for (uint32_t factor = 2; factor * factor <= number; factor++)
        if (number % factor == 0)
            return false;
    return number > 1;
}

static Rule primes_rule(const Lesson *lesson)
{
    return (Rule){is_prime, 0, 2, lesson->level < 4 ? 51 : 99};
}

Term primes_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step;
    const Rule rule = primes_rule(lesson);
    return numeral(room, draw_keeping(&rule, random));
}

Term primes_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    const Rule rule = primes_rule(lesson);
    return numeral(room, near_miss(&rule, primes_right(lesson, step, random, room).id, random));
}

static bool is_operand(const Rule *rule, uint32_t number)
{
    return number == rule->operand;
}

/* For the second part of a sum. Small totals have too few sums unless a part may be 0. */
static Rule draw_bond(const Lesson *lesson, Random *random)
{
    const uint32_t least = lesson->number > 5, most = lesson->number - least;
    return (Rule){is_operand, least + random_below(random, most - least + 1), least, most};
}

Term make_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step;
    const uint32_t part = draw_bond(lesson, random).operand;
    return (Term){scratch_sum(room, lesson->number - part, "+", part), 0};
}

Term make_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step;
    const Rule rule = draw_bond(lesson, random);
    const uint32_t kept = lesson->number - rule.operand;
    const uint32_t missed = near_miss(&rule, rule.operand, random);
    const bool is_first = random_coin(random);
    return (Term){scratch_sum(room, is_first ? missed : kept, "+", is_first ? kept : missed), 0};
}

Term count_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)random;
    return numeral(room, lesson->number * (step + 1));
}

/* A number of the count out of its turn, or one that ends like it and is no part of the count. */
Term count_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    enum { REACH = 3, CHOICES = 8 };
    const uint32_t near = (step > REACH ? step - REACH : 0) + random_below(random, CHOICES);
    const uint32_t number = count_right(lesson, near, random, room).id;
    const Rule rule = {is_multiple, lesson->number, lesson->number, INT32_MAX};
    return numeral(room, random_coin(random) ? number : stray(&rule, number, 10, true, random));
}
