/* One thing that a roster says of each pupil, and the columns that it is in. */
#ifndef INPUT_ROSTER_FIELD_H
#define INPUT_ROSTER_FIELD_H

#include "input/roster_options.h"
#include "input/spreadsheet.h"

enum { MOST_JOINED_COLUMNS = 4 };

/* Columns whose cells are joined, in this order. */
typedef struct {
    uint32_t columns[MOST_JOINED_COLUMNS];
    size_t count;
} Field;

typedef struct {
    const char *option; /* that chooses its column */
    const char *plural; /* for messages */
} FieldRule;

extern const FieldRule field_rules[FIELD_COUNT];

void field_add(Field *field, uint32_t column);
bool field_has(const Field *field, uint32_t column);

/* As the cells show it, and with numbers in place of their formats. Never NULL. */
const char *field_text(Spreadsheet *sheet, const Row *row, const Field *field);
const char *field_value(Spreadsheet *sheet, const Row *row, const Field *field);

/* Follows the user's choice. `header` may be NULL; `shown` is for field_ask(). */
bool field_choose(const Spreadsheet *sheet, const Row *header, const Row *shown, FieldKind kind,
                  const char *choice, Field *field, Error *error);

/* Shows a row that tells the columns apart, and asks which to take. False. */
bool field_ask(const Spreadsheet *sheet, const Row *row, FieldKind kind, const char *cause,
               Error *error);

#endif
