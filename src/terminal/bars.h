/* The lines at the top and the foot of every screen. */
#ifndef TERMINAL_BARS_H
#define TERMINAL_BARS_H

#include "terminal/view.h"

typedef struct {
    const char *key, *meaning;
} KeyHint;

/* What lies between the two bars. */
Window bars_window(void);

/* As much as there is room for, with `status` first and `detail` last. */
void bars_draw_header(const char *title, const char *detail, const char *status);

/* News that fills the top line. */
void bars_draw_banner(Ink ink, const char *text, const char *detail);

/* The list ends with an empty hint. A narrow window drops those before the last two. */
void bars_draw_keys(const KeyHint *hints);

/* In place of the keys. A long message takes lines from above them. */
void bars_draw_message(Ink ink, const char *text);

#endif
