#include "base/spelling.h"

#include <glib.h>
#include <stdint.h>

/* The letters that each language adds to a-z. */
static const char *const alphabets[] = {
    "àâæçéèêëîïôœùûüÿ",      /* French */
    "äöüßé",                 /* German */
    "áéíñóúü",               /* Spanish, Irish */
    "áàâãçéêíóôõúü",         /* Portuguese */
    "àçèéíìïòóùúü",          /* Catalan, Italian */
    "åäæéöøüóò",             /* Scandinavian */
    "áæðéíóöúýþ",            /* Icelandic */
    "äõöüšž",                /* Estonian, Finnish */
    "ąćęłńóśźż",             /* Polish */
    "áäčďéěíĺľňóôöřšťúüůýž", /* Czech, Slovak */
    "áéíóöőúüű",             /* Hungarian */
    "čćđšž",                 /* Croatian, Slovene */
    "ăâîşţșț",               /* Romanian */
    "âçğıîöşûü",             /* Turkish */
    "ąčęėįšųūž",             /* Lithuanian */
    "āčēģīķļņšūž",           /* Latvian */
};

enum { ANY_LANGUAGE = (1 << G_N_ELEMENTS(alphabets)) - 1 };

typedef struct {
    uint32_t languages; /* a bit for each alphabet that has all its letters */
    GUnicodeScript script;
    size_t letters, accented;
    bool foreign, faulty;
} Word;

static bool is_among(gunichar c, const char *list)
{
    return c && g_utf8_strchr(list, -1, c);
}

static uint32_t languages_with(gunichar c)
{
    const gunichar lower = c == 0x130 ? 0x131 : g_unichar_tolower(c); /* both are Turkish */
    uint32_t languages = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(alphabets); i++)
        languages |= (uint32_t)is_among(lower, alphabets[i]) << i;
    return languages;
}

static bool is_letter(gunichar c)
{
    return (g_unichar_isalpha(c) || g_unichar_ismark(c)) && !is_among(c, "ºªµ");
}

static GUnicodeScript script_of(gunichar c)
{
    const GUnicodeScript script = g_unichar_get_script(c);
    return script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA
               ? G_UNICODE_SCRIPT_HAN
               : script;
}

static void add_letter(Word *word, gunichar before, gunichar c, gunichar after)
{
    const GUnicodeScript script = script_of(c);
    if (script > G_UNICODE_SCRIPT_INHERITED) {
        word->faulty |= word->script && script != word->script;
        word->script = script;
    }
    word->letters++;
    if (c < 0x80)
        return;
    word->foreign = true;
    word->faulty |= g_unichar_isupper(c) && word->letters > 1 &&
                    (g_unichar_islower(before) || (g_unichar_islower(after) && after != 0xdf));
    if (script == G_UNICODE_SCRIPT_LATIN && c < 0x2000) {
        word->accented++;
        word->languages &= languages_with(c);
    }
}

static void end_word(Word *word, Spelling *spelling, uint32_t *languages)
{
    spelling->words += word->foreign;
    spelling->faults +=
        word->faulty || !word->languages || (word->letters > 2 && word->accented == word->letters);
    *languages &= word->languages;
    *word = (Word){.languages = ANY_LANGUAGE};
}

/* Of a character that is neither ASCII nor a letter. */
static bool is_misplaced(gunichar before, gunichar c, gunichar after)
{
    if (!g_unichar_isprint(c) || g_unichar_type(c) == G_UNICODE_PRIVATE_USE)
        return c != 0xad; /* a soft hyphen */
    if (is_among(c, "ºª"))
        return g_unichar_islower(after) && !g_unichar_isdigit(before) && before != 'N';
    if (g_unichar_isspace(c) || c >= 0x3000 || is_among(c, "’‘´·–—…µ°×"))
        return false;
    if (is_letter(before))
        return is_letter(after) || !is_among(c, "”“»«›‹®™©²€†");
    return is_letter(after) && !is_among(c, "“”„‚«»‹›¿¡•©");
}

/* As in the Turkish "Yýlmaz", the Hungarian "Gergõ" and the Czech "Vìra". */
static bool has_rare_letter(const char *text)
{
    return g_regex_match_simple("(*UCP)ý\\w|þ[^óôr]|[aeiou]ð[aeiou]n\\b|õ(?!e)|[^o]û|ì\\w|ø[aeií]|"
                                "\\bè[a-z]|iæ\\b|[ai]è\\b|[cnt]ê\\b|ñsk|ã[b-df-hj-rt-y]",
                                text, G_REGEX_CASELESS, 0);
}

Spelling spelling_of(const char *text)
{
    Spelling spelling = {.has_rare = has_rare_letter(text)};
    uint32_t languages = ANY_LANGUAGE;
    Word word = {.languages = ANY_LANGUAGE};
    gunichar before = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at), after = g_utf8_get_char(g_utf8_next_char(at));
        if (is_letter(c)) {
            add_letter(&word, before, c, after);
        } else {
            word.faulty |= c >= 0x80 && is_misplaced(before, c, after);
            end_word(&word, &spelling, &languages);
        }
        before = c;
    }
    end_word(&word, &spelling, &languages);
    spelling.one_language = languages != 0;
    return spelling;
}
