/* uchardet goes by the statistics of running text, and often errs on a few names. So its answer is
 * one vote, and each likely encoding is also judged by how the words come out in it. */
#include "base/encoding.h"

#include <glib.h>
#include <string.h>
#include <uchardet.h>

#include "base/spelling.h"

/* What spreadsheets save in. Of two that read equally well, the earlier is taken. */
static const char *const usual[] = {
    "windows-1250", "windows-1254", "windows-1257", "macintosh",    "cp850",
    "iso-8859-2",   "windows-1251", "windows-1253", "gb18030",      "cp932",
    "cp949",        "big5",         "windows-1255", "windows-1256", "cp874",
};

/* Windows adds characters to these, and names are where they turn up. */
static const char *const supersets[][2] = {
    {"shift_jis", "cp932"},
    {"euc-kr", "cp949"},
    {"uhc", "cp949"},
    {"tis-620", "cp874"},
    {"iso-8859-11", "cp874"},
    {"iso-8859-8", "windows-1255"},
    {"mac-cyrillic", "maccyrillic"},
};

typedef struct {
    const char *name;
    Spelling spelling;
    bool voted; /* it gives the same text as uchardet's choice */
} Reading;

static char *ask_uchardet(const char *bytes, size_t size)
{
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, size);
    uchardet_data_end(detector);
    g_autofree char *name = g_ascii_strdown(uchardet_get_charset(detector), -1);
    uchardet_delete(detector);
    for (size_t i = 0; i < G_N_ELEMENTS(supersets); i++)
        if (strcmp(name, supersets[i][0]) == 0)
            return g_strdup(supersets[i][1]);
    return g_steal_pointer(&name);
}

static char *convert(const char *bytes, size_t size, const char *name)
{
    return *name ? g_convert(bytes, (gssize)size, "UTF-8", name, NULL, NULL, NULL) : NULL;
}

static Reading read_as(const char *bytes, size_t size, const char *name, const char *vote)
{
    g_autofree char *text = convert(bytes, size, name);
    if (!text || !g_utf8_validate(text, -1, NULL))
        return (Reading){name, {.faults = size + 1}, false};
    return (Reading){name, spelling_of(text), g_strcmp0(text, vote) == 0};
}

static size_t cost(Reading reading)
{
    return 4 * reading.spelling.faults + 3 * !reading.spelling.one_language + 2 * !reading.voted;
}

static Reading best_other(const char *bytes, size_t size, const char *voted, const char *vote)
{
    Reading best = read_as(bytes, size, usual[0], vote);
    for (size_t i = 1; i <= G_N_ELEMENTS(usual); i++) {
        const Reading next = read_as(bytes, size, i < G_N_ELEMENTS(usual) ? usual[i] : voted, vote);
        if (cost(next) < cost(best))
            best = next;
    }
    return best;
}

/* Turkish and Hungarian make well-formed Western words, but of letters that seldom meet. */
static const char *find_rival(const char *bytes, size_t size, Reading western, const char *vote)
{
    static const char *const lookalikes[] = {"windows-1254", "windows-1250", "windows-1257"};
    for (size_t i = 0; western.spelling.has_rare && i < G_N_ELEMENTS(lookalikes); i++) {
        const Spelling other = read_as(bytes, size, lookalikes[i], vote).spelling;
        if (other.faults == 0 && other.one_language && !other.has_rare)
            return lookalikes[i];
    }
    return NULL;
}

EncodingGuess encoding_guess(const char *bytes, size_t size)
{
    enum { ENOUGH_WORDS = 8 };
    g_autofree char *voted = ask_uchardet(bytes, size);
    g_autofree char *vote = convert(bytes, size, voted);
    const Reading western = read_as(bytes, size, ENCODING_WESTERN, vote);
    EncodingGuess guess = {ENCODING_WESTERN, NULL, false};
    if (western.spelling.faults == 0) {
        guess.rival = find_rival(bytes, size, western, vote);
        guess.sure = !guess.rival;
        return guess;
    }
    const Reading other = best_other(bytes, size, voted, vote);
    if (2 * other.spelling.faults < western.spelling.faults) {
        g_strlcpy(guess.name, other.name, sizeof guess.name);
        guess.sure = other.voted && other.spelling.faults == 0 && other.spelling.one_language &&
                     other.spelling.words >= ENOUGH_WORDS;
    }
    return guess;
}
