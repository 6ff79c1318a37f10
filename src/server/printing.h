/* Answers a call by running a printing command. */
#ifndef SERVER_PRINTING_H
#define SERVER_PRINTING_H

#include "options/options.h"
#include "output/format.h"
#include "server/turn.h"

/* What a path asks for. */
typedef struct {
    Command command;
    Destination destination;
    const Format *format;
    bool wants_report; /* the preflight report, in place of the file */
    bool is_for_game;  /* so config.ini, which holds defaults for printing, has no say */
} Order;

void printing_answer(const Order *order, Turn *turn, Reply *reply);

#endif
