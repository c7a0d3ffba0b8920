/* Reads classic puzzles, three capacities each, from input as people bring it. */
#ifndef CLI_CLASSIC_BATCH_H
#define CLI_CLASSIC_BATCH_H

#include "input/csv_header.h"
#include "input/lines.h"
#include "input/row.h"

/* It starts as zeros. */
typedef struct {
    uint64_t capacity[3];
    sentence message;
    header_columns header;
    unsigned long long puzzles;
    size_t singles;      /* capacities so far of a puzzle that has a line for each */
    size_t first_column; /* of the numbers, which must stay the same */
    bool in_one_column;
    unsigned long long first_single_line, lone_comment_line;
    bool puzzle_waits; /* behind a note */
    line_reader lines;
} batch_reader;

typedef enum {
    BATCH_PUZZLE, /* see `capacity` */
    BATCH_NOTE,   /* see `message`, and go on */
    BATCH_ERROR,  /* see `message`, and stop */
    BATCH_END
} batch_event;

batch_event read_batch(batch_reader *batch);

/* As read_batch, for up to `room` puzzles that are at hand and plainly written. It never waits. */
static inline size_t read_clean_puzzles(batch_reader *batch, uint64_t (*capacities)[3], size_t room)
{
    bool clean = !batch->puzzle_waits && !batch->in_one_column && !batch->first_column &&
                 !batch->lone_comment_line && batch->header.jugs <= 7;
    size_t count = clean ? read_clean_lines(&batch->lines, capacities, room) : 0;
    batch->puzzles += count;
    return count;
}

#endif
