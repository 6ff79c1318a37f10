#include "settings/settings.h"

#include <time.h>

#include "base/text_file.h"
#include "options/catalogue.h"
#include "options/option_files.h"
#include "options/words.h"
#include "settings/book_file.h"
#include "settings/effects.h"

/* A book file can name the template, so it comes first. */
static bool complete(const Request *request, Options *options, BookFile *file, Error *error)
{
    return (options_command(options) != COMMAND_BOOK ||
            book_file_open(file, request, options, error)) &&
           options_load_template(options, request->reporter, error) &&
           options_load_language(options, request->reporter, error);
}

bool settings_complete_options(const Request *request, Options *options, Error *error)
{
    g_auto(BookFile) file = {0};
    return complete(request, options, &file, error);
}

static bool resolve_chapters(const Request *request, BookFile *file, Settings *settings,
                             Error *error)
{
    GPtrArray *chapters = settings->chapters;
    if (!complete(request, settings->options, file, error) ||
        !book_file_read_chapters(file, settings->options, chapters, error))
        return false;
    if (chapters->len == 0)
        g_ptr_array_add(chapters, chapter_create(settings->options));
    for (uint32_t i = 0; i < chapters->len; i++) {
        ChapterSettings *chapter = chapters->pdata[i];
        if (!mazes_check(chapter->options, error) ||
            !link_resolve(chapter->options, &chapter->link, error))
            return chapter_blame(chapter, error);
        chapter_resolve(chapter, i);
    }
    return chapters_share_total(chapters, settings->options, error);
}

/* SOURCE_DATE_EPOCH stands in for the clock, so that a run can be repeated to the byte. */
static bool read_clock(Settings *settings, Error *error)
{
    enum { DAY = 24 * 60 * 60 };
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = time(NULL);
    const bool fixed = epoch && *epoch;
    if (fixed && !g_ascii_string_to_signed(epoch, 10, 0, (gint64)DATE_LAST * DAY, &seconds, NULL))
        return error_request(error, "SOURCE_DATE_EPOCH is \"%s\", not seconds since 1970", epoch);
    settings->created = seconds;
    settings->today = fixed ? (Date)(seconds / DAY) : date_today();
    return true;
}

/* A book's answers move to its key, unless they are asked for in both. */
static bool has_answers(const Options *options)
{
    const Command command = options_command(options);
    const bool moved = command == COMMAND_BOOK && options_has(options, OPTION_KEY) &&
                       !options_asked(options, OPTION_ANSWERS);
    return command == COMMAND_ANSWER || (options_flag(options, OPTION_ANSWERS) && !moved);
}

static PageSettings resolve_pages(const Options *options)
{
    const bool has_own_count = *options_text(options, OPTION_ANSWERS_PER_PAGE);
    return (PageSettings){
        .puzzles = options_command(options) != COMMAND_ANSWER,
        .answers = has_answers(options),
        .answers_per_page =
            options_per_page(options, has_own_count ? OPTION_ANSWERS_PER_PAGE : OPTION_PER_PAGE),
        .duplex = options_flag(options, OPTION_DUPLEX),
        .blank_backs = options_flag(options, OPTION_BLANK_BACKS),
        .name_line = options_flag(options, OPTION_NAME_LINE),
        .previous_answer = options_flag(options, OPTION_PREVIOUS_ANSWER),
        .title_page = options_flag(options, OPTION_TITLE_PAGE),
        .copyright_page = options_flag(options, OPTION_COPYRIGHT_PAGE),
        .contents = options_flag(options, OPTION_CONTENTS),
        .tips = options_flag(options, OPTION_TIPS),
        .chapter_pages = options_flag(options, OPTION_CHAPTER_PAGES),
        .certificate = options_flag(options, OPTION_CERTIFICATE),
        .front_pages = options_get(options, OPTION_FRONT_PAGE),
        .back_pages = options_get(options, OPTION_BACK_PAGE),
    };
}

static ClassSettings resolve_class(const Options *options)
{
    return (ClassSettings){
        .roster.columns = {[FIELD_NAME] = options_text(options, OPTION_NAME_COLUMN),
                           [FIELD_LEVEL] = options_text(options, OPTION_LEVEL_COLUMN),
                           [FIELD_LESSON] = options_text(options, OPTION_LESSON_COLUMN),
                           [FIELD_GROUP] = options_text(options, OPTION_CLASS_COLUMN)},
        .roster.encoding = options_text(options, OPTION_ENCODING),
        .roster.everyone = options_flag(options, OPTION_EVERYONE),
        .roster.most = options_most(options, OPTION_SPARES),
        .same = options_flag(options, OPTION_SAME),
        .spares = options_number(options, OPTION_SPARES),
    };
}

static bool has_only_lessons(const Settings *settings)
{
    for (size_t i = 0; i < settings->chapters->len; i++)
        if (!value_turn(settings_chapter(settings, i)->mazes.lessons, 0)->lesson.kind)
            return false;
    return true;
}

static bool resolve(const Request *request, Settings *settings, Error *error)
{
    const Options *options = settings->options;
    g_auto(BookFile) file = {0}; /* its archive may hold the printer's rules too */
    if (!resolve_chapters(request, &file, settings, error) ||
        !encoding_check(options_text(options, OPTION_ENCODING), error))
        return false;
    if (option_serves(&option_table[OPTION_SEED], settings->command))
        settings->seed = options_text(options, OPTION_SEED);
    settings->design = design_resolve(options, 0);
    settings->pages = resolve_pages(options);
    if (has_only_lessons(settings) && !options_asked(options, OPTION_TIPS))
        settings->pages.tips = false; /* which are all about walls */
    settings->days =
        (DaySettings){options_get(options, OPTION_DATE)->date, options_number(options, OPTION_DAYS),
                      options_number(options, OPTION_EVERY)};
    settings->class_set = resolve_class(options);
    settings->cover = cover_resolve(settings_chapter(settings, 0)->options);
    return files_resolve(options, request->only_mazes, &settings->files, error) &&
           paper_resolve(options, &settings->paper, error) && read_clock(settings, error) &&
           press_resolve(options, request->reporter, &settings->press, error) &&
           effects_check(settings, request->reporter, error);
}

Settings *settings_resolve(const Request *request, Error *error)
{
    Settings *settings = g_new0(Settings, 1);
    settings->command = options_command(request->options);
    settings->options = options_derive(request->options);
    settings->chapters = g_ptr_array_new_with_free_func((GDestroyNotify)chapter_destroy);
    if (resolve(request, settings, error))
        return settings;
    settings_blame(settings, error);
    settings_destroy(settings);
    return NULL;
}

void settings_destroy(Settings *settings)
{
    if (!settings)
        return;
    g_free(settings->press.rules);
    g_ptr_array_unref(settings->chapters);
    options_destroy(settings->options);
    g_free(settings);
}

bool settings_link_every_answer(const Settings *settings)
{
    for (size_t i = 0; i < settings->chapters->len; i++) {
        const Link *link = &settings_chapter(settings, i)->link;
        if (!link->url || link->target != LINK_TO_ANSWER)
            return false;
    }
    return true;
}

bool settings_blame(const Settings *settings, Error *error)
{
    return options_blame(settings->options, error);
}
