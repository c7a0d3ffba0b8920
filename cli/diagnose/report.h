/* Tells a person, or a program, what a check found. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "diagnose/comparison.h"
#include "diagnose/trace.h"
#include "judge/inputs.h"
#include "run/runner.h"

/* Of a check as a whole. */
typedef struct {
    verdict verdict;
    uint64_t inputs; /* tried, up to the first fault */
    bool on_sample, shrunk;
    bool passes_by_luck;          /* only the sanitizers found the fault */
    text_buffer sanitizer_report; /* on the failing input */
    size_t sanitized;             /* how many inputs passed under the sanitizers */
    const char *sanitizers;       /* their names */
    diagnosis found;
    trace traced;
    judge_limits limits;      /* for the program's language */
    char *const *check_words; /* that would run this check again, but for --input */
} check_result;

void report_compile_error(text_buffer words, writer out);
void report_fault(const test_runner *test, const check_result *result);

/* `tests` is NULL after --input. */
void report_pass(const test_runner *test, const check_result *result, const input_generator *tests);

void report_json(const test_runner *test, const check_result *result);

/* What the judge would mind, though the answers are right. */
void note_doubts(const test_runner *test, const check_result *result);

/* As counterexample.in and counterexample.out, making the folder if need be. */
void save_fault(const test_runner *test, const char *folder);

#endif
