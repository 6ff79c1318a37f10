#include "job/naming.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_name.h"
#include "base/inputs.h"
#include "document/wording.h"
#include "maze/code.h"
#include "paper/sides.h"

enum { LONGEST_FILLED_NAME = 120 }; /* bytes, which leaves room in a name of 255 */

typedef struct {
    const Document *document;
    GArray *targets;
    GHashTable *taken; /* folded paths and places, to the last number tried after each */
    MadeFolders *made_folders;
} Naming;

/* Fit to stand in one file name on any system, and neither hidden nor like an option. */
static char *make_safe(const char *name)
{
    GString *safe = g_string_new(NULL);
    for (const char *c = name; *c && safe->len < LONGEST_FILLED_NAME; c = g_utf8_next_char(c)) {
        const gunichar character = g_utf8_get_char(c);
        const bool at_edge = (c == name && strchr(".- ", *c)) || (!c[1] && strchr(". ", *c));
        const bool unsafe = at_edge || strchr("/\\:*?\"<>|", *c) || !g_unichar_isprint(character) ||
                            (*c == '.' && c[1] == '.');
        g_string_append_unichar(safe, unsafe ? '_' : character);
    }
    return g_string_free(safe, FALSE);
}

static const FileChoice *file_of(const Document *document, const Part *part)
{
    return &document->settings->files.to[part->destination];
}

static char *fill_path(const Document *document, const Part *part)
{
    const Puzzle *puzzle = document_puzzle(document, part->puzzles.first);
    char date[DATE_ISO_SIZE], code[CODE_SIZE];
    date_format_iso(puzzle->date == DATE_NONE ? document->settings->today : puzzle->date, date);
    code_format(&puzzle->recipe, code);
    g_autofree char *number = g_strdup_printf("%u", puzzle->number);
    g_autofree char *name = make_safe(puzzle->name && *puzzle->name ? puzzle->name : "unnamed");
    g_autofree char *first = make_safe(puzzle->name ? puzzle->given : "unnamed");
    const Placeholder placeholders[] = {{"n", number},  {"date", date},   {"code", code},
                                        {"name", name}, {"first", first}, {0}};
    return wording_replace(file_of(document, part)->name, placeholders);
}

/* Puts "-2", or with three digits "-002", before the ending. */
static char *numbered(const char *path, unsigned number, int digits)
{
    const char *dot = strrchr(path, '.');
    const size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    return g_strdup_printf("%.*s-%0*u%s", (int)stem, path, digits, number, path + stem);
}

/* Many file systems ignore letter case, and how an accent is encoded. */
static char *fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

static bool claim_folded(Naming *naming, const char *text)
{
    g_autofree char *folded = fold(text);
    return !g_hash_table_contains(naming->taken, folded) &&
           g_hash_table_insert(naming->taken, g_steal_pointer(&folded), GUINT_TO_POINTER(1));
}

/* Both as it is spelled and where it leads, since links give one file many spellings. */
static bool claim(Naming *naming, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *place = file_name_place(path);
    return claim_folded(naming, absolute) && (!place || claim_folded(naming, place));
}

static char *claim_distinct(Naming *naming, const char *path)
{
    if (claim(naming, path))
        return g_strdup(path);

    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    char *folded = fold(absolute), *distinct = NULL;
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(naming->taken, folded));
    do {
        g_free(distinct);
        distinct = numbered(path, ++number, 1);
    } while (!claim(naming, distinct));
    g_hash_table_insert(naming->taken, folded, GUINT_TO_POINTER(number));
    return distinct;
}

static unsigned count_files(const Target *whole)
{
    return whole->format->holds == HOLDS_ONE_PAGE ? whole->sides.count : 1;
}

/* File `index` of a part whose format may need a file for each page. */
static char *path_of_file(const Target *whole, const char *path, unsigned index)
{
    const unsigned page = whole->sides.first + index + 1;
    return count_files(whole) > 1 ? numbered(path, page, 3) : g_strdup(path);
}

static bool is_free(const Target *whole, const char *path)
{
    for (unsigned i = 0; i < count_files(whole); i++) {
        g_autofree char *file = path_of_file(whole, path, i);
        if (lstat(file, &(struct stat){0}) == 0)
            return false;
    }
    return true;
}

/* Another run may have chosen the name, and be drawing still. Looking at the folder comes last,
 * since that run gives up its reservation only once its files are there. */
static bool reserve_if_free(Target *whole, const char *path)
{
    if (!file_name_reserve(path, &whole->reservation))
        return false;
    if (is_free(whole, path))
        return true;
    file_name_release(whole->reservation);
    return false;
}

static char *choose_free_path(Target *whole)
{
    g_autofree char *plain = g_strconcat("maze.", whole->format->name, NULL);
    char *path = g_strdup(plain);
    for (unsigned number = 2; !reserve_if_free(whole, path); number++) {
        g_free(path);
        path = numbered(plain, number, 1);
    }
    return path;
}

static bool is_missing(const char *folder)
{
    return strcmp(folder, ".") != 0 && access(folder, F_OK) != 0 && errno == ENOENT;
}

static bool make_folder(Naming *naming, const char *path, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const int outermost = (int)naming->made_folders->len;
    char *missing = g_strdup(folder);
    for (; is_missing(missing); missing = g_path_get_dirname(missing))
        g_ptr_array_insert(naming->made_folders, outermost, missing);
    g_free(missing);
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           error_system(error, "cannot make the folder \"%s\": %s", folder, g_strerror(errno));
}

static bool add_file(Naming *naming, const Target *whole, unsigned index, Error *error)
{
    const FileChoice *file = file_of(naming->document, whole->part);
    const bool splits = file->splits;
    g_autofree char *path = path_of_file(whole, whole->path, index);
    if (splits && !make_folder(naming, path, error))
        return false;

    Target target = *whole;
    target.reservation = whole->is_new && index == 0 ? whole->reservation : -1;
    target.path = splits ? claim_distinct(naming, path) : g_strdup(path);
    if (count_files(whole) > 1)
        target.sides = (Span){whole->sides.first + index, 1};
    g_array_append_val(naming->targets, target);

    if (!splits && !claim(naming, path))
        return error_option(error, file->option,
                            "\"%s\" would be written twice; give --%s a name of its own", path,
                            file->option);
    return !inputs_include(target.path) ||
           error_option(error, file->option,
                        "\"%s\" is an input of this run; write to another name", target.path);
}

static bool add_part(Naming *naming, const Part *part, Error *error)
{
    const FileChoice *file = file_of(naming->document, part);
    Target whole = {.part = part,
                    .format = file->format,
                    .sides = {0, sides_count(naming->document, part)},
                    .is_new = !file->name};
    if (part->destination == DESTINATION_OUTPUT &&
        !target_select_sides(&naming->document->settings->files, &whole.sides, error))
        return false;

    g_autofree char *path =
        whole.is_new ? choose_free_path(&whole) : fill_path(naming->document, part);
    whole.path = path;
    if (strcmp(path, "-") == 0 && !target_check_single(&whole, error))
        return false;
    for (unsigned i = 0; i < count_files(&whole); i++)
        if (!add_file(naming, &whole, i, error))
            return false;
    return true;
}

static void clear_target(void *element)
{
    Target *target = element;
    sink_destroy(target->sink);
    file_name_release(target->reservation);
    g_free(target->path);
}

GArray *naming_list_targets(const Document *document, MadeFolders *made_folders, Error *error)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_set_clear_func(targets, clear_target);
    Naming naming = {document, targets, taken, made_folders};
    for (size_t i = 0; i < document->parts->len; i++)
        if (!add_part(&naming, document_part(document, i), error))
            return NULL;
    return g_steal_pointer(&targets);
}

void naming_drop_empty_folders(MadeFolders *made_folders)
{
    for (size_t i = made_folders->len; i > 0; i--) {
        char *folder = made_folders->pdata[i - 1];
        rmdir(folder);
        g_free(folder);
    }
    g_ptr_array_unref(made_folders);
}

/* The files of "sheets/{name}.pdf" bring their folder with them. */
static bool will_be_made(const FileChoice *output, const char *folder)
{
    return output->name && output->splits && g_str_has_prefix(output->name, folder) &&
           output->name[strlen(folder)] == '/';
}

static bool check_folder(const FileSettings *files, const FileChoice *file, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(file->name);
    const int descriptor = file_name_descriptor(file->name);
    if (descriptor >= 0 && fcntl(descriptor, F_GETFD) < 0) /* our next file would take its number */
        return error_option(error, file->option, "cannot write \"%s\": it is not open; name a file",
                            file->name);
    return !is_missing(folder) || will_be_made(&files->to[DESTINATION_OUTPUT], folder) ||
           error_option(error, file->option, "cannot write \"%s\": there is no such folder",
                        file->name);
}

bool naming_check_folders(const FileSettings *files, Error *error)
{
    for (const FileChoice *file = files->to; file < files->to + DESTINATION_COUNT; file++) {
        const bool is_plain = file->name && !file->splits && strcmp(file->name, "-") != 0;
        if (is_plain && !check_folder(files, file, error))
            return false;
    }
    return true;
}
