/* What a printing command is to do, resolved once from its options and the files that they name.
 * Nothing that comes after reads an option or changes a setting. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "input/roster.h"
#include "settings/chapter.h"
#include "settings/files.h"
#include "settings/paper.h"
#include "settings/press.h"
#include "settings/request.h"

/* Which pages there are. */
typedef struct {
    bool puzzles, answers; /* in the main file */
    unsigned answers_per_page;
    bool duplex, blank_backs;
    bool name_line, previous_answer;
    bool title_page, copyright_page, contents, tips, chapter_pages; /* of a book */
    bool certificate;
    const Value *front_pages, *back_pages; /* lists of pictures */
} PageSettings;

typedef struct {
    Date first;
    int32_t count, every;
} DaySettings;

typedef struct {
    RosterOptions roster;
    bool same;
    uint32_t spares;
} ClassSettings;

typedef struct {
    Command command;
    const char *seed;    /* or NULL, for a command that takes none */
    GPtrArray *chapters; /* of ChapterSettings; at least one */
    Design design;       /* of what belongs to no chapter */
    PaperSettings paper;
    PageSettings pages;
    DaySettings days;
    ClassSettings class_set;
    PressSettings press;
    CoverSettings cover;
    FileSettings files;
    int64_t created; /* seconds since 1970 */
    Date today;
    Options *options; /* hold the strings, and know where each was set */
} Settings;

/* The request's options must outlive the settings. */
Settings *settings_resolve(const Request *request, Error *error);
void settings_destroy(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_destroy)

/* Only the first step: adds to `options` the book's own keys and the template. */
bool settings_complete_options(const Request *request, Options *options, Error *error);

/* Whether a QR code leads from every maze to its answer. */
bool settings_link_every_answer(const Settings *settings);

/* If the error's option was set in a file, puts the file and line before the message. False. */
bool settings_blame(const Settings *settings, Error *error);

static inline const ChapterSettings *settings_chapter(const Settings *settings, size_t index)
{
    return settings->chapters->pdata[index];
}

#endif
