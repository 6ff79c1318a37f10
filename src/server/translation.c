#include "server/translation.h"

#include "options/option_files.h"
#include "options/words.h"
#include "output/game_words.h"

/* A language that is asked for wins, then config.ini's, then the browser's, then the locale's. A
 * browser that says English has often just not been told otherwise. */
static bool read_parameter(Options *options, Parameter parameter, Error *error)
{
    const char *name = option_name(OPTION_LANGUAGE),
               *value = parameter.value ? parameter.value : "";
    if (name_equal(parameter.key, name))
        return options_set(options, name, value, ORIGIN_USER, error);
    if (!name_equal(parameter.key, "browser"))
        return error_request(error, "this address takes only language and browser");
    return options_has(options, OPTION_LANGUAGE) || language_index(value) <= 0 ||
           options_set(options, name, value, ORIGIN_CONFIG, error);
}

static bool choose_language(const Call *call, Options *options, Error *error)
{
    if (!options_load_config(options, error))
        return false;
    options_forbid_files(options);
    for (size_t i = 0; i < call->parameter_count; i++)
        if (!read_parameter(options, call->parameters[i], error))
            return false;
    return options_load_language(options, NULL, error);
}

static bool append(void *text, const void *bytes, size_t size)
{
    g_string_append_len(text, bytes, (gssize)size);
    return true;
}

static bool answer(const Call *call, Reply *reply, Error *error)
{
    g_autoptr(Options) options = options_create(COMMAND_SHEET);
    g_autoptr(GString) text = g_string_new(NULL);
    Sink *sink =
        choose_language(call, options, error) ? sink_create_callback(append, text, error) : NULL;
    if (!sink)
        return false;
    game_words_write(options_language(options), sink);
    const bool is_whole = sink_commit(sink, error);
    sink_destroy(sink);
    if (is_whole)
        reply_succeed(reply, "application/json", g_bytes_new(text->str, text->len));
    return is_whole;
}

void translation_answer(const Call *call, Reply *reply)
{
    Error error;
    if (!answer(call, reply, &error))
        reply_error(reply, &error);
}
