/* What reading a roster gives, as one string that a test can compare. */
#ifndef TESTS_INPUT_ROSTER_SUMMARY_H
#define TESTS_INPUT_ROSTER_SUMMARY_H

#include "input/roster.h"
#include "support/unit.h"

static inline void note_warning(void *summary, const char *message)
{
    g_string_append_printf(summary, "[%s] ", message);
}

/* As in "[a warning] Ana=3@4B|Bo", or "refused: " and the message. Valid until the next call. */
static inline const char *summarise_with(const void *data, size_t size, RosterOptions options)
{
    static GString *summary;
    summary = summary ? g_string_truncate(summary, 0) : g_string_new(NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    const Reporter reporter = {.warn = note_warning, .context = summary};
    Error error;
    g_autoptr(Roster) roster = roster_decode(bytes, "f", &options, &reporter, &error);
    if (!roster) {
        assert_int_equal(error.kind, ERROR_REQUEST);
        g_string_printf(summary, "refused: %s", error.message);
    }
    for (size_t i = 0; roster && i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        g_string_append_printf(summary, "%s%s%s%s%s%s", i ? "|" : "", pupil->name,
                               *pupil->level ? "=" : "", pupil->level, *pupil->group ? "@" : "",
                               pupil->group);
    }
    return summary->str;
}

static inline const char *summarise(const void *data, size_t size, const char *name_column)
{
    return summarise_with(data, size, (RosterOptions){.columns[FIELD_NAME] = name_column});
}

static inline const char *read_with(const char *text, RosterOptions options)
{
    return summarise_with(text, strlen(text), options);
}

#define assert_reads(text, expected)                                                               \
    assert_string_equal(read_with(text, (RosterOptions){0}), expected)
#define assert_says(text, part) assert_contains(read_with(text, (RosterOptions){0}), part)

#endif
