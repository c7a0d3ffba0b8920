/* Reads one puzzle a line, written as on the command line. */
#ifndef CLI_PUZZLE_LINES_H
#define CLI_PUZZLE_LINES_H

#include "input/lines.h"
#include "input/words.h"

/* Set `has_moves`; the rest starts as zeros. */
typedef struct {
    bool has_moves;                  /* each line is PUZZLE : MOVES */
    char *words[1 + MOST_WORDS + 1]; /* like argv: the puzzle's words come after a name */
    text_buffer moves;
    line_reader lines;
} puzzle_reader;

/* Returns false at the end of the input. Messages name the line from then on, and a bad line ends
 * the program. */
bool read_puzzle_line(puzzle_reader *reader);

#endif
