#include "cli/print.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/launch.h"
#include "cli/progress_bar.h"
#include "job/job.h"
#include "output/press.h"

static atomic_int caught_signal;

static void note_signal(int number)
{
    caught_signal = number;
}

/* A second signal ends the program at once. One that the shell has us ignore stays ignored. */
static void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (signal(numbers[i], SIG_IGN) != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
}

static bool show_progress(void *bar, const char *stage, size_t done, size_t total)
{
    progress_bar_set(bar, stage, done, total);
    return caught_signal == 0;
}

static void show_warning(void *bar, const char *message)
{
    progress_bar_print(bar, "mazepress: warning: ", message);
}

static void show_note(void *bar, const char *message)
{
    progress_bar_print(bar, (char[]){g_ascii_toupper(*message), '\0'}, message + 1);
}

static void print_count(const char *before, size_t count, const char *noun)
{
    fprintf(stderr, "%s%zu %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void print_outcome(const Outcome *outcome)
{
    if (outcome->report)
        fputs(outcome->report, stderr);
    fprintf(stderr, "Wrote %s", strcmp(outcome->path, "-") ? outcome->path : "standard output");
    if (outcome->file_count > 1)
        print_count(" and ", outcome->file_count - 1, "more file");
    print_count(": ", outcome->maze_count, "maze");
    if (outcome->format->holds != HOLDS_MAZES)
        print_count(", ", outcome->page_count, "page");
    if (outcome->seed) {
        g_autofree char *seed = g_strdelimit(g_strdup(outcome->seed), "\n\r\033", ' ');
        fprintf(stderr, ", seed %s", seed);
    }
    fputc('\n', stderr);
    if (outcome->advice)
        fprintf(stderr, "%s\n", outcome->advice);
}

static bool check_standard_output(const Options *options, Error *error)
{
    if (strcmp(options_text(options, OPTION_OUTPUT), "-") != 0)
        return true;
    if (options_asked(options, OPTION_OPEN) && options_flag(options, OPTION_OPEN))
        return error_option(error, "open", "--open has no effect on standard output; name a file");
    const Format *format = files_format(options, DESTINATION_OUTPUT, error);
    const bool binary = format == &format_pdf || format == &format_press || format == &format_png;
    return !binary || !isatty(STDOUT_FILENO) ||
           error_request(error,
                         "a %s file would garble the terminal; redirect it, or use --format txt",
                         format->name);
}

static bool write_with_progress(const Request *request, Outcome *outcome, Error *error)
{
    /* A bar would get in the way of someone typing a list of names. */
    const bool typed = request->argument_count > 0 && strcmp(request->arguments[0], "-") == 0 &&
                       isatty(STDIN_FILENO);
    const bool quiet = options_flag(request->options, OPTION_QUIET);
    ProgressBar *bar = progress_bar_create(!typed && !quiet);
    Request watched = *request;
    watched.reporter = &(Reporter){show_warning, show_progress, bar, quiet ? NULL : show_note};

    catch_signals();
    const bool written = job_write_files(&watched, outcome, error);
    progress_bar_destroy(bar);
    if (!written && caught_signal)
        raise(caught_signal);
    return written;
}

bool print_run(const Request *request, Error *error)
{
    const Options *options = request->options;
    Outcome outcome = {0};
    const bool written =
        check_standard_output(options, error) && write_with_progress(request, &outcome, error);
    if (written && !outcome.quiet)
        print_outcome(&outcome);
    if (written && outcome.open && strcmp(outcome.path, "-") != 0 &&
        !launch_viewer(outcome.path, error))
        report_warning(request->reporter, "%s", error->message);
    outcome_clear(&outcome);
    return written;
}
