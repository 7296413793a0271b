/* What spreadsheets and pandas do to a cell that they take for a number or a date. */
#ifndef CLI_SPREADSHEET_H
#define CLI_SPREADSHEET_H

#include "api/errors/error.h"

/* Why a cell of cards may no longer hold the ones that were typed, or API_NO_REASON. A 0 would be read as a ten. */
ApiReason spreadsheet_damage(const char *cell);

/* The size of the cell, less the ".0" after a whole number. */
size_t spreadsheet_number_size(const char *cell);

#endif
