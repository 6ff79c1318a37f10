#include "settings/chapter.h"

#include <string.h>

ChapterSettings *chapter_create(const Options *options)
{
    ChapterSettings *chapter = g_new0(ChapterSettings, 1);
    chapter->options = options_derive(options);
    return chapter;
}

void chapter_destroy(ChapterSettings *chapter)
{
    options_destroy(chapter->options);
    g_free(chapter->designs);
    g_free(chapter->name);
    g_free(chapter->place);
    g_free(chapter);
}

void chapter_resolve(ChapterSettings *chapter, uint32_t index)
{
    const Options *options = chapter->options;
    chapter->mazes = mazes_resolve(options);
    chapter->sizing = sizing_facts_resolve(options);
    chapter->per_page = options_per_page(options, OPTION_PER_PAGE);
    chapter->series = series_key(chapter->mazes.seed);
    if (chapter->name && !chapter->has_own_seed)
        chapter->series = series_branch(chapter->series, chapter->name);

    chapter->design_count = design_count_turns(options);
    chapter->designs = g_new(Design, chapter->design_count);
    for (uint32_t turn = 0; turn < chapter->design_count; turn++)
        chapter->designs[turn] = design_resolve_in(options, turn, index);
}

const Design *chapter_design(const ChapterSettings *chapter, uint32_t index)
{
    return &chapter->designs[(chapter->mazes.first - 1 + index) % chapter->design_count];
}

bool chapter_blame(const ChapterSettings *chapter, Error *error)
{
    if (error->kind != ERROR_REQUEST)
        return false;
    options_blame(chapter->options, error);
    if (chapter->place && !strstr(error->message, ", line "))
        error_add_prefix(error, "%s: ", chapter->place);
    return false;
}
