/* Quizzes of sums. Each wrong answer is a mistake that children make. */
#include "lesson/rules.h"

enum { NO_MISTAKE = -1 };

typedef struct {
    const char *sign;
    int32_t answer;
    int32_t most; /* a larger answer would be wrong at a glance */
    int32_t mistakes[8];
    uint32_t count;
} Sum;

#define MISTAKES(...) {__VA_ARGS__}, sizeof(int32_t[]){__VA_ARGS__} / sizeof(int32_t)

static void write_question(Sum sum, Card card, Random *random, Question *question)
{
    int32_t taken[MOST_ANSWERS] = {sum.answer};
    question->count = 1;
    while (sum.count > 0 && question->count < MOST_ANSWERS) {
        int32_t *drawn = &sum.mistakes[random_below(random, sum.count)];
        if (*drawn >= 0 && *drawn <= sum.most && *drawn != sum.answer &&
            *drawn != taken[question->count - 1])
            taken[question->count++] = *drawn;
        *drawn = sum.mistakes[--sum.count];
    }
    question->text = scratch_sum(&question->room[MOST_ANSWERS], card.left, sum.sign, card.right);
    for (unsigned i = 0; i < question->count; i++)
        question->answers[i] = scratch_number(&question->room[i], taken[i]);
}

/* As 31 for "thirteen". */
static int32_t reversed(int32_t number)
{
    return number > 10 && number < 100 && number % 10 ? number % 10 * 10 + number / 10 : NO_MISTAKE;
}

uint32_t bonds_count_cards(const Lesson *lesson)
{
    return (lesson->number - 1) * (lesson->number - 1);
}

/* The pairs that would make too much are folded onto those that do not. */
Card add_card(const Lesson *lesson, uint32_t index)
{
    const uint32_t most = lesson->number;
    const Card card = {1 + index / (most - 1), 1 + index % (most - 1)};
    return card.left + card.right <= most ? card : (Card){most - card.left, most - card.right};
}

Card subtract_card(const Lesson *lesson, uint32_t index)
{
    const Card parts = add_card(lesson, index);
    return (Card){parts.left + parts.right, parts.right};
}

void add_ask(const Lesson *lesson, Card card, Random *random, Question *question)
{
    const int32_t left = (int32_t)card.left, right = (int32_t)card.right, total = left + right;
    const int32_t carry_lost = left % 10 + right % 10 >= 10 && total > 20 ? total - 10 : NO_MISTAKE;
    const int32_t ten_too_many = total > 20 ? total + 10 : NO_MISTAKE;
    const int32_t taken_away = left > right ? left - right : NO_MISTAKE;
    const Sum sum = {"+", total, (int32_t)lesson->number + 1,
                     MISTAKES(total - 1, total + 1, total - 2, total + 2, carry_lost, ten_too_many,
                              taken_away, reversed(total))};
    write_question(sum, card, random, question);
}

/* In each column, the smaller digit from the larger. */
static int32_t without_borrowing(int32_t left, int32_t right)
{
    int32_t result = 0;
    for (int32_t place = 1; place <= left; place *= 10) {
        const int32_t digit = left / place % 10 - right / place % 10;
        result += place * (digit < 0 ? -digit : digit);
    }
    return result;
}

void subtract_ask(const Lesson *lesson, Card card, Random *random, Question *question)
{
    const int32_t left = (int32_t)card.left, right = (int32_t)card.right, rest = left - right;
    const Sum sum = {"−", rest, (int32_t)lesson->number,
                     MISTAKES(rest - 1, rest + 1, rest - 2, rest + 2, left + right,
                              without_borrowing(left, right), left > 20 ? rest + 10 : NO_MISTAKE,
                              rest > 10 && left > 20 ? rest - 10 : NO_MISTAKE)};
    write_question(sum, card, random, question);
}

/* Each fact both ways round. */
uint32_t tables_count_cards(const Lesson *lesson)
{
    return 2 * TABLE_LENGTH * (lesson_to(lesson) - lesson_from(lesson) + 1);
}

static Card fact_at(const Lesson *lesson, uint32_t index)
{
    return (Card){1 + index / 2 % TABLE_LENGTH, lesson_from(lesson) + index / 2 / TABLE_LENGTH};
}

Card times_card(const Lesson *lesson, uint32_t index)
{
    const Card fact = fact_at(lesson, index);
    return index % 2 ? fact : (Card){fact.right, fact.left};
}

Card divide_card(const Lesson *lesson, uint32_t index)
{
    const Card fact = fact_at(lesson, index);
    return (Card){fact.left * fact.right, fact.right};
}

static int32_t unless_zero(int32_t number)
{
    return number ? number : NO_MISTAKE;
}

/* Most slips land on a neighbour in one of the two tables. */
void times_ask(const Lesson *lesson, Card card, Random *random, Question *question)
{
    (void)lesson;
    const int32_t left = (int32_t)card.left, right = (int32_t)card.right, product = left * right;
    const Sum sum = {"×", product, 2 * product + 1,
                     MISTAKES(unless_zero(product - left), product + left,
                              unless_zero(product - right), product + right, left + right,
                              unless_zero(product - 2), product + 2, reversed(product))};
    write_question(sum, card, random, question);
}

void divide_ask(const Lesson *lesson, Card card, Random *random, Question *question)
{
    (void)lesson;
    const int32_t left = (int32_t)card.left, right = (int32_t)card.right, share = left / right;
    const Sum sum = {
        "÷", share, TABLE_LENGTH + 2,
        MISTAKES(share - 1, share + 1, unless_zero(share - 2), share + 2, right, left - right)};
    write_question(sum, card, random, question);
}
