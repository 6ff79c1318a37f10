/* Fields of letters. */
#include "lesson/letters.h"

#include <uchar.h>

#include "lesson/rules.h"

/* Their places are printed in codes, so only ever added to. */
static const struct {
    const char *name;
    const char32_t *letters;
} alphabets[ALPHABET_COUNT] = {
    {"latin", U"abcdefghijklmnopqrstuvwxyz"},
    {"capitals", U"ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {"spanish", U"abcdefghijklmnñopqrstuvwxyz"},
    {"italian", U"abcdefghilmnopqrstuvz"},
    {"polish", U"aąbcćdeęfghijklłmnńoóprsśtuwyzźż"},
    {"russian", U"абвгдеёжзийклмнопрстуфхцчшщъыьэюя"},
    {"greek", U"αβγδεζηθικλμνξοπρστυφχψω"},
    {"hiragana", U"あいうえおかきくけこさしすせそたちつてとなにぬねの"
                 U"はひふへほまみむめもやゆよらりるれろわをん"},
    {"arabic", U"ابتثجحخدذرزسشصضطظعغفقكلمنهوي"},
};

/* Letters that early readers mix up. A letter is set among the others of its first family. */
static const char32_t *const families[] = {
    U"bdpq",     U"mnuw",     U"hnbk",     U"aceo",     U"gqyj",       U"iltf",     U"rnvi",
    U"szcx",     U"vwyu",     U"BPRD",     U"CGOQ",     U"EFLT",       U"MNWV",     U"AHVY",
    U"IJLT",     U"KXYZ",     U"SZCG",     U"UVJO",     U"6908",       U"2537",     U"147",
    U"ñnmu",     U"ąaęe",     U"ćcśźż",    U"łltf",     U"ńnmu",       U"óoaą",     U"ийнпц",
    U"шщци",     U"ьъыбв",    U"еёэзс",    U"жкхм",     U"лдпг",       U"بتثني",    U"جحخعغ",
    U"دذرزو",    U"سشصض",     U"طظصض",     U"فقغو",     U"ぬめあのお", U"ねれわぬ", U"はほけま",
    U"さちきら", U"るろそう", U"いりこに", U"しつくへ",
};

const char *lesson_alphabet_name(size_t index)
{
    return index < ALPHABET_COUNT ? alphabets[index].name : NULL;
}

static uint32_t count_letters(const char32_t *letters)
{
    uint32_t count = 0;
    while (letters[count])
        count++;
    return count;
}

static bool has_letter(const char32_t *letters, uint32_t letter)
{
    while (*letters && *letters != letter)
        letters++;
    return *letters;
}

/* One with no family is set among its whole alphabet. NULL if it has none. */
static const char32_t *kin_of(uint32_t letter)
{
    for (size_t i = 0; i < sizeof families / sizeof *families; i++)
        if (has_letter(families[i], letter))
            return families[i];
    for (size_t i = 0; i < ALPHABET_COUNT; i++)
        if (has_letter(alphabets[i].letters, letter))
            return alphabets[i].letters;
    return NULL;
}

bool letter_is_known(uint32_t letter)
{
    return kin_of(letter);
}

/* In UTF-8, of which no letter here takes more than three bytes. */
static Term spell_out(Scratch *room, uint32_t letter)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0};
    unsigned tail = (letter >= 0x80) + (letter >= 0x800);
    char *next = room->text;
    *next++ = (char)(leads[tail] | letter >> 6 * tail);
    while (tail-- > 0)
        *next++ = (char)(0x80 | (letter >> 6 * tail & 0x3f));
    *next = '\0';
    return (Term){room->text, letter};
}

Term letter_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step, (void)random;
    return spell_out(room, lesson->number);
}

Term letter_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)step;
    const char32_t *kin = kin_of(lesson->number);
    uint32_t letter;
    do
        letter = kin[random_below(random, count_letters(kin))];
    while (letter == lesson->number);
    return spell_out(room, letter);
}

uint32_t alphabet_period(const Lesson *lesson)
{
    const uint32_t count = count_letters(alphabets[lesson->number].letters);
    return count > 0 ? count : 1;
}

Term alphabet_right(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    (void)random;
    return spell_out(room, alphabets[lesson->number].letters[step % alphabet_period(lesson)]);
}

/* A letter from the same stretch of the alphabet. */
Term alphabet_wrong(const Lesson *lesson, uint32_t step, Random *random, Scratch *room)
{
    enum { CHOICES = 9 };
    const uint32_t last = alphabet_period(lesson) - CHOICES, place = step % alphabet_period(lesson);
    const uint32_t first = place < CHOICES / 2 ? 0 : place - CHOICES / 2;
    const uint32_t near = (first < last ? first : last) + random_below(random, CHOICES);
    return alphabet_right(lesson, near, random, room);
}
