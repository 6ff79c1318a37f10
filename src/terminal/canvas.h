/* A picture made of characters. Each is a symbol, a joint of box lines, two by four dots, or in
 * ASCII a stroke. */
#ifndef TERMINAL_CANVAS_H
#define TERMINAL_CANVAS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* What a character is for; the screen chooses its colour. */
typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_STRONG,
    INK_WALL,
    INK_TRAIL,
    INK_GUIDE,
    INK_START,
    INK_GOAL,
    INK_PLAYER,
    INK_CHOSEN,
    INK_GOOD_NEWS,
    INK_BAD_NEWS,
    INK_COUNT,
} Ink;

/* The lines that leave the middle of a character. */
enum { ARM_UP = 1, ARM_RIGHT = 2, ARM_DOWN = 4, ARM_LEFT = 8 };

typedef struct {
    gunichar symbol; /* or 0; it hides the rest */
    char stroke;
    uint8_t arms;
    uint8_t dots; /* bit 2y + x */
    Ink ink;
} Tile;

typedef struct {
    int column, row;
} Place;

typedef struct {
    int columns, rows;
    Tile *tiles;
} Canvas;

Canvas *canvas_create(int columns, int rows);
void canvas_destroy(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_destroy)

/* NULL outside the canvas, where drawing does nothing. */
Tile *canvas_tile(const Canvas *canvas, Place place);

/* The character that holds a point, which is measured in dots. */
Place canvas_place(Point point);

void canvas_draw_dots(Canvas *canvas, Point from, Point to, Ink ink);
void canvas_draw_strokes(Canvas *canvas, Point from, Point to, Ink ink);
void canvas_erase_dot(Canvas *canvas, Point point);

/* The places must share a row or a column. */
void canvas_draw_arms(Canvas *canvas, Place from, Place to, Ink ink);

/* How much of a wall a symbol here would hide; 0 for none. */
int tile_weight(const Tile *tile);

/* The character that shows a tile best, in Unicode or in ASCII alone. */
gunichar tile_character(const Tile *tile, bool ascii);

#endif
