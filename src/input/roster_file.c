#include "input/roster_file.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_header.h"
#include "input/roster_headings.h"

static const char refusal[] = "this is not a roster; save the list of names as .xlsx or as CSV, or "
                              "type one name on each line";

bool roster_file_refuse(const Spreadsheet *sheet, Error *error)
{
    return spreadsheet_refuse(sheet, 0, error, "%s", refusal);
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

/* Markup, RTF, JSON, a script or an INI file. "<b>Max</b>" and "{code}" are still names. */
static bool is_other_text(const char *text)
{
    return matches("\\A\\s*+(<(\\?xml|!doctype|!--|html|head|body|meta|table|svg)|%!PS|#!/|"
                   "{\\\\rtf|[[{]\\s*+[\"{[]|begin:vcard|mime-version:|"
                   "([#;].*+\\s++){0,50}+(\\[.*]\\s++)?[a-z-]++ *+= *+\\S)",
                   text);
}

/* The first lines, which are enough to judge by. */
static char *top_of(const char *text)
{
    enum { MOST_BYTES = 1 << 16 };
    const char *end = text + strnlen(text, MOST_BYTES);
    while ((*end & 0xc0) == 0x80)
        end--;
    return g_strndup(text, end - text);
}

/* As "am101" or "ada@example.org", but not the "1.Adler" of a numbered list. */
static bool is_id(const char *text)
{
    return !has_letter(text) ||
           (strpbrk(text, DIGITS "@") && !strchr(text, ' ') && !list_mark_size(text));
}

/* How many lines hold more than a name. "Adler, Zoë" and "King, Al, Jr." do not; "Ana, 3" and
 * "Ana, Bo, Cy" do. */
static size_t count_split_rows(const Spreadsheet *sheet, size_t first_row)
{
    size_t split = 0;
    for (size_t i = first_row; i < sheet->rows->len; i++) {
        const Row *row = spreadsheet_row(sheet, i);
        if (row->count == 1 || row_is_title(sheet, i))
            continue;
        const char *last = spreadsheet_entry(sheet, row, row->count - 1)->text;
        split += sheet->separator != ',' || strpbrk(last, DIGITS "@") || strchr(last, ',') ||
                 is_role(last) || is_id(spreadsheet_entry(sheet, row, 0)->text) ||
                 strchr(spreadsheet_entry(sheet, row, 0)->text, ',') ||
                 (row->count > 2 && !matches("^(jn?r|sn?r|ii|iii|iv)\\.?$", last));
    }
    return split;
}

/* As in "Adler,Zoë" on every line, which a program wrote. */
static bool has_only_tight_commas(const char *text)
{
    return matches(",[^\\s,]", text) && !strstr(text, ", ") && !matches("(?m)^[^,\\n]++$", text) &&
           !matches("(?m)^,", text);
}

/* As in "Ana, Red" and "Bo, Red", where few words recur: a team or a sex, and no half of a name. */
static bool has_column_of_kinds(const Spreadsheet *sheet)
{
    enum { FEWEST_ROWS = 5 };
    const Tally second = tally_column(sheet, 0, 1, has_letter);
    return second.filled >= FEWEST_ROWS &&
           3 * second.filled > 2 * MIN(sheet->rows->len, HEADER_REACH) &&
           column_varies(sheet, 0, 0) && !column_varies(sheet, 0, 1);
}

/* How well a separator explains the text: not at all, by splitting it, or by each heading. */
static size_t score_split(const Spreadsheet *sheet, const char *text, const RosterOptions *options)
{
    const Header header = header_find(sheet, options);
    const Row *row = header.known ? spreadsheet_row(sheet, header.row) : NULL;
    if (row && row->count > 1)
        return 1 + header.known + (header.names ? HEADER_REACH : 0);
    const size_t split = count_split_rows(sheet, header.row);
    if (row) /* a lone heading makes a list, unless most lines say otherwise */
        return 2 * split >= sheet->rows->len - header.row;
    if (split > 0 || sheet->separator != ',')
        return split > 0;
    return *roster_choice(options, FIELD_NAME)
               ? strchr(text, ',') != NULL
               : has_only_tight_commas(text) || has_column_of_kinds(sheet);
}

/* Or 0 for a list with one name on each line. */
static char choose_separator(const char *top, const RosterOptions *options)
{
    char best = 0;
    size_t best_score = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        g_autoptr(Spreadsheet) trial = spreadsheet_create("", NULL);
        Error ignored; /* the top may end within quotes */
        spreadsheet_read_csv(trial, top, *separator, &ignored);
        const size_t score = score_split(trial, top, options);
        if (score > best_score) {
            best_score = score;
            best = *separator;
        }
    }
    return best;
}

/* "Nom, Kim" may be a pupil as well as a header like "Nom, Ville". */
static bool check_first_line(const Spreadsheet *sheet, const char *top, Error *error)
{
    const Header header = header_find(sheet, &(RosterOptions){0});
    if (sheet->separator != ',' || header.known != 1 || count_split_rows(sheet, header.row) > 0)
        return true;
    const Row *row = spreadsheet_row(sheet, header.row);
    const char *first = spreadsheet_entry(sheet, row, 0)->text;
    g_autofree char *spaced = g_strconcat(first, ", ", NULL);
    if (!heading_is_also_name(first) || !strstr(top, spaced))
        return true;
    return spreadsheet_refuse(sheet, row->line, error,
                              "\"%s\" may be a heading or a pupil; give --name-column \"%s\" if it "
                              "is a heading, or else add a line \"Name\" above it",
                              first, first);
}

/* A table that was lined up with spaces, with tabs in their place. NULL unless its header shows it.
 */
static char *tabulate(const char *text, const RosterOptions *options)
{
    g_autoptr(GRegex) gap = g_regex_new("(?<=[^ \\n]) {2,}+", G_REGEX_RAW, 0, NULL);
    g_autofree char *tabbed = g_regex_replace_literal(gap, text, -1, 0, "\t", 0, NULL);
    g_autoptr(Spreadsheet) trial = spreadsheet_create("", NULL);
    Error ignored;
    if (!tabbed || !spreadsheet_read_csv(trial, tabbed, '\t', &ignored))
        return NULL;
    const Header header = header_find(trial, options);
    return header.names && header.known > 1 ? g_steal_pointer(&tabbed) : NULL;
}

static bool read_text(Spreadsheet *sheet, const char *text, const RosterOptions *options,
                      Error *error)
{
    g_autofree char *top = top_of(text);
    if (is_other_text(top))
        return roster_file_refuse(sheet, error);
    const char separator = choose_separator(top, options);
    if (separator)
        return spreadsheet_read_csv(sheet, text, separator, error) &&
               (*roster_choice(options, FIELD_NAME) || check_first_line(sheet, top, error));
    g_autofree char *tabbed = strstr(top, "  ") ? tabulate(text, options) : NULL;
    return tabbed ? spreadsheet_read_csv(sheet, tabbed, '\t', error)
                  : spreadsheet_read_list(sheet, text, error);
}

/* The cells of a sheet that has one in each row, each on its own line. NULL for any other sheet. */
static char *lines_of(const Spreadsheet *sheet)
{
    enum { MOST_LINES = 1 << 20 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0, line = 1; i < sheet->rows->len; i++) {
        const Row *row = spreadsheet_row(sheet, i);
        if (row->count > 1 || row->line > MOST_LINES || (i > 0 && row->line <= line))
            return NULL;
        for (; line < row->line; line++)
            g_string_append_c(text, '\n');
        g_string_append(text, spreadsheet_entry(sheet, row, 0)->text);
    }
    return g_string_free(g_steal_pointer(&text), false);
}

/* By its header, or by rows such as no list of names has. */
static bool is_plainly_table(const char *top, char separator, const RosterOptions *options)
{
    g_autoptr(Spreadsheet) trial = spreadsheet_create("", NULL);
    Error ignored;
    spreadsheet_read_csv(trial, top, separator, &ignored);
    return header_find(trial, options).known > 1 ||
           (!strstr(top, ", ") && 2 * count_split_rows(trial, 0) > trial->rows->len);
}

/* A spreadsheet that expects another separator puts each whole line of a CSV file into one cell,
 * and saves it so. */
static bool split_cells(Spreadsheet *sheet, const RosterOptions *options, Error *error)
{
    g_autofree char *text = lines_of(sheet);
    if (!text || !strpbrk(text, SEPARATORS))
        return true;
    g_autofree char *top = top_of(text);
    const char separator = choose_separator(top, options);
    if (!separator || !is_plainly_table(top, separator, options))
        return true;
    g_array_set_size(sheet->rows, 0);
    g_array_set_size(sheet->entries, 0);
    return spreadsheet_read_csv(sheet, text, separator, error);
}

bool roster_file_read(Spreadsheet *sheet, GBytes *bytes, const RosterOptions *options, Error *error)
{
    sheet->refusal = refusal;
    g_autofree char *text = NULL;
    return spreadsheet_open(sheet, bytes, options->encoding, &text, error) &&
           (!text || read_text(sheet, text, options, error)) && split_cells(sheet, options, error);
}
