/* Tells the studio what it may offer, so that it keeps no copy of the engine's lists or rules. */
#ifndef SERVER_CHOICES_H
#define SERVER_CHOICES_H

#include "options/command.h"
#include "server/message.h"

/* For each option of the command: its row of the table, its default, its choices, and what the rest
 * of the query rules out, with the reason. */
void choices_answer(Command command, const Call *call, Reply *reply);

#endif
