/* The options of one run, as they were given. Flags, templates, book files, queries and the C API
 * all set them here. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include <glib.h>

#include "base/ini_file.h"
#include "base/language.h"
#include "options/table.h"

typedef struct Options Options;

/* With the command's defaults, among which is a random seed. */
Options *options_create(Command command);

/* A copy that can be changed on its own, as for a chapter. `parent` must outlive it. */
Options *options_derive(const Options *parent);

/* With nothing set, not even defaults, as for a theme. It loads files as `other` does, and must not
 * outlive the options that `other` was first derived from. */
Options *options_create_beside(const Options *other);
void options_destroy(Options *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Options, options_destroy)

/* Reads again each value that holds {first}, with this name there. Until then it has a stand-in. */
bool options_fill_first(Options *options, const char *first, Error *error);
bool options_mention_first(const Options *options);

/* From now on, refuses any value that names a file. */
void options_forbid_files(Options *options);

/* From now on, no option that counts mazes takes more than this. */
void options_cap_mazes(Options *options, int32_t most);
int32_t options_most(const Options *options, OptionId id);

/* From now on, pictures are loaded as picture_loader_isolate() says. */
void options_isolate_pictures(Options *options);

/* In bytes, or somewhat more: these options alone, and the masks, pictures and themes that they
 * share with all those derived from them. */
size_t options_weigh(const Options *options);
size_t options_weigh_files(const Options *options);

/* The OptionId of a long name, or of a flag's "no-" form; else -1. */
int options_find(const char *key, bool *negated, Error *error);

/* Sets an option by its long name, unless a later origin already has. A flag takes "yes", "no",
 * NULL or "" for yes, and "no-" before its name. An option that the command has no use for is
 * refused, or passed over if it comes from config.ini or a template. */
bool options_set(Options *options, const char *key, const char *value, Origin origin, Error *error);

/* The same for a line of a file, which file names are relative to and later errors point at. */
bool options_set_entry(Options *options, const IniEntry *entry, Origin origin, Error *error);

/* The same for a line of a built-in file, whose words a language may translate. */
bool options_set_phrase(Options *options, const IniEntry *entry, Origin origin, Phrase phrase,
                        Error *error);

/* For options_load_language(). `owned`, which may be NULL, is destroyed with the options. */
void options_use_language(Options *options, const Language *language, Language *owned);
const Language *options_language(const Options *options);

Command options_command(const Options *options);
const Value *options_get(const Options *options, OptionId id);

/* The value for one maze, where a list takes turns. */
const Value *options_turn(const Options *options, OptionId id, uint32_t turn);

/* If the error's option was set in a file, puts the file and line before the message. False. */
bool options_blame(const Options *options, Error *error);

/* How many mazes go on a page, by OPTION_PER_PAGE or OPTION_ANSWERS_PER_PAGE. */
unsigned options_per_page(const Options *options, OptionId id);

static inline bool options_flag(const Options *options, OptionId id)
{
    return options_get(options, id)->flag;
}

static inline int32_t options_number(const Options *options, OptionId id)
{
    return options_get(options, id)->number;
}

/* Never NULL. */
static inline const char *options_text(const Options *options, OptionId id)
{
    return options_get(options, id)->text;
}

/* Whether anything but the built-in default set it. */
static inline bool options_has(const Options *options, OptionId id)
{
    return options_get(options, id)->origin > ORIGIN_DEFAULT;
}

/* Whether it was asked for in this run, and so must not be passed over. */
static inline bool options_asked(const Options *options, OptionId id)
{
    return options_get(options, id)->origin >= ORIGIN_BOOK;
}

#endif
