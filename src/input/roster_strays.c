#include "input/roster_strays.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_header.h"

enum { FEWEST_ALIKE = 3, FEWEST_SORTED = 5 };

/* Whether it alone is one word, or it alone is several. */
static bool first_differs_in_words(const Roster *roster)
{
    const bool is_one_word = !strchr(roster_pupil(roster, 0)->name, ' ');
    for (size_t i = 1; i < roster->pupils->len; i++)
        if (is_one_word == !strchr(roster_pupil(roster, i)->name, ' ') ||
            !could_be_name(roster_pupil(roster, i)->name))
            return false;
    return true;
}

static bool first_alone_has_one_cell(const Spreadsheet *sheet, size_t first_row)
{
    for (size_t i = first_row; i < sheet->rows->len; i++)
        if ((spreadsheet_row(sheet, i)->count == 1) != (i == first_row))
            return false;
    return true;
}

static gunichar initial_of(const Roster *roster, size_t index, bool of_last_word)
{
    const char *name = roster_pupil(roster, index)->name, *space = strrchr(name, ' ');
    g_autofree char *folded = words_fold(of_last_word && space ? space : name, "");
    return g_utf8_get_char(folded);
}

static bool is_sorted_from(const Roster *roster, size_t first, bool by_last_word)
{
    for (size_t i = first + 1; i < roster->pupils->len; i++)
        if (initial_of(roster, i - 1, by_last_word) > initial_of(roster, i, by_last_word))
            return false;
    return true;
}

static bool first_alone_is_unsorted(const Roster *roster)
{
    return roster->pupils->len > FEWEST_SORTED &&
           (is_sorted_from(roster, 1, false) || is_sorted_from(roster, 1, true)) &&
           !is_sorted_from(roster, 0, false) && !is_sorted_from(roster, 0, true);
}

static bool first_is_stray(const Roster *roster, size_t row)
{
    const Spreadsheet *sheet = roster->sheet;
    return roster_pupil(roster, 0)->line == spreadsheet_row(sheet, row)->line &&
           spreadsheet_row(sheet, row)->count == 1 &&
           (row_is_set_apart(sheet, row) || first_alone_has_one_cell(sheet, row) ||
            first_differs_in_words(roster) || first_alone_is_unsorted(roster));
}

/* A pupil who came late may follow a gap too, but is written like the others. */
static bool last_is_stray(const Spreadsheet *sheet, const Pupil *pupil)
{
    const size_t row = sheet->rows->len - 1;
    return pupil->line == spreadsheet_row(sheet, row)->line &&
           spreadsheet_row(sheet, row)->count == 1 && row_follows_gap(sheet, row) &&
           ((spreadsheet_row(sheet, row - 1)->count > 1 && strchr(pupil->name, ' ')) ||
            title_signs(pupil->name) > 0 || strpbrk(pupil->name, DIGITS));
}

void roster_warn_of_strays(const Roster *roster, const Columns *columns)
{
    const Spreadsheet *sheet = roster->sheet;
    const Pupil *first = roster_pupil(roster, 0);
    const Pupil *last = roster_pupil(roster, roster->pupils->len - 1);
    if (!columns->header && roster->pupils->len > FEWEST_ALIKE &&
        first_is_stray(roster, columns->first_row))
        spreadsheet_warn(
            sheet, first->line,
            "\"%s\" is taken as a pupil; if it is a title, add a line \"Name\" below it",
            first->name);
    if (last_is_stray(sheet, last))
        spreadsheet_warn(sheet, last->line, "\"%s\" is taken as a pupil; if not, remove the %s",
                         last->name, sheet->line_word);
}
