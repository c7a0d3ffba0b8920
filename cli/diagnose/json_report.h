/* Tells a program what a check found. */
#ifndef CLI_JSON_REPORT_H
#define CLI_JSON_REPORT_H

#include "diagnose/result.h"

void report_json(const test_runner *test, const check_result *result);

#endif
