#include "output/game_words.h"

#include <string.h>

#include "output/json_stream.h"

static void write_pair(void *stream, const char *english, const char *words)
{
    if (strcmp(english, words) == 0)
        return;
    stream_open(stream, NULL, '[');
    stream_text(stream, NULL, english);
    stream_text(stream, NULL, words);
    stream_close(stream, ']');
}

void game_words_write(const Language *language, Sink *sink)
{
    JsonStream *stream = &(JsonStream){.sink = sink};
    stream_open(stream, NULL, '{');
    stream_text(stream, "code", language_code(language));
    stream_text(stream, "direction", language_is_right_to_left(language) ? "rtl" : "ltr");
    stream_open(stream, "words", '[');
    language_visit(language, "game", write_pair, stream);
    stream_close(stream, ']');
    stream_close(stream, '}');
}
