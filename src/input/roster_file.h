/* Splits a roster into cells. Its words tell a list of names with commas from a CSV file. */
#ifndef INPUT_ROSTER_FILE_H
#define INPUT_ROSTER_FILE_H

#include "input/roster_options.h"
#include "input/spreadsheet.h"

/* Fills an empty spreadsheet. */
bool roster_file_read(Spreadsheet *sheet, GBytes *bytes, const RosterOptions *options,
                      Error *error);

/* Says that the file is no roster, and how to make one. False. */
bool roster_file_refuse(const Spreadsheet *sheet, Error *error);

#endif
