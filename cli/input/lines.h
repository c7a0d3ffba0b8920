/* Splits the input into lines, whatever its line ends. It never reads further than it must. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "base/buffer.h"

#include <stdint.h>

enum { LONGEST_LINE = 64 * 1024 };

/* It starts as zeros, but for the first two. */
typedef struct {
    const char *text;          /* a string to read in place of the input, or NULL */
    bool breaks_long_lines;    /* at a space, for input in which lines have no meaning */
    unsigned long long number; /* of the line, from 1 */
    size_t length;
    text_buffer unread;
    bool after_return, broken;
    char line[LONGEST_LINE + 2];
} line_reader;

typedef enum { LINE_READ, LINE_TOO_LONG, NO_MORE_LINES } line_status;

line_status read_line(line_reader *reader);

/* The fast way through a large batch: takes up to `room` lines, for as long as each is already at
 * hand and is just three unpadded numbers of up to 18 digits with single spaces between. Returns
 * how many it took. */
size_t read_clean_lines(line_reader *reader, uint64_t (*numbers)[3], size_t room);

#endif
