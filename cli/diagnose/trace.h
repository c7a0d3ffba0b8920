/* A trace is the lines of three integers that a program for the classic question writes to standard
 * error: the states that it takes from its queue. */
#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include "run/verdict.h"

/* The texts are owned. */
typedef struct {
    size_t states;       /* how many are listed; 0 if there is no trace */
    const char *fault;   /* as JSON has it, or NULL */
    long long state[3];  /* that has the fault */
    text_buffer finding; /* for a person, if there is anything to say */
    text_buffer other_lines;
} trace;

trace read_trace(const judged_run *judged);

void free_trace(trace *read);

#endif
