#include "server/query.h"

#include "server/caps.h"

/* These are about where the result goes and how the program runs, which the server decides. */
static const OptionId reserved_options[] = {OPTION_OUTPUT, OPTION_KEY,  OPTION_COVER, OPTION_FORMAT,
                                            OPTION_JOBS,   OPTION_OPEN, OPTION_QUIET};

bool query_reserves(OptionId id)
{
    for (size_t i = 0; i < G_N_ELEMENTS(reserved_options); i++)
        if (reserved_options[i] == id)
            return true;
    return false;
}

static bool check_not_reserved(const char *key, Error *error)
{
    const int id = names_index(option_name, key);
    return id < 0 || !query_reserves(id) ||
           error_option(error, option_name(id),
                        "a query cannot set %s; the address says which file is wanted, as "
                        "in /sheet.svg, /class-key.pdf or /book-cover.pdf",
                        option_name(id));
}

bool query_takes_codes(Command command)
{
    return command == COMMAND_REPRINT || command == COMMAND_ANSWER;
}

bool query_read(const Call *call, Options *options, Enclosure *enclosure, GPtrArray *codes,
                Error *error)
{
    if (!enclosure_open(enclosure, options_command(options), call, error))
        return false;
    options_forbid_files(options);
    options_cap_mazes(options, CAP_MAZES);
    if (addresses_are_shared(call->addresses))
        options_isolate_pictures(options);
    for (size_t i = 0; i < call->parameter_count; i++) {
        const char *key = call->parameters[i].key;
        const char *value = call->parameters[i].value;
        if (!*key && !value) /* a stray & */
            continue;
        if (query_takes_codes(options_command(options)) && name_equal(key, "code"))
            g_ptr_array_add(codes, g_strdup(value ? value : ""));
        else if (!check_not_reserved(key, error) ||
                 !options_set(options, key, value, ORIGIN_USER, error))
            return false;
    }
    return true;
}
