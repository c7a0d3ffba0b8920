#include "solver.h"

#include "goal.h"

void solver_consider(solver *task, int jug, uint64_t amount)
{
    decant_outcome *outcome = &task->outcome;
    if (!(task->asked_jugs >> jug & 1)) return;
    if (amount > task->target)
        outcome->above = lesser(outcome->above, amount);
    else if (outcome->below == DECANT_NONE || amount > outcome->below)
        outcome->below = amount;
}

bool solver_visit(solver *task, const uint64_t *state)
{
    if (goal_is_met(task->puzzle, &task->goal, state)) return true;
    for (unsigned jugs = task->asked_jugs; jugs; jugs &= jugs - 1)
        solver_consider(task, lowest_bit(jugs), state[lowest_bit(jugs)]);
    return false;
}

decant_status solver_rule_out(solver *task, decant_verdict verdict, uint64_t figure)
{
    task->outcome.verdict = verdict;
    task->outcome.figure = figure;
    return DECANT_OK;
}

decant_status solver_reserve_moves(solver *task)
{
    return buffer_reserve(&task->budget, &task->moves, task->outcome.moves * sizeof(packed_move));
}

void solver_store_move(solver *task, uint64_t number, const decant_step *move)
{
    assert(number < task->moves.size / sizeof(packed_move));
    ((packed_move *)task->moves.data)[number] =
        (packed_move){(signed char)move->from, (signed char)move->to};
}

void solver_store_path(solver *task)
{
    for (uint64_t number = 0; number < task->outcome.moves; number++) {
        decant_step move = {0};
        path_dag_step(&task->dag, number, &move);
        solver_store_move(task, number, &move);
    }
}

void solver_clear(solver *task)
{
    path_dag_close(&task->dag);
    buffer_free(&task->budget, &task->moves);
    buffer_free(&task->budget, &task->amounts.list);
    task->amounts.listed = 0;
    task->outcome = (decant_outcome){.below = DECANT_NONE, .above = DECANT_NONE};
    assert(task->budget.in_use == 0);
}
