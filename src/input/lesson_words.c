#include "input/lesson_words.h"

#include <string.h>

WordGatherer *gatherer_create(void)
{
    WordGatherer *gatherer = g_new(WordGatherer, 1);
    *gatherer = (WordGatherer){
        .terms = g_array_new(false, false, sizeof(Term)),
        .lengths = g_array_new(false, true, sizeof(uint32_t)),
        .ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .texts = g_string_chunk_new(1024),
    };
    return gatherer;
}

void gatherer_destroy(WordGatherer *gatherer)
{
    g_array_unref(gatherer->terms);
    g_array_unref(gatherer->lengths);
    g_hash_table_unref(gatherer->ids);
    g_string_chunk_free(gatherer->texts);
    g_free(gatherer);
}

uint32_t gatherer_id(WordGatherer *gatherer, const char *text)
{
    g_autofree char *key = gatherer->tells_case ? g_strdup(text) : g_utf8_casefold(text, -1);
    const uint32_t next = g_hash_table_size(gatherer->ids) + 1;
    if (!g_hash_table_contains(gatherer->ids, key))
        g_hash_table_insert(gatherer->ids, g_strdup(key), GUINT_TO_POINTER(next));
    return GPOINTER_TO_UINT(g_hash_table_lookup(gatherer->ids, key));
}

void gatherer_begin_list(WordGatherer *gatherer)
{
    g_array_set_size(gatherer->lengths, gatherer->lengths->len + 1);
}

void gatherer_add(WordGatherer *gatherer, const char *text)
{
    const Term term = {g_string_chunk_insert(gatherer->texts, text), gatherer_id(gatherer, text)};
    g_array_append_val(gatherer->terms, term);
    g_array_index(gatherer->lengths, uint32_t, gatherer->lengths->len - 1)++;
}

/* Codes hold it, so it never changes. */
static uint32_t fingerprint(const LessonWords *words)
{
    uint64_t hash = 0;
    for (const TermList *list = words->lists; list < words->lists + words->count; list++) {
        hash = random_mix(hash ^ list->count);
        for (const Term *term = list->terms; term < list->terms + list->count; term++)
            for (size_t i = 0; i == 0 || term->text[i - 1]; i++)
                hash = random_mix(hash ^ (unsigned char)term->text[i]);
    }
    return (uint32_t)(hash >> (64 - LESSON_NUMBER_BITS));
}

void gatherer_finish(const WordGatherer *gatherer, const char *title, Lesson *lesson)
{
    const uint32_t list_count = gatherer->lengths->len, term_count = gatherer->terms->len;
    size_t bytes = strlen(title) + 1;
    for (uint32_t i = 0; i < term_count; i++)
        bytes += strlen(g_array_index(gatherer->terms, Term, i).text) + 1;

    LessonWords *words =
        g_malloc(sizeof *words + list_count * sizeof(TermList) + term_count * sizeof(Term) + bytes);
    TermList *lists = (TermList *)(words + 1);
    Term *terms = (Term *)(lists + list_count);
    char *text = (char *)(terms + term_count);
    *words = (LessonWords){text, lists, list_count};
    text = g_stpcpy(text, title) + 1;
    for (uint32_t i = 0; i < term_count; i++) {
        const Term *gathered = &g_array_index(gatherer->terms, Term, i);
        terms[i] = (Term){text, gathered->id};
        text = g_stpcpy(text, gathered->text) + 1;
    }
    for (uint32_t i = 0; i < list_count; terms += lists[i++].count)
        lists[i] = (TermList){terms, g_array_index(gatherer->lengths, uint32_t, i)};
    lesson->words = words;
    lesson->number = fingerprint(words);
}
