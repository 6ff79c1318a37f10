#include "terminal/printout.h"

#include "job/job.h"
#include "options/option_files.h"

char *printout_save(const Options *playing, const char *code, const char *mask_file,
                    const char *mask_text, const char *reveal, Error *error)
{
    g_autoptr(Options) options = options_create(COMMAND_REPRINT);
    const Request request = {.options = options, .arguments = &code, .argument_count = 1};
    const char *paper = options_text(playing, OPTION_PAPER);
    Outcome outcome = {0};
    const bool saved =
        options_load_config(options, error) &&
        options_set(options, "format", "pdf", ORIGIN_USER, error) &&
        (!*paper || options_set(options, "paper", paper, ORIGIN_USER, error)) &&
        (!mask_file || options_set(options, "mask", mask_file, ORIGIN_USER, error)) &&
        (!mask_text || options_set(options, "mask-text", mask_text, ORIGIN_USER, error)) &&
        (!reveal || options_set(options, "reveal", reveal, ORIGIN_USER, error)) &&
        job_write_files(&request, &outcome, error);
    char *path = saved ? g_strdup(outcome.path) : NULL;
    outcome_clear(&outcome);
    return path;
}
