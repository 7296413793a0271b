/* What spreadsheets and pandas do to a cell that they take for a number or a date. */
#ifndef CLI_SPREADSHEET_H
#define CLI_SPREADSHEET_H

#include "api/errors/error.h"

/* Why a cell of cards may no longer hold the ones that were typed, or API_NO_REASON. A 0 would be read as a ten. */
ApiReason spreadsheet_damage(const char *cell);

enum { SPREADSHEET_NUMBER = 32 };

/* The digits of a whole number that is written as 1.0, 2E+03 or in full width, in `text`. Any other cell as it is. */
const char *spreadsheet_number(const char *cell, char text[SPREADSHEET_NUMBER]);

#endif
