/* /play-words.json: the game's words, in the language that suits the player. */
#ifndef SERVER_TRANSLATION_H
#define SERVER_TRANSLATION_H

#include "server/message.h"

void translation_answer(const Call *call, Reply *reply);

#endif
