/* The terminal, of which a process has one. All calls to ncurses are behind this header. */
#ifndef TERMINAL_SCREEN_H
#define TERMINAL_SCREEN_H

#include "base/error.h"
#include "game/game.h"
#include "terminal/canvas.h"
#include "terminal/keystroke.h"

/* Refuses anything but a terminal that can place its cursor. */
bool screen_open(bool ascii, Error *error);

/* Restores the terminal, and returns the signal that asked the program to end, or 0. */
int screen_close(void);

/* Whether it was asked for, or is all that the terminal can show. */
bool screen_is_ascii(void);
bool screen_has_color(void);

/* Columns and rows. */
Place screen_size(void);

/* Drawing is unseen until screen_show(). Text is cut at the right edge. */
void screen_clear(void);
void screen_fill_row(int row, Ink ink);
void screen_put_canvas(int row, const Canvas *canvas);
void screen_show(void);

/* Returns the place after the text. */
Place screen_put(Place place, Ink ink, const char *text);

/* How many columns the text takes. */
int screen_measure(const char *text);

/* Never goes back. */
Milliseconds screen_clock(void);

/* Waits for a key, but no longer than `patience`. */
Keystroke screen_wait(Milliseconds patience);

/* The same, but leaves the key to be read. Says whether there is one. */
bool screen_peek(Milliseconds patience);

/* Waits for as long as it takes a key to come, or the window to need drawing again. */
Keystroke screen_read(void);

#endif
