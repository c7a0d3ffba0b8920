#include "input/csv.h"

#include "input/number.h"
#include "input/stream.h"

static bool has_more(csv_reader *in)
{
    if (!in->unread.size) in->unread = read_input();
    return in->unread.size > 0;
}

static char take_char(csv_reader *in)
{
    in->unread.size--;
    return *in->unread.bytes++;
}

static bool take_if(csv_reader *in, char wanted)
{
    return has_more(in) && *in->unread.bytes == wanted && take_char(in);
}

static void keep(csv_cell *cell, const char *bytes, size_t size)
{
    cell->too_long |= cell->text.size + size > LONGEST_CELL;
    if (!cell->too_long) text_append(&cell->text, bytes, size);
}

/* Takes the text up to one of `stops`, and returns that; or 0 at the end of the input. */
static char take_until(csv_reader *in, csv_cell *cell, const char *stops)
{
    while (has_more(in)) {
        size_t size = strcspn(in->unread.bytes, stops);
        bool at_zero = size < in->unread.size && !in->unread.bytes[size];
        keep(cell, in->unread.bytes, size += at_zero);
        in->unread.bytes += size;
        in->unread.size -= size;
        if (in->unread.size && !at_zero) return take_char(in);
    }
    return 0;
}

static void clear(csv_cell *cell)
{
    cell->text.bytes[cell->text.size = 0] = '\0';
    cell->too_long = false;
}

static csv_cell *new_cell(csv_reader *in)
{
    if (in->count == MOST_COLUMNS) return &in->cells[in->count - 1];
    if (in->count == in->room) {
        in->cells = resize(in->cells, ++in->room, sizeof *in->cells);
        in->cells[in->count] = (csv_cell){0};
        to_buffer(&in->cells[in->count].text);
    }
    csv_cell *cell = &in->cells[in->count++];
    clear(cell);
    return cell;
}

bool read_record(csv_reader *in)
{
    if (in->after_return) take_if(in, '\n');
    if (!has_more(in)) return false;
    in->row++;
    in->count = 0;
    for (;;) {
        csv_cell *cell = new_cell(in);
        while (take_if(in, ' ')) keep(cell, " ", 1);
        if (take_if(in, '"')) {
            clear(cell);
            while (!(in->quote_is_open = !take_until(in, cell, "\"")) && take_if(in, '"'))
                keep(cell, "\"", 1);
        }
        cell->end = take_until(in, cell,
                               in->delimiter ? (char[]){'\r', '\n', in->delimiter, 0} : "\r\n,;\t");
        in->after_return = cell->end == '\r';
        if (!cell->end || is_one_of(cell->end, "\r\n")) return true;
    }
}

void set_delimiter(csv_reader *in, char delimiter)
{
    csv_cell *last = in->cells;
    for (csv_cell *next = last + 1; next < in->cells + in->count; next++) {
        if (last->end == delimiter) {
            csv_cell spare = *++last; /* each keeps its own memory */
            *last = *next, *next = spare;
            continue;
        }
        keep(last, &last->end, 1);
        keep(last, next->text.bytes, next->text.size);
        last->end = next->end;
    }
    in->count = (size_t)(last + 1 - in->cells);
    in->delimiter = delimiter;
}
