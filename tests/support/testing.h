/* cmocka, and seeded random numbers that favour the edges. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <decant/decant.h>

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(__attribute__((unused)) void **unused)
#define assert_ok(call) assert_int_equal(call, DECANT_OK)

/* DECANT_TEST_EFFORT, or 1: the one knob that scales how much the tests try. */
int effort(void);

uint64_t random_below(uint64_t bound);

/* From 0 to `most`: often 0, 1, `most` or close to one of them. */
uint64_t random_edgy(uint64_t most);

/* Any rules, and half the time any start. */
decant_puzzle random_puzzle(int jugs, uint64_t largest);

/* As a command line, for a failure's message. The goal may be NULL. */
const char *described(const decant_puzzle *puzzle, const decant_goal *goal);

#endif
