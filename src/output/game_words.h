/* The browser game's words, as templates/web/game/words.js takes them. */
#ifndef OUTPUT_GAME_WORDS_H
#define OUTPUT_GAME_WORDS_H

#include "base/language.h"
#include "base/sink.h"

/* JSON that is safe inside an HTML script element. */
void game_words_write(const Language *language, Sink *sink);

#endif
