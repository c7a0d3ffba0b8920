/* Tells a person, or a program, what a check found. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "check/inputs.h"
#include "check/runner.h"

/* `number` is that of the input that first showed the fault, from 1. */
void report_fault(const test_runner *test, uint64_t number, bool shrunk, char *const *check_words);

/* As counterexample.in and counterexample.out, making the folder if need be. */
void save_fault(const test_runner *test, const char *folder);

#endif
