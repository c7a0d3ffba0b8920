/* Tells a person what a check found. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "diagnose/result.h"
#include "judge/inputs.h"

/* As JSON has it. */
const char *name_of_verdict(verdict ending);

void report_compile_error(text_buffer words, writer out);

/* The verdict and the counterexample. */
void report_fault(const test_runner *test, const check_result *result);

/* `tests` is NULL after --input. */
void report_pass(const test_runner *test, const check_result *result, const input_generator *tests);

/* What the judge would refuse, though the answers are right. */
void note_doubts(const test_runner *test, const check_result *result);

/* As counterexample.in and counterexample.out, making the folder if need be. */
void save_fault(const test_runner *test, const char *folder);

#endif
