/* Reads classic puzzles, three capacities each, from input as people bring it. Whatever is
 * wrong with it ends the program. */
#ifndef CLI_CLASSIC_BATCH_H
#define CLI_CLASSIC_BATCH_H

#include "input/lines.h"
#include "input/row.h"

/* It starts as zeros. */
typedef struct {
    uint64_t capacity[3];
    unsigned long long puzzles;
    size_t singles; /* capacities so far of a puzzle that has a line for each */
    unsigned long long first_single_line;
    bool has_columns;    /* from the header or the first row */
    size_t first_column; /* of the numbers, which must stay the same */
    excerpt doubt;       /* a line above them, which only a header can clear */
    unsigned long long doubt_line;
    bool doubt_is_title; /* and so matters only above a single column */
    line_reader lines;
} batch_reader;

/* Fills `capacity`. Returns false at the end of the input. */
bool read_batch(batch_reader *batch);

/* As read_batch, for up to `room` puzzles that are at hand and plainly written. It never waits. */
static inline size_t read_clean_puzzles(batch_reader *batch, uint64_t (*capacities)[3], size_t room)
{
    bool clean = batch->puzzles && !batch->singles && !batch->first_column;
    size_t count = clean ? read_clean_lines(&batch->lines, capacities, room) : 0;
    batch->puzzles += count;
    return count;
}

#endif
