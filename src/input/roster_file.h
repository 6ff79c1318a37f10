/* Tells what kind of file a roster is, by its content, and reads its cells. */
#ifndef INPUT_ROSTER_FILE_H
#define INPUT_ROSTER_FILE_H

#include "input/spreadsheet.h"

/* Fills an empty spreadsheet. `name_column` is the user's choice, or "". */
bool roster_file_read(Spreadsheet *sheet, GBytes *bytes, const char *name_column, Error *error);

/* Says that the file is no roster, and how to make one. False. */
bool roster_file_refuse(const Spreadsheet *sheet, Error *error);

#endif
