/* The menu that `mazepress play` opens with, and that every game can lead back to. */
#ifndef TERMINAL_MENU_H
#define TERMINAL_MENU_H

#include "terminal/session.h"

/* Until the player quits. A game that cannot start leaves its error on the menu. */
void menu_run(Session *session);

#endif
