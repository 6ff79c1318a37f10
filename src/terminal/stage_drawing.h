/* Puts a stage on the screen: its maze or its list of keys, and the bars round it. */
#ifndef TERMINAL_STAGE_DRAWING_H
#define TERMINAL_STAGE_DRAWING_H

#include "terminal/stage.h"

void stage_draw(Stage *stage);

#endif
