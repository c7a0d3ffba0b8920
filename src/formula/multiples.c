#include "formula/multiples.h"

bool is_open_and_coprime(const decant_puzzle *puzzle)
{
    if (puzzle->rules != DECANT_OPEN) return false;
    uint64_t factor = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) factor = gcd(factor, puzzle->capacity[jug]);
    return factor == 1;
}

decant_status multiples_amounts(solver *task)
{
    uint64_t most = 0;
    if (task->goal.kind != DECANT_PATTERN) return DECANT_DONE;
    for (int jug = 0; jug < task->puzzle->jugs; jug++) {
        if (task->goal.pattern[jug] != DECANT_ANY) return DECANT_DONE;
        if (task->asked_jugs >> jug & 1) most = greater(most, task->puzzle->capacity[jug]);
    }
    task->amounts.formula = classic_sequence(1, most, most); /* which is 0 to `most` */
    return DECANT_OK;
}

decant_status multiples_nearest(solver *task)
{
    for (unsigned jugs = task->asked_jugs; jugs; jugs &= jugs - 1) {
        int jug = lowest_bit(jugs);
        solver_consider(task, jug, lesser(task->puzzle->capacity[jug], task->target));
        solver_consider(task, jug, lesser(task->puzzle->capacity[jug], task->target + 1));
    }
    return DECANT_OK;
}
