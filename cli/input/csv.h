/* Reads the records of a CSV file, whose cells may hold line ends. */
#ifndef CLI_CSV_H
#define CLI_CSV_H

#include "base/buffer.h"

enum { LONGEST_CELL = 16 << 20, MOST_COLUMNS = 16384 };

typedef struct {
    text_buffer text;
    char end;      /* the delimiter or line end after it, or 0 */
    bool too_long; /* the text is then only its start */
} csv_cell;

/* It starts as zeros. */
typedef struct {
    char delimiter; /* while it is 0, any comma, semicolon or tab ends a cell */
    unsigned long long row;
    csv_cell *cells; /* they last until the next call */
    size_t count, room;
    bool quote_is_open; /* at the end of the input */
    text_buffer unread;
    bool after_return;
} csv_reader;

/* Returns false at the end of the input. Cells past MOST_COLUMNS join the last. */
bool read_record(csv_reader *in);

/* Sets the delimiter, and joins the cells of this record that another one parted. */
void set_delimiter(csv_reader *in, char delimiter);

#endif
