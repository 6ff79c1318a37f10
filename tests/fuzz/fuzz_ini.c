/* INI text, and through it the reader of every type of option. */
#include "base/text_file.h"
#include "fuzz/fuzz.h"
#include "options/options.h"

/* Goes on after a wrong value, so that each line of an input is tried. */
static bool set_option(void *options, const IniEntry *entry, Error *error)
{
    if (entry->key && !options_set(options, entry->key, entry->value, ORIGIN_USER, error))
        fuzz_refused(error);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    g_autofree char *text = text_decode(data, size, &error);
    if (!text)
        return fuzz_refused(&error);
    g_autoptr(Options) options = options_create((Command)(size % COMMAND_COUNT));
    options_forbid_files(options);
    return ini_visit(text, "file.ini", set_option, options, &error) ? 0 : fuzz_refused(&error);
}
