/* Merged cells. A workbook stores the text in the first alone, but it is meant for every row. */
#include "input/spreadsheet.h"

typedef struct {
    Entry entry;
    uint32_t last_line;
} Carried;

static int compare_merges(const void *a, const void *b)
{
    const Merge *first = a, *second = b;
    return (first->first_line > second->first_line) - (first->first_line < second->first_line);
}

static int compare_entries(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return (int)((const Entry *)a)->column - (int)((const Entry *)b)->column;
}

static void begin_merge(const Spreadsheet *sheet, const Row *row, Merge merge, GArray *carried)
{
    enum { MOST_AT_ONCE = 64 }; /* bounds the work that a small file can ask for */
    Entry *entry = (Entry *)spreadsheet_find(sheet, row, merge.first_column);
    if (!entry || merge.first_line != row->line)
        return;
    entry->more_columns = merge.last_column - merge.first_column;
    Carried next = {*entry, merge.last_line};
    next.entry.repeated = true;
    if (merge.last_line > merge.first_line && carried->len < MOST_AT_ONCE)
        g_array_append_val(carried, next);
}

/* Copies a row's entries to the end of `entries`, with those that are carried down into it. */
static void copy_row(const Spreadsheet *sheet, Row *row, GArray *carried, GArray *entries)
{
    const uint32_t first = entries->len;
    g_array_append_vals(entries, spreadsheet_entry(sheet, row, 0), row->count);
    for (size_t i = carried->len; i-- > 0;) {
        const Carried *above = &g_array_index(carried, Carried, i);
        if (above->last_line < row->line)
            g_array_remove_index_fast(carried, i);
        else if (entries->len < MOST_ENTRIES && !spreadsheet_find(sheet, row, above->entry.column))
            g_array_append_val(entries, above->entry);
    }
    row->first = first;
    row->count = entries->len - first;
    g_qsort_with_data(&g_array_index(entries, Entry, first), (int)row->count, sizeof(Entry),
                      compare_entries, NULL);
    row->width = MAX(row->width, g_array_index(entries, Entry, entries->len - 1).column + 1);
}

void spreadsheet_merge(Spreadsheet *sheet, GArray *merges)
{
    if (merges->len == 0)
        return;
    g_array_sort(merges, compare_merges);
    g_autoptr(GArray) carried = g_array_new(false, false, sizeof(Carried));
    GArray *entries = g_array_new(false, false, sizeof(Entry));
    size_t next = 0;
    for (size_t i = 0; i < sheet->rows->len; i++) {
        Row *row = spreadsheet_row(sheet, i);
        for (; next < merges->len && g_array_index(merges, Merge, next).first_line <= row->line;
             next++)
            begin_merge(sheet, row, g_array_index(merges, Merge, next), carried);
        copy_row(sheet, row, carried, entries);
    }
    g_array_unref(sheet->entries);
    sheet->entries = entries;
}
