#include "input/roster_survey.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_file.h"
#include "input/roster_header.h"
#include "input/roster_names.h"

typedef struct {
    size_t names, remarks, group_names, marked, odd, numbers, whole_numbers;
    bool greets;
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
        counts.group_names += !columns->header && is_group_name(name);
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

/* A title such as "Owls" shows only by the gap below it, which is too little to drop a pupil for.
 */
static void warn_of_lone_line(const Spreadsheet *sheet, size_t index, const char *name)
{
    if (row_is_set_apart(sheet, index))
        spreadsheet_warn(
            sheet, spreadsheet_row(sheet, index)->line,
            "\"%s\" is taken as a pupil; if it is a title, add a line \"Name\" below it", name);
}

bool survey_names(Spreadsheet *sheet, const Columns *columns, const RosterOptions *options,
                  Survey *survey, Error *error)
{
    const Counts counts = count_names(sheet, columns);
    *survey = (Survey){
        .has_remarks = 3 * counts.remarks <= 2 * counts.names || columns->parts.last.count > 0,
        .has_group_names = counts.group_names > 0 && 3 * counts.group_names <= counts.names &&
                           is_group_name(counts.first),
        .has_marks = 2 * counts.marked > counts.names,
    };
    if (columns->header || counts.names == 0)
        return true;
    if (2 * counts.numbers > counts.names && !*roster_choice(options, FIELD_NAME))
        return check_numbers(sheet, &counts, error);
    if (is_prose(&counts))
        return roster_file_refuse(sheet, error);
    if (counts.names > 3 && !survey->has_group_names && !names_nobody(columns, counts.first))
        warn_of_lone_line(sheet, columns->first_row, counts.first);
    return true;
}
