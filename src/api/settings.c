/* The public interface: making a job, and saying what it is to do. */
#include "api/handle.h"

#include "base/inputs.h"
#include "base/limits.h"

const char *mzp_version(void)
{
    return MAZEPRESS_VERSION;
}

const char *mzp_option_choice(const char *option, size_t index)
{
    const int id = names_index(option_name, option);
    const NameList choices = id >= 0 ? option_table[id].choices : NULL;
    for (size_t i = 0; choices && choices(i); i++)
        if (i == index)
            return choices(i);
    return NULL;
}

mzp_job *mzp_job_create(mzp_command command)
{
    /* The public numbers are fixed, and the program's are free to change. */
    static const Command known[] = {
        [MZP_SHEET] = COMMAND_SHEET,   [MZP_DAILY] = COMMAND_DAILY, [MZP_REPRINT] = COMMAND_REPRINT,
        [MZP_ANSWER] = COMMAND_ANSWER, [MZP_BOOK] = COMMAND_BOOK,   [MZP_CLASS] = COMMAND_CLASS,
    };
    if ((size_t)command >= G_N_ELEMENTS(known))
        return NULL;

    mzp_job *job = g_new0(mzp_job, 1);
    job->options = options_create(known[command]);
    job->arguments = g_ptr_array_new_with_free_func(g_free);
    job->typesetter = typesetter_create();
    return job;
}

static void forget_plan(mzp_job *job)
{
    g_clear_pointer(&job->plan, document_destroy);
}

void mzp_job_destroy(mzp_job *job)
{
    if (!job)
        return;
    forget_plan(job);
    outcome_clear(&job->outcome);
    typesetter_destroy(job->typesetter);
    g_bytes_unref(job->input);
    g_ptr_array_unref(job->arguments);
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        g_clear_pointer(&job->files_read[id], g_hash_table_unref);
    options_destroy(job->options);
    g_free(job);
}

const char *mzp_job_error(const mzp_job *job)
{
    return job->error.message;
}

static bool set_value(Options *options, OptionId id, bool negated, const char *value, Error *error)
{
    if (id == OPTION_OPEN || id == OPTION_QUIET)
        return error_request(error, "%s has no effect on the library; leave it out",
                             option_name(id));
    if (option_table[id].type != TYPE_FLAG)
        return value ? options_set(options, option_name(id), value, ORIGIN_USER, error)
                     : error_request(error, "%s needs a value", option_name(id));

    /* Kept as a plain yes or no, so that it reads back the same however it was put. */
    Value flag = {.text = value ? value : ""};
    return value_parse(&option_table[id], &flag, error) &&
           options_set(options, option_name(id), flag.flag != negated ? "yes" : "no", ORIGIN_USER,
                       error);
}

static bool set_option(mzp_job *job, const char *option, const char *value, Error *error)
{
    bool negated;
    const int id = options_find(option, &negated, error);
    RECORD_INPUTS(inputs);
    if (id < 0 || !set_value(job->options, id, negated, value, error))
        return false;
    g_clear_pointer(&job->files_read[id], g_hash_table_unref);
    job->files_read[id] = g_steal_pointer(&inputs.paths);
    return true;
}

mzp_status mzp_job_set(mzp_job *job, const char *option, const char *value)
{
    Error error;
    forget_plan(job);
    return handle_conclude(job, set_option(job, option, value, &error), &error);
}

const char *mzp_job_get(const mzp_job *job, const char *option)
{
    const int id = names_index(option_name, option);
    return id >= 0 ? options_text(job->options, id) : NULL;
}

static bool add_argument(mzp_job *job, const char *argument, Error *error)
{
    const CommandSpec *command = &commands[options_command(job->options)];
    if (job->arguments->len == command->most_arguments)
        return error_request(error, "unexpected \"%s\"; a %s job takes %s argument", argument,
                             command->name, command->most_arguments ? "only one" : "no");
    g_ptr_array_add(job->arguments, g_strdup(argument));
    return true;
}

mzp_status mzp_job_add_argument(mzp_job *job, const char *argument)
{
    Error error;
    forget_plan(job);
    return handle_conclude(job, add_argument(job, argument, &error), &error);
}

static bool set_input(mzp_job *job, const void *bytes, size_t size, Error *error)
{
    const Command command = options_command(job->options);
    if (command != COMMAND_BOOK && command != COMMAND_CLASS)
        return error_request(error, "a %s job reads no input; only a book or a class does",
                             commands[command].name);
    if (size > LIMIT_FILE_BYTES)
        return error_request(error, "the input is over the limit of %d MiB",
                             LIMIT_FILE_BYTES >> 20);
    g_bytes_unref(job->input);
    job->input = g_bytes_new(bytes, size);
    return true;
}

mzp_status mzp_job_set_input(mzp_job *job, const void *bytes, size_t size)
{
    Error error;
    forget_plan(job);
    return handle_conclude(job, set_input(job, bytes, size, &error), &error);
}

void mzp_job_on_warning(mzp_job *job, mzp_warning_function function, void *context)
{
    job->caller.warn = function;
    job->caller.warn_context = context;
}

void mzp_job_on_note(mzp_job *job, mzp_note_function function, void *context)
{
    job->caller.note = function;
    job->caller.note_context = context;
}

void mzp_job_on_progress(mzp_job *job, mzp_progress_function function, void *context)
{
    job->caller.progress = function;
    job->caller.progress_context = context;
}
