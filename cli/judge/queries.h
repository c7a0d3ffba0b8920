/* The usual ways in which a problem asks the library, and explains what it says. */
#ifndef CLI_QUERIES_H
#define CLI_QUERIES_H

#include "base/buffer.h"
#include "base/query.h"

#define BAEKJOON_SITES "boj baekjoon acmicpc noj"

/* Two empty jugs, a tap and a drain. */
decant_puzzle open_jugs(uint64_t a, uint64_t b);

/* Three jugs, the last one full. */
decant_puzzle closed_jugs(uint64_t a, uint64_t b, uint64_t c);

/* Open jugs of v[0] and v[1], and v[2] in either. */
query ask_for_either_jug(const uint64_t *v);

/* The caller frees it. A failure ends the program. */
decant_solution *solution_of(query asked);

/* Has the water only if the aim is the least water. */
decant_outcome outcome_of(query asked);

/* A line with the fewest moves, or else the line `otherwise`. */
void print_fewest_moves(query asked, const char *otherwise, writer out);

/* A best solution, or why there is none. */
void explain_query(query asked, writer why);

#endif
