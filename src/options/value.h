/* The types of option values, and how each is read from text. */
#ifndef OPTIONS_VALUE_H
#define OPTIONS_VALUE_H

#include "base/color.h"
#include "base/date.h"
#include "base/names.h"
#include "grid/grid.h"
#include "maze/effort.h"
#include "page/artwork.h"

typedef enum {
    TYPE_FLAG,
    TYPE_TEXT,
    TYPE_NUMBER,
    TYPE_RANGE,  /* N or A-B */
    TYPE_LEVELS, /* the same with fractions, as Levels */
    TYPE_LENGTH,
    TYPE_COLOR,
    TYPE_DATE,
    TYPE_CHOICE,
    TYPE_TURNS, /* choices, with commas between */
    TYPE_SIZE,
    TYPE_PAPER,
    TYPE_MASK,
    TYPE_LESSON,
    TYPE_PICTURE,
    TYPE_BORDER, /* one of the choices, or else a picture */
    TYPE_THEME,
    TYPE_NAME_OR_FILE, /* one of the choices, or else a file to read */
    TYPE_OUTPUT_FILE,
} OptionType;

/* Later wins. */
typedef enum { ORIGIN_DEFAULT, ORIGIN_CONFIG, ORIGIN_TEMPLATE, ORIGIN_BOOK, ORIGIN_USER } Origin;

enum { MAX_TURNS = 32 };

typedef struct {
    int32_t from, to;
} Range;

typedef struct {
    uint8_t count;
    uint8_t choices[MAX_TURNS];
} Turns;

typedef struct {
    int named; /* a NamedSize, or -1 */
    GridSize cells;
} SizeChoice;

/* Where the languages' files keep some built-in words. All NULL for a user's own. */
typedef struct {
    const char *section, *key;
} Phrase;

/* All zero, with empty text, until it is set or has a default. */
typedef struct Value {
    Origin origin;
    const char *text;
    const char *pattern; /* the text before {first} was filled in, or NULL if it had none */
    const char *place;   /* the file and line that set it, or NULL */
    Phrase phrase;
    const struct Value *list; /* each value of a list that takes turns; this is the first */
    unsigned list_length;     /* 0 if it is no list */
    bool is_themes;           /* a mask that stands for the silhouettes of the theme */
    union {
        bool flag;
        int32_t number;
        int choice; /* an index; -1 for a file */
        Range range;
        double length;
        Color color;
        Date date;
        Turns turns;
        SizeChoice size;
        Point paper;
        const Mask *mask;
        Secret secret;
        Lesson lesson;             /* with no level */
        const Picture *picture;    /* NULL for "none" */
        const struct Theme *theme; /* likewise */
        Border border;
    };
} Value;

/* A value that is no list has every turn. */
static inline const Value *value_turn(const Value *value, uint32_t turn)
{
    return value->list_length ? &value->list[turn % value->list_length] : value;
}

/* A row of the option table. */
typedef struct {
    const char *name;
    unsigned commands; /* 1 << Command, for each that takes it */
    OptionType type;
    const char *placeholder;          /* for its value, in help */
    const char *help;                 /* NULL for a printed word, which its default explains */
    const char *fallback;             /* the default, or NULL */
    const char *for_book, *for_class; /* where that command has a default of its own */
    bool takes_turns;                 /* a comma list gives the mazes its values in turn */
    bool is_personal;                 /* {first} in it gives each pupil a value of their own */
    char letter;
    NameList choices;
    int32_t least, most; /* a number's range; the most characters of a text, if not the usual */
    const char *heading; /* starts a part of the help */
} OptionSpec;

/* Fills in the union from value->text. What must be loaded is only looked up among the choices. */
bool value_parse(const OptionSpec *spec, Value *value, Error *error);

/* One level, such as "3,5". */
bool level_parse(const char *text, Level *level, Error *error);

#endif
