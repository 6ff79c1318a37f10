/* What a printer and a cover are to be. */
#ifndef SETTINGS_PRESS_H
#define SETTINGS_PRESS_H

#include "base/reporter.h"
#include "options/options.h"

/* In the order of --stock's choices. */
typedef enum { STOCK_WHITE, STOCK_CREAM, STOCK_COLOR, STOCK_PREMIUM_COLOR } Stock;

typedef struct {
    bool has_printer;
    const char *printer; /* its name or its file, for messages */
    char *rules; /* their text; with no printer the first built-in one's, for a cover to borrow */
    int stock;
    const char *stock_name;
    bool in_color; /* the interior is printed in four inks */
    bool in_black; /* it is for a press, and in black ink alone */
    bool has_spine;
    double spine;
    /* A length that was asked for, or NULL. One from a template or config.ini may be raised. */
    const Value *margin, *wall;
} PressSettings;

/* In the order of --cover-style's choices. */
typedef enum { COVER_PLAYFUL, COVER_ELEGANT } CoverStyle;

typedef struct {
    CoverStyle style;
    Color color, accent;
    const char *font;
    const Picture *backdrop, *art; /* either may be NULL */
    bool front_only;
} CoverSettings;

/* Free its rules with g_free(). */
bool press_resolve(const Options *options, const Reporter *reporter, PressSettings *press,
                   Error *error);
CoverSettings cover_resolve(const Options *options);

#endif
