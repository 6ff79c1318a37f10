#include "settings/personal.h"

#include "options/option_files.h"

bool personal_matters(const ChapterSettings *chapter)
{
    return options_mention_first(chapter->options) ||
           options_has(chapter->options, OPTION_LESSON_COLUMN);
}

const char *personal_spare_name(const ChapterSettings *chapter)
{
    return options_text(chapter->options, OPTION_SPARE_NAME);
}

/* A bare number is for the kind that --lesson has, or else a times table. */
static bool set_lesson(Options *own, Person person, Error *error)
{
    const LessonKind *kind = options_get(own, OPTION_LESSON)->lesson.kind;
    const bool takes_number = kind && (kind->takes == TAKES_NUMBER || kind->takes == TAKES_RANGE);
    g_autofree char *text =
        g_regex_match_simple("^[0-9]+( *[-–] *[0-9]+)?$", person.lesson, 0, 0)
            ? g_strconcat(takes_number ? kind->name : "times", ":", person.lesson, NULL)
            : g_strdup(person.lesson);
    const IniEntry entry = {.key = option_name(OPTION_LESSON),
                            .value = text,
                            .file = person.roster,
                            .line = (int)person.line};
    return !*text || options_set_entry(own, &entry, ORIGIN_USER, error);
}

void *personal_resolve(const ChapterSettings *chapter, Person person, const Reporter *reporter,
                       MazeSettings *mazes, Error *error)
{
    g_autoptr(Options) own = options_derive(chapter->options);
    if (!set_lesson(own, person, error))
        return NULL;
    options_report_doubts(own, chapter->options, reporter);
    if (!options_fill_first(own, person.given, error))
        return NULL;
    *mazes = mazes_resolve(own);
    return g_steal_pointer(&own);
}

void personal_destroy(void *personal)
{
    options_destroy(personal);
}
