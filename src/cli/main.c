#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "base/inputs.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/list.h"
#include "cli/memory.h"
#include "cli/print.h"
#include "options/option_files.h"
#include "server/server.h"
#include "terminal/terminal.h"

enum { EXIT_DONE, EXIT_SYSTEM_FAILED, EXIT_BAD_REQUEST };

/* The other commands print. */
static bool (*const runners[COMMAND_COUNT])(const Request *, Error *) = {
    [COMMAND_SERVE] = server_run,
    [COMMAND_PLAY] = terminal_play,
    [COMMAND_SCORES] = terminal_print_scores,
    [COMMAND_LIST] = list_run,
};

static void print_warning(void *context, const char *message)
{
    (void)context;
    fprintf(stderr, "mazepress: warning: %s\n", message);
}

static bool run(const Arguments *arguments, Error *error)
{
    const Command command = options_command(arguments->options);
    if (arguments->wants_help) {
        help_print(command, !arguments->names_command, arguments->wants_all_help);
        return true;
    }
    if (arguments->wants_version) {
        puts("mazepress " MAZEPRESS_VERSION);
        return true;
    }
    const Request request = {
        .options = arguments->options,
        .arguments = (const char *const *)arguments->operands->pdata,
        .argument_count = arguments->operands->len,
        .reporter = &(Reporter){.warn = print_warning},
    };
    return options_load_config(arguments->options, error) &&
           (runners[command] ? runners[command] : print_run)(&request, error);
}

static bool flush_standard_output(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_system(error, "cannot write standard output: %s", g_strerror(errno));
}

int main(int count, char **words)
{
    /* A closed pipe or a file size limit is then an error like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    memory_prepare(EXIT_SYSTEM_FAILED);

    RECORD_INPUTS(inputs);
    Arguments arguments;
    Error error = {0};
    const bool done = arguments_parse(words + (count > 0), &arguments, &error) &&
                      run(&arguments, &error) && flush_standard_output(&error);
    arguments_clear(&arguments);
    if (done)
        return EXIT_DONE;
    fprintf(stderr, "mazepress: %s\n", error.message);
    return error.kind == ERROR_REQUEST ? EXIT_BAD_REQUEST : EXIT_SYSTEM_FAILED;
}
