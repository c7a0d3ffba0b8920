/* Asks libdecant the classic question, then solves the puzzle from Die Hard.
 * Build: cc library.c $(pkg-config --cflags --libs decant) */
#include <decant/decant.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void require(decant_status status)
{
    if (status == DECANT_OK) return;
    fprintf(stderr, "%s\n", decant_status_text(status));
    exit(EXIT_FAILURE);
}

int main(void)
{
    decant_amounts *amounts;
    require(decant_classic(8, 9, 10, &amounts));
    for (uint64_t i = 0, amount; decant_amounts_read(amounts, i, &amount, 1); i++)
        printf("%s%" PRIu64, i ? " " : "", amount);
    putchar('\n');
    decant_amounts_free(amounts);

    decant_puzzle puzzle = {.jugs = 2, .rules = DECANT_OPEN, .capacity = {3, 5}};
    decant_goal four_gallons = {.amount = 4};
    decant_solution *solution;
    require(decant_solve(&puzzle, &four_gallons, DECANT_FEWEST_MOVES, NULL, &solution));
    if (decant_solution_outcome(solution)->verdict != DECANT_SOLVED) puts("no solution");
    for (decant_step step; decant_solution_step(solution, &step);)
        printf("(%" PRIu64 ", %" PRIu64 ")\n", step.state[0], step.state[1]);
    decant_solution_free(solution);
    return EXIT_SUCCESS;
}
