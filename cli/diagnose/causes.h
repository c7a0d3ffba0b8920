/* Tells a student where in the program to look: at a fix, which is a fact, or else at what the
 * outputs suggest. */
#ifndef CLI_CAUSES_H
#define CLI_CAUSES_H

#include "diagnose/result.h"

/* As repair/rules.h has them. The caller frees the bytes. */
text_buffer symptoms_of(const test_runner *test, const check_result *result);

/* For a command, the source is zeros. */
void report_cause(const test_runner *test, const check_result *result, const source_file *source);

#endif
