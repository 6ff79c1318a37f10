#include "document/wording.h"

#include <string.h>

#include "base/grammar.h"
#include "base/length.h"
#include "maze/code.h"

typedef struct {
    char text[24];
} Numeral;

/* At "{count}", or at "{count:maze|mazes}". */
static const Placeholder *placeholder_at(const char *text, const Placeholder *placeholders)
{
    for (; *text == '{' && placeholders->name; placeholders++) {
        const size_t length = strlen(placeholders->name);
        if (strncmp(text + 1, placeholders->name, length) != 0)
            continue;
        const char *rest = text + 1 + length, *end = strchr(rest, '}');
        if (end == rest || (end && *rest == ':' && memchr(rest, '|', end - rest)))
            return placeholders;
    }
    return NULL;
}

static bool is_one_of(const Placeholder *placeholder, const char *const *names)
{
    return g_strv_contains(names, placeholder->name);
}

/* `forms` is empty, or what follows the colon. */
static void append_filling(GString *text, const Placeholder *placeholder, const char *forms,
                           const Language *language)
{
    static const char *const nouns[] = {"start", "finish", NULL};
    static const char *const foreign[] = {"name", "first", "group", "author", "code", "date", NULL};
    static const char *const fractions[] = {"level", "from", "to", NULL};
    if (*forms) {
        grammar_append_plural(language, text, forms, g_ascii_strtoull(placeholder->text, NULL, 10));
    } else if (is_one_of(placeholder, nouns)) {
        grammar_append_noun(language, text, placeholder->text);
    } else if (is_one_of(placeholder, foreign)) {
        grammar_append_foreign(language, text, placeholder->text);
    } else if (is_one_of(placeholder, fractions)) {
        grammar_append_fraction(language, text, placeholder->text);
    } else {
        g_string_append(text, placeholder->text);
    }
}

static char *replace(const char *pattern, const Placeholder *placeholders, const Language *language)
{
    GString *filled = g_string_new(NULL);
    for (; *pattern; pattern++) {
        const Placeholder *found = placeholder_at(pattern, placeholders);
        if (!found) {
            g_string_append_c(filled, *pattern);
            continue;
        }
        const char *rest = pattern + 1 + strlen(found->name);
        pattern = strchr(rest, '}');
        g_autofree char *forms = g_strndup(rest + 1, MAX(pattern - rest - 1, 0));
        append_filling(filled, found, forms, language);
    }
    return g_string_free(filled, FALSE);
}

char *wording_replace(const char *pattern, const Placeholder *placeholders)
{
    return replace(pattern, placeholders, NULL);
}

/* From a list with commas between; a list that is too short gives the number instead. */
static void append_name(GString *text, const char *list, unsigned index)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    if (index < g_strv_length(names))
        g_string_append(text, g_strstrip(names[index]));
    else
        g_string_append_printf(text, "%u", index + 1);
}

static void append_field(GString *text, const Design *design, char field, CalendarDay day)
{
    if (field == 'A')
        append_name(text, design->words[WORD_WEEKDAYS], day.weekday);
    else if (field == 'B')
        append_name(text, design->words[WORD_MONTHS], day.month - 1);
    else if (field == 'Y')
        g_string_append_printf(text, "%04d", day.year);
    else if (field == 'e')
        g_string_append_printf(text, "%d", day.day);
    else
        g_string_append_printf(text, "%02d", field == 'm' ? day.month : day.day);
}

/* Fills %Y, %m, %d, %e, %B and %A as strftime() does, with the design's names. */
static char *fill_date(const Design *design, const char *pattern, Date date)
{
    GString *text = g_string_new(NULL);
    for (const char *c = pattern; *c; c++) {
        if (c[0] == '%' && c[1] && strchr("ABYemd", c[1]))
            append_field(text, design, *++c, date_split(date));
        else
            g_string_append_c(text, *c);
    }
    return g_string_free(text, FALSE);
}

static Date date_of(const Document *document, const Puzzle *puzzle)
{
    return puzzle && puzzle->date != DATE_NONE ? puzzle->date : document->settings->today;
}

/* Nothing for zero, which no number that is printed can be. */
static const char *numeral(Numeral *room, double number)
{
    char *end = room->text + sizeof room->text - 1;
    *end = '\0';
    return number > 0 ? decimal_prepend(end, number, 2) : end;
}

/* A sentence that says where a book's answers are, if it has any. */
static const char *describe_answers(const Settings *settings, const Design *design)
{
    return settings->pages.answers                ? design->words[WORD_ANSWERS_NOTE]
           : settings_link_every_answer(settings) ? design->words[WORD_LINK_NOTE]
                                                  : "";
}

static char *fill(const Document *document, const char *pattern, Subject subject)
{
    static const Puzzle no_puzzle;
    if (!strchr(pattern, '{'))
        return g_strstrip(g_strdup(pattern));

    const char *const *words = subject.design->words;
    const Puzzle *puzzle = subject.puzzle ? subject.puzzle : &no_puzzle;
    g_autofree char *date =
        fill_date(subject.design, words[WORD_DATE_FORMAT], date_of(document, subject.puzzle));
    char code[CODE_SIZE] = "";
    if (subject.puzzle)
        code_format(&puzzle->recipe, code);
    const Lesson *lesson = &puzzle->recipe.lesson;
    const Placeholder placeholders[] = {
        {"n", numeral(&(Numeral){""}, puzzle->number)},
        {"code", code},
        {"level", numeral(&(Numeral){""}, (double)puzzle->level / LEVEL_UNIT)},
        {"name", puzzle->name ? puzzle->name : ""},
        {"first", puzzle->given ? puzzle->given : ""},
        {"group", puzzle->group ? puzzle->group : ""},
        {"start", words[WORD_START_NAME]},
        {"finish", words[WORD_FINISH_NAME]},
        {"date", date},
        {"year", numeral(&(Numeral){""}, date_split(document->settings->today).year)},
        {"author", words[WORD_AUTHOR]},
        {"answers", describe_answers(document->settings, subject.design)},
        {"count", numeral(&(Numeral){""}, document->puzzles->len)},
        {"chapter", numeral(&(Numeral){""}, subject.chapter ? subject.chapter->number : 1)},
        {"page", numeral(&(Numeral){""}, subject.page)},
        {"from", numeral(&(Numeral){""}, subject.from)},
        {"to", numeral(&(Numeral){""}, subject.to)},
        {"row", numeral(&(Numeral){""}, subject.row)},
        {"column", numeral(&(Numeral){""}, subject.column)},
        {lesson->kind ? "target" : NULL, lesson->kind ? lesson_target(lesson, &(Scratch){""}) : ""},
        {"miss", lesson->words ? lesson->words->lists[LIST_WRONG].terms[0].text : ""},
        {0},
    };
    return g_strstrip(replace(pattern, placeholders, subject.design->look.language));
}

char *wording(const Document *document, WordId word, Subject subject)
{
    g_autoptr(GString) pattern = g_string_new(subject.design->words[word]);
    if (word == WORD_DAILY_LABEL || word == WORD_PREVIOUS_LABEL) {
        g_autofree char *dated =
            fill_date(subject.design, pattern->str, date_of(document, subject.puzzle));
        g_string_assign(pattern, dated);
    }
    if (word == WORD_IMPRINT || word == WORD_COPYRIGHT || word == WORD_RIGHTS ||
        word == WORD_BACK_TEXT)
        g_string_replace(pattern, "\\n", "\n", 0);
    return fill(document, pattern->str, subject);
}

WordId wording_secret_word(SecretKind kind)
{
    return kind == SECRET_MESSAGE ? WORD_MESSAGE_INSTRUCTION
           : kind == SECRET_WORDS ? WORD_REVEAL_INSTRUCTION
                                  : WORD_REVEAL_PICTURE_INSTRUCTION;
}

static SecretKind secret_of_all(const Document *document, Span puzzles)
{
    const SecretKind kind = document_puzzle(document, puzzles.first)->recipe.secret.kind;
    for (uint32_t i = 1; i < puzzles.count; i++)
        if (document_puzzle(document, puzzles.first + i)->recipe.secret.kind != kind)
            return SECRET_NONE;
    return kind;
}

char *wording_instruction(const Document *document, Span puzzles, Subject subject)
{
    bool loops = false, weave = false, has_walls = false;
    for (uint32_t i = 0; i < puzzles.count; i++) {
        const Recipe *recipe = &document_puzzle(document, puzzles.first + i)->recipe;
        loops |= recipe->braid > 0;
        weave |= recipe->weave > 0;
        has_walls |= !recipe->lesson.kind;
    }
    if (!has_walls && !subject.design->has_story && !subject.design->has_own_instruction)
        return g_strdup(""); /* each lesson gives its own rule */
    const char *const *words = subject.design->words;
    g_autofree char *both = g_strjoin(" ", words[loops ? WORD_LOOPS_INSTRUCTION : WORD_INSTRUCTION],
                                      weave ? words[WORD_WEAVE_INSTRUCTION] : "", NULL);
    subject.puzzle = document_puzzle(document, puzzles.first);
    const SecretKind secret = secret_of_all(document, puzzles);
    if (!secret || !*words[WORD_INSTRUCTION])
        return fill(document, both, subject);
    g_autofree char *all =
        g_strjoin(" ", g_strchomp(both), words[wording_secret_word(secret)], NULL);
    return fill(document, all, subject);
}

WordId wording_lesson_word(const Lesson *lesson)
{
    static const WordId of_fields[] = {
        [LESSON_MULTIPLES] = WORD_MULTIPLES_LESSON,
        [LESSON_EVEN] = WORD_EVEN_LESSON,
        [LESSON_ODD] = WORD_ODD_LESSON,
        [LESSON_PRIMES] = WORD_PRIMES_LESSON,
        [LESSON_MAKE] = WORD_MAKE_LESSON,
        [LESSON_COUNT] = WORD_COUNT_LESSON,
        [LESSON_ALPHABET] = WORD_ALPHABET_LESSON,
        [LESSON_LETTER] = WORD_LETTER_LESSON,
        [LESSON_SPELL] = WORD_SPELL_LESSON,
        [LESSON_OWN_WORDS] = WORD_WORDS_LESSON,
    };
    return lesson_is_quiz(lesson) ? WORD_QUIZ_LESSON : of_fields[lesson->kind->id];
}

char *wording_join(char *first, char *second)
{
    char *both = g_strjoin(*first && *second ? " · " : "", first, second, NULL);
    g_free(first);
    g_free(second);
    return both;
}
