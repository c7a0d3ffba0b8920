/* Reads classic puzzles, three capacities each, from input as people bring it. */
#ifndef CLI_CLASSIC_BATCH_H
#define CLI_CLASSIC_BATCH_H

#include "input/lines.h"
#include "input/row.h"

/* It starts as zeros. */
typedef struct {
    uint64_t capacity[3];
    sentence message;
    unsigned long long puzzles;
    size_t singles; /* capacities so far of a puzzle that has a line for each */
    unsigned long long first_single_line;
    bool has_columns;    /* from the header or the first row */
    size_t first_column; /* of the numbers, which must stay the same */
    sentence doubt;      /* about a line above them, which only a header can clear */
    unsigned long long doubt_line;
    bool doubt_is_title; /* and so matters only above a single column */
    line_reader lines;
} batch_reader;

typedef enum {
    BATCH_PUZZLE, /* see `capacity` */
    BATCH_MORE,   /* go on */
    BATCH_NOTE,   /* see `message`, and go on */
    BATCH_ERROR,  /* see `message`, and stop */
    BATCH_END
} batch_event;

/* Reads one line. */
batch_event read_batch(batch_reader *batch);

/* As read_batch, for up to `room` puzzles that are at hand and plainly written. It never waits. */
static inline size_t read_clean_puzzles(batch_reader *batch, uint64_t (*capacities)[3], size_t room)
{
    bool clean = batch->puzzles && !batch->singles && !batch->first_column;
    size_t count = clean ? read_clean_lines(&batch->lines, capacities, room) : 0;
    batch->puzzles += count;
    return count;
}

#endif
