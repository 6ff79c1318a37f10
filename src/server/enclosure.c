#include "server/enclosure.h"

#include "input/user_archive.h"
#include "input/zip.h"
#include "server/caps.h"

#define ARCHIVE_ROSTER "roster"

static const char *const input_names[COMMAND_COUNT] = {
    [COMMAND_BOOK] = ARCHIVE_BOOK, [COMMAND_CLASS] = ARCHIVE_ROSTER};

static bool is_roster(const char *path)
{
    return g_str_equal(path, ARCHIVE_ROSTER);
}

/* A spreadsheet is a zip archive too, and is the roster itself. */
static bool holds_roster(GBytes *zip)
{
    Error reported_later;
    g_autoptr(GHashTable) files = zip_unpack(zip, is_roster, CAP_BODY_BYTES, &reported_later);
    return files && g_hash_table_size(files) > 0;
}

bool enclosure_open(Enclosure *enclosure, Command command, const Call *call, Error *error)
{
    const char *input_name = input_names[command];
    if (!call->body)
        return true;
    if (!user_archive_is_one(call->body) ||
        (command == COMMAND_CLASS && !holds_roster(call->body))) {
        enclosure->input = call->body;
        return input_name ||
               error_request(error, "the body must be a zip archive of the files that the query "
                                    "names; with no files, use GET");
    }
    enclosure->files = user_archive_open(call->body, ".", input_name, error);
    enclosure->input = input_name ? bundle_find(input_name) : NULL;
    return enclosure->files && (connection_hold(call->connection, bundle_size(enclosure->files)) ||
                                error_cancelled(error));
}

void enclosure_clear(Enclosure *enclosure)
{
    bundle_destroy(enclosure->files);
}
