#include "input/roster_survey.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_file.h"
#include "input/roster_header.h"
#include "input/roster_names.h"

typedef struct {
    size_t names, remarks, group_names, marked, odd, numbers, whole_numbers;
    bool greets, has_sections;
    const char *first;
} Counts;

/* Where a name comes in parts, one word alone is already odd. */
bool names_nobody(const Columns *columns, const char *name)
{
    return is_remark(name, columns->fields[FIELD_NAME].count > 1 ? 1 : 2);
}

static Counts count_names(Spreadsheet *sheet, const Columns *columns)
{
    Counts counts = {0};
    for (size_t i = columns->first_row; i < sheet->rows->len; i++) {
        const char *name = name_on_record(sheet, columns, spreadsheet_row(sheet, i));
        if (!name[list_mark_size(name)])
            continue;
        counts.first = counts.first ? counts.first : name;
        counts.greets |= counts.names++ < 3 && is_greeting(name);
        counts.remarks += names_nobody(columns, name);
        const bool names_group = !columns->header && is_group_name(name);
        counts.group_names += names_group;
        counts.has_sections |= names_group && (name == counts.first || row_follows_gap(sheet, i));
        counts.marked += list_mark_size(name) > 0;
        counts.numbers += !has_letter(name) && strpbrk(name, DIGITS);
        counts.whole_numbers += !name[strspn(name, DIGITS)];
        counts.odd += is_sentence(name) || !(has_letter(name) || strpbrk(name, DIGITS));
    }
    return counts;
}

/* Pupils may go by numbers, for privacy, but not by fractions or dates. */
static bool check_numbers(const Spreadsheet *sheet, const Counts *counts, Error *error)
{
    static const char doubt[] = "these are numbers, not names; if the pupils go by numbers, add a "
                                "line \"Name\" above them";
    if (counts->whole_numbers < counts->numbers)
        return spreadsheet_refuse(sheet, 0, error, "%s", doubt);
    spreadsheet_warn(sheet, 0, "%s", doubt);
    return true;
}

static bool is_prose(const Counts *counts)
{
    return counts->odd == counts->names || (counts->odd > 0 && counts->greets) ||
           (counts->odd > 1 && 3 * counts->odd >= counts->names);
}

/* "Ana 3" and "Bo 4" are names with numbers, but "Table 3" and "Table 4" are nothing without them.
 */
static bool has_numbers_beside(Spreadsheet *sheet, const Columns *columns)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const size_t end = MIN(sheet->rows->len, columns->first_row + HEADER_REACH);
    for (size_t i = columns->first_row; i < end; i++) {
        const char *name = name_on_record(sheet, columns, spreadsheet_row(sheet, i));
        name += list_mark_size(name);
        g_autofree char *bare = without_numbers(name);
        if (strcmp(bare, name) != 0 && !is_label(name))
            g_hash_table_add(names, g_steal_pointer(&bare));
    }
    const size_t count = g_hash_table_size(names);
    return count > 1 && 3 * count > 2 * (end - columns->first_row);
}

bool survey_names(Spreadsheet *sheet, const Columns *columns, const RosterOptions *options,
                  Survey *survey, Error *error)
{
    const Counts counts = count_names(sheet, columns);
    *survey = (Survey){
        .has_remarks = 3 * counts.remarks <= 2 * counts.names || columns->parts.last.count > 0,
        .has_group_names = counts.has_sections && 3 * counts.group_names <= counts.names,
        .has_marks = 2 * counts.marked > counts.names,
        .has_numbers = !columns->header && has_numbers_beside(sheet, columns),
    };
    if (columns->header || counts.names == 0)
        return true;
    if (2 * counts.numbers > counts.names && !*roster_choice(options, FIELD_NAME))
        return check_numbers(sheet, &counts, error);
    if (is_prose(&counts))
        return roster_file_refuse(sheet, error);
    if (survey->has_numbers)
        spreadsheet_warn(
            sheet, 0,
            "left out the numbers beside the names; to print them, begin the list with a line "
            "\"Name\"; if they are levels, put a comma before each and give --level-column 2");
    return true;
}
