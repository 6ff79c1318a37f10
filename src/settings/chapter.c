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
    link_clear(&chapter->link);
    g_free(chapter->designs);
    g_free(chapter->name);
    g_free(chapter->place);
    g_free(chapter);
}

/* In a translation, each design has an English one after all the others. */
static void resolve_designs(ChapterSettings *chapter, uint32_t index)
{
    const uint32_t count = chapter->design_count = design_count_turns(chapter->options);
    const bool is_translated = options_language(chapter->options) != NULL;
    Design *designs = chapter->designs = g_new(Design, is_translated ? 2 * count : count);
    g_autoptr(Options) english = options_derive(chapter->options);
    options_use_language(english, NULL, NULL);
    for (uint32_t turn = 0; turn < count; turn++) {
        designs[turn] = design_resolve_in(chapter->options, turn, index);
        if (is_translated) {
            designs[count + turn] = design_resolve_in(english, turn, index);
            designs[turn].english = &designs[count + turn];
        }
    }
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

    if (chapter->name && *options_text(options, OPTION_CHAPTER_TITLE))
        chapter->heading = options_text(options, OPTION_CHAPTER_TITLE);

    resolve_designs(chapter, index);
}

/* Each chapter ends at the maze nearest to its share of the book, but has at least one. These
 * counts decide mazes, so the rounding is fixed for ever. */
bool chapters_share_total(GPtrArray *chapters, const Options *options, Error *error)
{
    const Value *total = options_get(options, OPTION_TOTAL_MAZES);
    if (!total->number || total->origin < options_get(options, OPTION_COUNT)->origin)
        return true;
    if ((uint32_t)total->number < chapters->len)
        return error_option(error, "total",
                            "%u chapters need a maze each; use a --total of at least %u",
                            chapters->len, chapters->len);
    int64_t all = 0, asked = 0, given = 0;
    for (uint32_t i = 0; i < chapters->len; i++)
        all += ((ChapterSettings *)chapters->pdata[i])->mazes.count;
    for (uint32_t i = 0; i < chapters->len; i++) {
        MazeSettings *mazes = &((ChapterSettings *)chapters->pdata[i])->mazes;
        asked += mazes->count;
        const int64_t nearest = (asked * total->number + all / 2) / all;
        const int64_t latest = total->number - (int64_t)(chapters->len - 1 - i);
        mazes->count = (uint32_t)(CLAMP(nearest, given + 1, latest) - given);
        given += mazes->count;
    }
    return true;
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
