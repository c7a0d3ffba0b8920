/* A question for the library, and the usual ways to answer and explain one. */
#ifndef CLI_QUESTION_H
#define CLI_QUESTION_H

#include <decant/decant.h>

#include <stdio.h>

typedef struct {
    decant_puzzle puzzle;
    decant_goal goal;
    decant_aim aim;
} question;

/* Two empty jugs, a tap and a drain. */
decant_puzzle open_jugs(uint64_t a, uint64_t b);

/* Three jugs, the last one full. */
decant_puzzle closed_jugs(uint64_t a, uint64_t b, uint64_t c);

/* The caller frees it. A failure ends the program. */
decant_solution *solution_of(question asked);

/* Has the water only if the aim is the least water. */
decant_outcome outcome_of(question asked);

/* A line with the fewest moves, or with `otherwise`. */
void print_fewest_moves(question asked, const char *otherwise, FILE *out);

/* A best solution, or why there is none. */
void explain_question(question asked, FILE *why);

#endif
