#include "grid/alphabet.h"

#include <stddef.h>

#define BOWL "M11 0 Q22 0 22 12 Q22 24 11 24 Q0 24 0 12 Q0 0 11 0"
#define LETTER_P "M0 24 L0 0 L9 0 Q17 0 17 7 Q17 14 9 14 L0 14"

static const struct {
    const char *characters, *path;
} letters[] = {
    {"Aa", "M0 24 L9 0 L14 0 L23 24 M3 17 L20 17"},
    {"Bb", "M0 12 L0 0 L9 0 Q16 0 16 6 Q16 12 9 12 L0 12 L0 24 L10 24 Q18 24 18 18 Q18 12 9 12"},
    {"Cc", "M19 3 Q16 0 11 0 Q0 0 0 12 Q0 24 11 24 Q16 24 19 21"},
    {"Dd", "M0 0 L7 0 Q19 0 19 12 Q19 24 7 24 L0 24 L0 0"},
    {"Ee", "M15 0 L0 0 L0 24 L15 24 M0 12 L12 12"},
    {"Ff", "M15 0 L0 0 L0 24 M0 13 L12 13"},
    {"Gg", "M18 2 Q15 0 11 0 Q0 0 0 12 Q0 24 11 24 Q21 24 21 17 L21 13 L13 13"},
    {"Hh", "M0 0 L0 24 M0 12 L17 12 M17 0 L17 24"},
    {"Iiı", "M0 0 L10 0 M5 0 L5 24 M0 24 L10 24"},
    {"Jj", "M7 0 L15 0 L15 16 Q15 24 7 24 Q1 24 0 18"},
    {"Kk", "M0 0 L0 24 M17 0 L5 12 L0 12 M5 12 L18 24"},
    {"Ll", "M0 0 L0 24 L14 24"},
    {"Mm", "M0 24 L0 0 L2 0 L13 17 L24 0 L26 0 L26 24"},
    {"Nn", "M0 24 L0 0 L2 0 L18 24 L20 24 L20 0"},
    {"Oo", BOWL},
    {"Pp", LETTER_P},
    {"Qq", BOWL " M14 18 L23 28"},
    {"Rr", LETTER_P " M9 14 L17 24"},
    {"Ss", "M16 2 Q13 0 8 0 Q0 0 0 6 Q0 11 8 12 Q17 13 17 18 Q17 24 8 24 Q3 24 0 22"},
    {"Tt", "M0 0 L20 0 M10 0 L10 24"},
    {"Uu", "M0 0 L0 15 Q0 24 9 24 Q18 24 18 15 L18 0"},
    {"Vv", "M0 0 L10 24 L12 24 L22 0"},
    {"Ww", "M0 0 L7 24 L8 24 L17 4 L26 24 L27 24 L34 0"},
    {"Xx", "M0 0 L20 24 M20 0 L0 24"},
    {"Yy", "M0 0 L10 13 L20 0 M10 13 L10 24"},
    {"Zz", "M0 0 L18 0 L0 24 L18 24"},

    {"Ææ", "M0 24 L11 0 L32 0 M19 0 L19 24 L32 24 M4 16 L19 16 M19 12 L30 12"},
    {"Œœ", "M32 0 L11 0 Q0 0 0 12 Q0 24 11 24 L32 24 M18 0 L18 24 M18 12 L30 12"},
    {"Øø", "M13 0 Q26 0 26 12 Q26 24 13 24 Q0 24 0 12 Q0 0 13 0 M25 -3 L1 27"},
    {"ÐðĐđ", "M6 0 L14 0 Q26 0 26 12 Q26 24 14 24 L6 24 L6 0 M0 12 L13 12"},
    {"Þþ", "M0 0 L0 24 M0 6 L10 6 Q17 6 17 12 Q17 18 10 18 L0 18"},
    {"Łł", "M6 0 L6 24 L20 24 M0 15 L14 7"},
    {"Ħħ", "M5 0 L5 24 M5 17 L22 17 M22 0 L22 24 M0 5 L27 5"},
    {"ẞß", "M0 24 L0 8 Q0 0 8 0 L18 0 L12 10 Q22 11 22 17 Q22 24 12 24"},

    {"0", "M9 0 Q18 0 18 12 Q18 24 9 24 Q0 24 0 12 Q0 0 9 0"},
    {"1", "M0 5 L8 0 L8 24 M1 24 L15 24"},
    {"2", "M0 4 Q3 0 8 0 Q16 0 16 6 Q16 10 11 14 L0 24 L17 24"},
    {"3", "M1 2 Q4 0 8 0 Q16 0 16 6 Q16 12 7 12 Q17 12 17 18 Q17 24 8 24 Q3 24 0 22"},
    {"4", "M17 24 L17 0 L14 0 L0 17 L22 17"},
    {"5", "M16 0 L2 0 L1 11 L8 11 Q17 11 17 17 Q17 24 8 24 Q3 24 0 22"},
    {"6", "M14 0 Q0 -1 0 15 Q0 24 9 24 Q17 24 17 17 Q17 11 9 11 Q2 11 0 15"},
    {"7", "M0 0 L18 0 L6 24"},
    {"8", "M9 12 Q1 12 1 6 Q1 0 9 0 Q17 0 17 6 Q17 12 9 12 Q0 12 0 18 Q0 24 9 24 Q18 24 18 18 "
          "Q18 12 9 12"},
    {"9", "M3 24 Q17 25 17 9 Q17 0 8 0 Q0 0 0 7 Q0 13 8 13 Q15 13 17 9"},

    {"!", "M0 0 L0 12 M0 24 L0 25"},
    {"?", "M0 3 Q2 -1 8 -1 Q15 -1 15 4 Q15 8 8 11 L8 13 M8 24 L8 25"},
    {".", "M0 24 L0 24"},
    {",", "M2 23 Q3 27 0 30"},
    {":", "M0 8 L0 8 M0 22 L0 22"},
    {"'’ʼ", "M1 0 Q2 4 0 7"},
    {"-‐–", "M0 13 L8 13"},
    {"+", "M0 12 L16 12 M8 4 L8 20"},
    {"=", "M0 6 L14 6 M0 18 L14 18"},
    {"&",
     "M22 24 L6 10 Q3 7 3 5 Q3 -1 10 -1 Q17 -1 17 4 Q17 8 8 12 Q0 15 0 19 Q0 25 8 25 Q18 25 23 14"},
    {"♥❤", "M14 24 L2 11 Q0 9 0 6 Q0 0 6 0 Q11 0 14 6 Q17 0 22 0 Q28 0 28 6 Q28 9 26 11 L14 24 "
           "M5 5 L14 18 L23 5 M7 5 L14 11 L21 5"},
};

/* Each plain letter is followed by the characters that are it with this accent. */
static const struct {
    uint32_t combining;
    const char *characters, *path;
} accents[] = {
    {0x300, "AÀàEÈèIÌìOÒòUÙùWẀẁYỲỳ", "M1 -9 L-5 -14"},
    {0x301, "AÁáCĆćEÉéIÍíLĹĺNŃńOÓóRŔŕSŚśUÚúWẂẃYÝýZŹź", "M-1 -9 L5 -14"},
    {0x302, "AÂâCĈĉEÊêGĜĝHĤĥIÎîJĴĵOÔôSŜŝUÛûWŴŵYŶŷ", "M-7 -10 L0 -16 L7 -10"},
    {0x303, "AÃãEẼẽIĨĩNÑñOÕõUŨũ", "M-9 -10 Q-5 -16 0 -12 Q5 -8 9 -14"},
    {0x304, "AĀāEĒēIĪīOŌōUŪū", "M-7 -11 L7 -11"},
    {0x306, "AĂăEĔĕGĞğIĬĭOŎŏUŬŭ", "M-7 -16 Q-6 -10 0 -10 Q6 -10 7 -16"},
    {0x307, "CĊċEĖėGĠġIİZŻż", "M0 -11 L1 -12 L0 -13 L-1 -12 L0 -11"},
    {0x308, "AÄäEËëIÏïOÖöUÜüWẄẅYŸÿ",
     "M-7 -11 L-6 -12 L-7 -13 L-8 -12 L-7 -11 M7 -11 L8 -12 L7 -13 L6 -12 L7 -11"},
    {0x30a, "AÅåUŮů", "M0 -8 Q6 -8 6 -13 Q6 -19 0 -19 Q-6 -19 -6 -13 Q-6 -8 0 -8"},
    {0x30b, "OŐőUŰű", "M-7 -9 L-3 -15 M5 -9 L9 -15"},
    {0x30c, "CČčDĎďEĚěLĽľNŇňRŘřSŠšTŤťZŽž", "M-7 -16 L0 -10 L7 -16"},
    {0x326, "GĢģKĶķLĻļNŅņRŖŗSȘșTȚț", "M1 33 Q2 36 -2 39"},
    {0x327, "CÇçSŞşTŢţ", "M0 27 Q6 31 4 34 Q2 37 -3 36"},
    {0x328, "AĄąEĘęIĮįUŲų", "M7 26 Q1 31 4 34 Q6 36 10 35"},
};

uint32_t alphabet_read(const char **text)
{
    const unsigned char *byte = (const unsigned char *)*text;
    unsigned more = *byte >= 0xf0 ? 3 : *byte >= 0xe0 ? 2 : *byte >= 0xc0;
    uint32_t character = more ? *byte & (0x3fU >> more) : *byte;
    for (byte++; more > 0 && (*byte & 0xc0) == 0x80; more--)
        character = character << 6 | (*byte++ & 0x3f);
    *text = (const char *)byte;
    return character;
}

static const char *find_body(uint32_t character)
{
    for (size_t i = 0; i < sizeof letters / sizeof *letters; i++)
        for (const char *next = letters[i].characters; *next;)
            if (alphabet_read(&next) == character)
                return letters[i].path;
    return NULL;
}

Glyph alphabet_glyph(uint32_t character)
{
    for (size_t i = 0; i < sizeof accents / sizeof *accents; i++) {
        uint32_t plain = 0;
        for (const char *next = accents[i].characters; *next;) {
            const uint32_t each = alphabet_read(&next);
            if (each <= 'Z')
                plain = each;
            else if (each == character)
                return (Glyph){find_body(plain), accents[i].path};
        }
    }
    return (Glyph){find_body(character), NULL};
}

const char *alphabet_accent(uint32_t character)
{
    for (size_t i = 0; i < sizeof accents / sizeof *accents; i++)
        if (accents[i].combining == character)
            return accents[i].path;
    return NULL;
}
