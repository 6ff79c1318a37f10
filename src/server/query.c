#include "server/query.h"

/* These are about where the result goes and how the program runs, which the server decides. */
static const OptionId reserved_options[] = {OPTION_OUTPUT, OPTION_KEY,  OPTION_COVER, OPTION_FORMAT,
                                            OPTION_JOBS,   OPTION_OPEN, OPTION_QUIET};

static bool check_not_reserved(const char *key, Error *error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(reserved_options); i++) {
        const char *name = option_name(reserved_options[i]);
        if (name_equal(key, name))
            return error_option(error, name,
                                "a query cannot set %s; the address says which file is wanted, as "
                                "in /sheet.svg, /class-key.pdf or /book-cover.pdf",
                                name);
    }
    return true;
}

bool query_takes_codes(Command command)
{
    return command == COMMAND_REPRINT || command == COMMAND_ANSWER;
}

bool query_read(const Call *call, Options *options, GPtrArray *codes, Error *error)
{
    options_forbid_files(options);
    for (size_t i = 0; i < call->parameter_count; i++) {
        const char *key = call->parameters[i].key;
        const char *value = call->parameters[i].value;
        if (!*key && !value) /* a stray & */
            continue;
        if (query_takes_codes(options_command(options)) && name_equal(key, "code"))
            g_ptr_array_add(codes, (char *)(value ? value : ""));
        else if (!check_not_reserved(key, error) ||
                 !options_set(options, key, value, ORIGIN_USER, error))
            return false;
    }
    return true;
}
