/* Printed codes depend on these, so a letter may be added but never changed. */
#include "grid/block_alphabet.h"

#include <stddef.h>

/* Curves and shallow slopes blur at this size, so these are drawn square. */
static const struct {
    uint32_t letter;
    const char *path;
} bodies[] = {
    {U'A', "M0 24 L0 5 L6 0 L12 0 L18 5 L18 24 M0 14 L18 14"},
    {U'B', "M0 12 L14 12 L18 14 L18 22 L14 24 L0 24 L0 0 L12 0 L15 2 L15 10 L12 12"},
    {U'C', "M16 0 L4 0 L0 2 L0 22 L4 24 L16 24"},
    {U'D', "M0 0 L10 0 L18 5 L18 19 L10 24 L0 24 L0 0"},
    {U'G', "M18 0 L4 0 L0 2 L0 22 L4 24 L20 24 L20 13 L13 13"},
    {U'I', "M0 0 L0 24"},
    {U'J', "M6 0 L16 0 L16 22 L12 24 L4 24 L0 22 L0 18"},
    {U'K', "M0 0 L0 24 M20 0 L20 3 L7 12 L0 12 M7 12 L20 21 L20 24"},
    {U'M', "M0 24 L0 0 L2 0 L15 12 L28 0 L30 0 L30 24"},
    {U'N', "M0 24 L0 0 M0 3 L25 21 M25 24 L25 0"},
    {U'O', "M5 0 L14 0 L19 4 L19 20 L14 24 L5 24 L0 20 L0 4 L5 0"},
    {U'P', "M0 24 L0 0 L14 0 L18 2 L18 11 L14 13 L0 13"},
    {U'Q', "M4 0 L16 0 L20 2 L20 22 L16 24 L4 24 L0 22 L0 2 L4 0 M13 18 L24 27"},
    {U'R', "M0 24 L0 0 L14 0 L18 2 L18 10 L14 12 L0 12 M9 12 L18 19 L18 24"},
    {U'S', "M17 0 L4 0 L0 2 L0 10 L4 12 L13 12 L17 14 L17 22 L13 24 L0 24"},
    {U'T', "M0 0 L18 0 M9 0 L9 24"},
    {U'U', "M0 0 L0 22 L4 24 L14 24 L18 22 L18 0"},
    {U'V', "M0 0 L0 13 L10 24 L14 24 L24 13 L24 0"},
    {U'W', "M0 0 L0 24 L2 24 L15 12 L28 24 L30 24 L30 0"},
    {U'X', "M0 0 L0 3 L24 21 L24 24 M24 0 L24 3 L0 21 L0 24"},
    {U'Y', "M0 0 L0 7 L10 13 L20 7 L20 0 M10 13 L10 24"},
    {U'Z', "M0 0 L18 0 L18 3 L0 21 L0 24 L18 24"},

    {U'Б', "M16 0 L0 0 L0 24 L14 24 L18 22 L18 12 L14 10 L0 10"},
    {U'Г', "M0 24 L0 0 L15 0"},
    {U'Ґ', "M0 24 L0 0 L15 0 L15 -8"},
    {U'Д', "M0 31 L0 24 L30 24 L30 31 M5 24 L9 0 L25 0 L25 24"},
    {U'Є', "M16 0 L4 0 L0 2 L0 22 L4 24 L16 24 M0 12 L12 12"},
    {U'Ж',
     "M0 0 L0 4 L12 12 L24 12 L36 4 L36 0 M0 24 L0 20 L12 12 M24 12 L36 20 L36 24 M18 0 L18 24"},
    {U'З', "M0 0 L13 0 L17 2 L17 10 L13 12 L17 14 L17 22 L13 24 L0 24 M6 12 L13 12"},
    {U'И', "M0 0 L0 24 M0 21 L25 3 M25 0 L25 24"},
    {U'Л', "M0 24 L5 22 L5 0 L22 0 L22 24"},
    {U'П', "M0 24 L0 0 L18 0 L18 24"},
    {U'У', "M0 0 L0 11 L4 13 L18 13 M18 0 L18 22 L14 24 L2 24"},
    {U'Ф', "M15 0 L15 24 M4 4 L26 4 L30 6 L30 15 L26 17 L4 17 L0 15 L0 6 L4 4"},
    {U'Ц', "M0 0 L0 24 L24 24 L24 31 M18 0 L18 24"},
    {U'Ч', "M0 0 L0 11 L4 13 L18 13 M18 0 L18 24"},
    {U'Ш', "M0 0 L0 24 L34 24 L34 0 M17 0 L17 24"},
    {U'Щ', "M0 0 L0 24 L40 24 L40 31 M17 0 L17 24 M34 0 L34 24"},
    {U'Ъ', "M0 0 L8 0 L8 24 L21 24 L25 22 L25 12 L21 10 L8 10"},
    {U'Ы', "M0 0 L0 24 L12 24 L16 22 L16 12 L12 10 L0 10 M32 0 L32 24"},
    {U'Ь', "M0 0 L0 24 L14 24 L18 22 L18 12 L14 10 L0 10"},
    {U'Э', "M0 0 L12 0 L16 2 L16 22 L12 24 L0 24 M5 12 L16 12"},
    {U'Ю', "M0 0 L0 24 M0 12 L15 12 M19 0 L29 0 L33 2 L33 22 L29 24 L19 24 L15 22 L15 2 L19 0"},
    {U'Я', "M18 24 L18 0 L4 0 L0 2 L0 10 L4 12 L18 12 M9 12 L0 19 L0 24"},
    {U'Δ', "M0 24 L0 20 L13 0 L26 20 L26 24 L0 24"},
    {U'Θ', "M4 0 L16 0 L20 2 L20 22 L16 24 L4 24 L0 22 L0 2 L4 0 M0 12 L20 12"},
    {U'Λ', "M0 24 L0 16 L12 0 L24 16 L24 24"},
    {U'Ξ', "M0 0 L20 0 M3 12 L17 12 M0 24 L20 24"},
    {U'Σ', "M19 0 L0 0 L0 2 L11 12 L0 22 L0 24 L19 24"},
    {U'Ψ', "M0 0 L0 12 L4 14 L26 14 L30 12 L30 0 M15 0 L15 24"},
    {U'Ω', "M0 24 L6 24 L6 20 L0 16 L0 3 L6 0 L22 0 L28 3 L28 16 L22 20 L22 24 L28 24"},
};

/* In pairs: a letter, and the one that it is drawn as. Greek capitals go without their accents. */
static const char likenesses[] =
    "АA ВB ЕE ЁË ІI ЇÏ ЈJ КK МM НH ОO РP СC ЅS ТT ХX "
    "ΑA ΆA ΒB ΓГ ΕE ΈE ΖZ ΗH ΉH ΙI ΊI ΪÏ ΚK ΜM ΝN ΟO ΌO ΠП ΡP ΤT ΥY ΎY "
    "ΦФ ΧX ΏΩ ЙИ ЎУ ";

static uint32_t drawn_as(uint32_t character)
{
    for (const char *next = likenesses; *next; next++) {
        const uint32_t letter = alphabet_read(&next), like = alphabet_read(&next);
        if (letter == character)
            return like;
    }
    return character;
}

Glyph block_glyph(uint32_t character, uint32_t *plain)
{
    enum { BREVE = 0x306, DIAERESIS = 0x308 };
    Glyph glyph = alphabet_glyph(*plain = drawn_as(character));
    if (character == U'Й' || character == U'Ў')
        glyph.accent = alphabet_accent(BREVE);
    for (uint32_t capital = 'A'; glyph.body && *plain > 'Z' && capital <= 'Z'; capital++)
        if (glyph.body == alphabet_glyph(capital).body)
            *plain = capital;
    for (size_t i = 0; i < sizeof bodies / sizeof *bodies; i++)
        if (bodies[i].letter == *plain)
            glyph.body = bodies[i].path;
    /* Dots must be joined on, and would then make an I a Y. */
    if (glyph.accent == alphabet_accent(DIAERESIS))
        glyph.accent = *plain == 'I' ? NULL : "M-7 -11 L-7 -1 M7 -11 L7 -1";
    return glyph;
}
