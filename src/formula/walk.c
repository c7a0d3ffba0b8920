#include "formula/walk.h"

bool is_billiard(const decant_puzzle *puzzle)
{
    int wet = 0;
    for (int jug = 0; jug < puzzle->jugs; jug++) wet += puzzle->start[jug] > 0;
    /* In normal form, a jug that has all the water is full. */
    if (puzzle->rules == 0) return puzzle->jugs == 3 && wet == 1;
    return puzzle->rules == DECANT_OPEN && puzzle->jugs == 2 && wet == 0;
}

walk first_walk(const decant_puzzle *puzzle)
{
    assert(is_billiard(puzzle));
    if (puzzle->jugs == 2) return (walk){.source = 0, .sink = 1, .store = DECANT_OUTSIDE};
    int full = puzzle->start[0] ? 0 : puzzle->start[1] ? 1 : 2;
    assert(puzzle->start[full] == puzzle->capacity[full]);
    return (walk){.source = full == 0 ? 1 : 0, .sink = full == 2 ? 1 : 2, .store = full};
}

walk opposite_walk(walk way)
{
    return (walk){.source = way.sink, .sink = way.source, .store = way.store};
}

void walk_choose_move(const decant_puzzle *puzzle, const walk *way, uint64_t number,
                      decant_step *step)
{
    if (way->primed && number < 2)
        step->from = way->store, step->to = number == 0 ? way->sink : way->source;
    else if (number % 2)
        step->from = way->source, step->to = way->sink;
    else if (step->state[way->sink] == puzzle->capacity[way->sink])
        step->from = way->sink, step->to = way->store;
    else
        step->from = way->store, step->to = way->source;
}
