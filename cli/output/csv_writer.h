/* Writes a CSV table to main_output, for spreadsheets and for scripts. */
#ifndef CLI_CSV_WRITER_H
#define CLI_CSV_WRITER_H

#include <stddef.h>
#include <stdint.h>

/* Writes a BOM, without which Excel does not take the text as UTF-8. */
void csv_start(void);

/* Text that a spreadsheet would run as a formula gets a ' before it. */
void csv_text(const char *bytes, size_t size);
void csv_string(const char *string);

/* DECANT_NONE is an empty cell. */
void csv_number(uint64_t value);

void csv_end_row(void);

#endif
