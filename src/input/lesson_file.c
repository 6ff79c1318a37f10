#include "input/lesson_file.h"

#include <string.h>

#include "base/limits.h"
#include "base/user_file.h"
#include "input/lesson_words.h"
#include "input/roster_headings.h"
#include "input/spreadsheet.h"

enum { FEWEST_WORDS = 3, FEWEST_QUESTIONS = 4, MOST_ROWS = 10000, MOST_CHARACTERS = 120 };
enum { HEADER_REACH = 50 }; /* rows */

static const char refusal[] = "this is not a lesson; its first row must be the headings Right and "
                              "Wrong, or Question and Answer";

typedef enum { ROLE_QUESTION, ROLE_ANSWER, ROLE_RIGHT, ROLE_WRONG, ROLE_ASIDE, ROLE_COUNT } Role;

static const char *const headings[ROLE_COUNT] = {
    [ROLE_QUESTION] = "question|questions|prompt|pregunta|frage|domanda|pergunta|vraag|pytanie|"
                      "вопрос|問題|问题|سؤال",
    [ROLE_ANSWER] = "answer|answers|correct answer|right answer|respuesta|réponse|antwort|risposta|"
                    "resposta|antwoord|odpowiedź|ответ|答え|答案|جواب",
    [ROLE_RIGHT] = "right|right words|correct|correcto|juste|richtig|giusto|certo|goed|dobrze|"
                   "верно|正しい|正确|صحيح",
    [ROLE_WRONG] = "wrong|wrong words|incorrect|incorrecto|faux|falsch|sbagliato|errado|fout|źle|"
                   "неверно|間違い|错误|خطأ",
    [ROLE_ASIDE] = "note|notes|comment|comments|hint|id|no|number|topic|level|points|explanation",
};

typedef struct {
    const Spreadsheet *sheet;
    size_t header;
    uint32_t columns[ROLE_COUNT]; /* the first of each, or MOST_COLUMNS */
    WordGatherer *gatherer;
} Table;

/* ROLE_COUNT if it has none. */
static Role role_of(const char *heading)
{
    for (Role role = 0; role < ROLE_COUNT && *heading; role++) {
        g_auto(GStrv) names = g_strsplit(headings[role], "|", -1);
        for (char **name = names; *name; name++)
            if (heading_equal(*name, heading))
                return role;
    }
    return ROLE_COUNT;
}

static bool has(const Table *table, Role role)
{
    return table->columns[role] < MOST_COLUMNS;
}

static bool is_header(Table *table)
{
    const Row *row = spreadsheet_row(table->sheet, table->header);
    for (Role role = 0; role < ROLE_COUNT; role++)
        table->columns[role] = MOST_COLUMNS;
    for (size_t i = MIN(row->count, HEADER_REACH); i-- > 0;) {
        const Entry *entry = spreadsheet_entry(table->sheet, row, i);
        const Role role = role_of(entry->text);
        if (role < ROLE_COUNT)
            table->columns[role] = entry->column;
    }
    if (has(table, ROLE_QUESTION) && !has(table, ROLE_ANSWER))
        table->columns[ROLE_ANSWER] = table->columns[ROLE_RIGHT];
    return has(table, ROLE_QUESTION) ? has(table, ROLE_ANSWER)
                                     : has(table, ROLE_RIGHT) && has(table, ROLE_WRONG);
}

static bool find_header(Table *table)
{
    for (table->header = 0; table->header < MIN(table->sheet->rows->len, HEADER_REACH);
         table->header++)
        if (is_header(table))
            return true;
    return false;
}

static const char *cell_of(const Table *table, const Row *row, Role role)
{
    return spreadsheet_cell(table->sheet, row, table->columns[role]);
}

static bool repeats_header(const Table *table, const Row *row, Role one, Role other)
{
    const Row *header = spreadsheet_row(table->sheet, table->header);
    return strcmp(cell_of(table, row, one), cell_of(table, header, one)) == 0 &&
           strcmp(cell_of(table, row, other), cell_of(table, header, other)) == 0;
}

static bool add_cell(const Table *table, const Row *row, const char *text, Error *error)
{
    if (spreadsheet_is_error(text))
        return spreadsheet_refuse(table->sheet, row->line, error,
                                  "a cell holds the error %s; correct its formula", text);
    if (g_utf8_strlen(text, -1) > MOST_CHARACTERS)
        return spreadsheet_refuse(table->sheet, row->line, error,
                                  "\"%.40s...\" is too long for a cell; at most %d characters fit",
                                  text, MOST_CHARACTERS);
    gatherer_add(table->gatherer, text);
    return true;
}

/* A word that comes twice in its column is taken once. */
static bool gather_column(const Table *table, Role role, Error *error)
{
    WordGatherer *gatherer = table->gatherer;
    const uint32_t before = gatherer->terms->len;
    gatherer_begin_list(gatherer);
    for (size_t i = table->header + 1; i < table->sheet->rows->len; i++) {
        const Row *row = spreadsheet_row(table->sheet, i);
        const char *word = cell_of(table, row, role);
        if (!*word || repeats_header(table, row, ROLE_RIGHT, ROLE_WRONG))
            continue;
        const uint32_t id = gatherer_id(gatherer, word);
        if (id <= before)
            return spreadsheet_refuse(table->sheet, row->line, error,
                                      "\"%s\" is both right and wrong; take it out of one column",
                                      word);
        if (id > gatherer->terms->len && !add_cell(table, row, word, error))
            return false;
    }
    const uint32_t count = gatherer->terms->len - before;
    return count >= FEWEST_WORDS ||
           spreadsheet_refuse(table->sheet, 0, error,
                              "too few rows: the column %s needs at least %d different words, and "
                              "has %u",
                              role == ROLE_RIGHT ? "Right" : "Wrong", FEWEST_WORDS, count);
}

/* From every other column, but for one of notes and one before both that has no such heading. */
static bool gather_wrong_answers(const Table *table, const Row *row, Error *error)
{
    const Row *header = spreadsheet_row(table->sheet, table->header);
    const uint32_t question = table->columns[ROLE_QUESTION], answer = table->columns[ROLE_ANSWER];
    for (size_t i = 0; i < MIN(row->count, HEADER_REACH); i++) {
        const Entry *entry = spreadsheet_entry(table->sheet, row, i);
        const char *heading = spreadsheet_cell(table->sheet, header, entry->column);
        const bool is_aside = entry->column < MIN(question, answer)
                                  ? role_of(heading) != ROLE_WRONG
                                  : entry->column == question || entry->column == answer ||
                                        role_of(heading) == ROLE_ASIDE;
        if (!is_aside && strcmp(entry->text, cell_of(table, row, ROLE_ANSWER)) != 0 &&
            !add_cell(table, row, entry->text, error))
            return false;
    }
    return true;
}

/* `asked` has the answer to each question so far. */
static bool gather_question(const Table *table, const Row *row, GHashTable *asked, Error *error)
{
    const char *question = cell_of(table, row, ROLE_QUESTION);
    const char *answer = cell_of(table, row, ROLE_ANSWER);
    if ((!*question && !*answer) || repeats_header(table, row, ROLE_QUESTION, ROLE_ANSWER))
        return true;
    if (!*question || !*answer)
        return spreadsheet_refuse(table->sheet, row->line, error,
                                  "\"%.60s\" has no %s; add one, or remove the %s",
                                  *question ? question : answer, *question ? "answer" : "question",
                                  table->sheet->line_word);
    const char *earlier = g_hash_table_lookup(asked, question);
    if (earlier)
        return strcmp(earlier, answer) == 0 ||
               spreadsheet_refuse(
                   table->sheet, row->line, error,
                   "\"%.60s\" already has the answer \"%.60s\"; a question must have "
                   "just one",
                   question, earlier);
    g_hash_table_insert(asked, (char *)question, (char *)answer);
    gatherer_begin_list(table->gatherer);
    return add_cell(table, row, question, error) && add_cell(table, row, answer, error) &&
           gather_wrong_answers(table, row, error);
}

static bool gather_questions(const Table *table, Error *error)
{
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = table->header + 1; i < table->sheet->rows->len; i++)
        if (!gather_question(table, spreadsheet_row(table->sheet, i), asked, error))
            return false;

    const GArray *lengths = table->gatherer->lengths;
    if (lengths->len < FEWEST_QUESTIONS)
        return spreadsheet_refuse(table->sheet, 0, error,
                                  "too few rows: a quiz needs at least %d different questions, and "
                                  "this has %u; with about 12, none comes twice on the route",
                                  FEWEST_QUESTIONS, lengths->len);
    const Term *first = &g_array_index(table->gatherer->terms, Term, 0), *row = first;
    bool borrows = false, varies = false;
    for (size_t i = 0; i < lengths->len; row += g_array_index(lengths, uint32_t, i++)) {
        borrows |= g_array_index(lengths, uint32_t, i) == TERM_FIRST_WRONG;
        varies |= row[TERM_ANSWER].id != first[TERM_ANSWER].id;
    }
    return varies || !borrows ||
           spreadsheet_refuse(table->sheet, 0, error,
                              "every answer is \"%.60s\"; add a column of wrong answers",
                              first[TERM_ANSWER].text);
}

bool lesson_read(const char *path, const char *encoding, const Reporter *reporter, Lesson *lesson,
                 Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes)
        return false;
    g_autoptr(Spreadsheet) sheet = spreadsheet_create(path, reporter);
    g_autoptr(WordGatherer) gatherer = gatherer_create();
    Table table = {.sheet = sheet, .gatherer = gatherer};
    sheet->refusal = refusal;
    gatherer->tells_case = true; /* a lesson may be about capitals */
    if (!spreadsheet_read(sheet, bytes, encoding, error))
        return false;
    if (!find_header(&table))
        return spreadsheet_refuse(sheet, 0, error, "%s", refusal);
    if (sheet->rows->len - table.header - 1 > MOST_ROWS)
        return spreadsheet_refuse(sheet, 0, error, "a lesson has at most 10,000 rows; remove some");

    const bool is_quiz = has(&table, ROLE_QUESTION);
    if (is_quiz ? !gather_questions(&table, error)
                : !gather_column(&table, ROLE_RIGHT, error) ||
                      !gather_column(&table, ROLE_WRONG, error))
        return false;
    *lesson = (Lesson){.kind = lesson_kind(is_quiz ? LESSON_OWN_QUIZ : LESSON_OWN_WORDS)};
    gatherer_finish(gatherer, path, lesson);
    return true;
}
