/* Tells the studio how a roster is read, so that a teacher can see it and correct it. */
#ifndef SERVER_PUPILS_H
#define SERVER_PUPILS_H

#include "options/command.h"
#include "server/message.h"

/* The pupils, the columns and the rows left out. */
void pupils_answer(Command command, const Call *call, Reply *reply);

#endif
