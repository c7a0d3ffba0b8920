/* Tells a person about a fault. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "check/verdict.h"

/* `number` is that of the input that first showed it, from 1. */
void report_fault(const problem *task, const program *subject, const fault *found, uint64_t number,
                  bool shrunk);

/* As counterexample.in and counterexample.out, making the folder if need be. */
void save_fault(const problem *task, const fault *found, const char *folder);

#endif
