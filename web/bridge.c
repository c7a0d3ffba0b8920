/* The library and the command's reader of numbers, as a WebAssembly module. Numbers cross over on
 * the buffer, an array of 64-bit words, so JavaScript need not know the layout of any struct.
 * js/engine.js is the other side. */
#include "input/row.h"

#include <decant/decant.h>

#include <stdlib.h>
#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

void IMPORT(take_text)(const char *text, size_t size);
void IMPORT(tell_progress)(uint64_t states, uint64_t moves);

enum { BUFFER_WORDS = 2 * DECANT_MAX_DRAWN_MOVES, MOST_AVOIDED = 100 };

static uint64_t buffer[BUFFER_WORDS];
static decant_puzzle puzzle;
static decant_goal goal, avoided[MOST_AVOIDED];
static decant_amounts *amounts;
static decant_solution *solution;
static decant_states *states;

static bool on_progress(void *context, const decant_progress *progress)
{
    (void)context;
    tell_progress(progress->states, progress->moves);
    return true;
}

static const decant_limits limits = {.max_memory = 256 << 20, .on_progress = on_progress};

uint64_t *EXPORT(find_buffer)(void)
{
    return buffer;
}

/* The buffer has the capacities, then the start. */
void EXPORT(set_puzzle)(int jugs, unsigned rules)
{
    puzzle = (decant_puzzle){.jugs = jugs, .rules = rules, .avoid = avoided};
    memcpy(puzzle.capacity, buffer, sizeof puzzle.capacity);
    memcpy(puzzle.start, buffer + DECANT_MAX_JUGS, sizeof puzzle.start);
}

/* The buffer has the pattern. */
void EXPORT(set_goal)(decant_goal_kind kind, int jug, uint64_t amount)
{
    goal = (decant_goal){.kind = kind, .jug = jug, .amount = amount};
    memcpy(goal.pattern, buffer, sizeof goal.pattern);
}

/* Adds the goal to the puzzle's states to avoid. */
void EXPORT(avoid_goal)(void)
{
    if (puzzle.avoid_count < MOST_AVOIDED) avoided[puzzle.avoid_count++] = goal;
}

char *EXPORT(allocate_text)(size_t size)
{
    return malloc(size + 1);
}

#define CATALOGUE "phrases/numbers.def"
#include "phrases/lookup.h"

/* Frees the text. Leaves the count and the values, and sends why it is refused. */
void EXPORT(read_text)(char *text, size_t size, size_t count, bool wildcards,
                       decant_language language)
{
    row numbers = {0};
    row_format format = {.count = count, .wildcards = wildcards};
    bool accepted = read_row(text, fold_to_ascii(text, size), format, &numbers);
    free(text);
    buffer[0] = numbers.count;
    memcpy(buffer + 1, numbers.value, sizeof numbers.value);
    if (!accepted) {
        sentence words;
        fill_places(words.text, sizeof words.text, find_phrase(language, numbers.remark),
                    (const char *const[]){numbers.subject.text, NULL});
        take_text(words.text, strlen(words.text));
    }
}

static bool leave_puzzle(void *context, const decant_puzzle *made, const decant_goal *target)
{
    (void)context;
    buffer[0] = target->amount;
    memcpy(buffer + 1, made->capacity, sizeof made->capacity);
    return true;
}

/* With the puzzle's rules and number of jugs. Leaves the target and the capacities. */
decant_status EXPORT(generate)(unsigned max_capacity, unsigned moves, unsigned seed)
{
    decant_generator generator = {.puzzle = puzzle,
                                  .max_capacity = max_capacity,
                                  .least_moves = moves,
                                  .most_moves = moves,
                                  .count = 1,
                                  .seed = seed,
                                  .take = leave_puzzle};
    return decant_generate(&generator, &limits);
}

decant_status EXPORT(usual_start)(void)
{
    decant_status status = decant_usual_start(&puzzle);
    memcpy(buffer, puzzle.start, sizeof puzzle.start);
    return status;
}

/* On the state that is on the buffer. */
uint64_t EXPORT(pour)(int from, int to)
{
    return decant_pour(&puzzle, buffer, from, to);
}

bool EXPORT(meets)(void)
{
    return decant_meets(&puzzle, &goal, buffer);
}

decant_status EXPORT(classic)(uint64_t a, uint64_t b, uint64_t c)
{
    decant_amounts_free(amounts);
    return decant_classic(a, b, c, &amounts);
}

uint64_t EXPORT(count_amounts)(uint64_t low, uint64_t high)
{
    return decant_amounts_count(amounts, low, high);
}

size_t EXPORT(read_amounts)(uint64_t skip, size_t room)
{
    return decant_amounts_read(amounts, skip, buffer, room < BUFFER_WORDS ? room : BUFFER_WORDS);
}

decant_status EXPORT(solve)(void)
{
    decant_solution_free(solution);
    decant_status status = decant_solve(&puzzle, &goal, DECANT_FEWEST_MOVES, &limits, &solution);
    if (status != DECANT_OK) return status;
    const decant_outcome *it = decant_solution_outcome(solution);
    const uint64_t words[] = {it->verdict, it->moves, it->water.high, it->water.low};
    memcpy(buffer, words, sizeof words);
    return DECANT_OK;
}

/* Sends why there is no solution. */
void EXPORT(tell_reason)(decant_language language)
{
    char text[DECANT_TEXT_SIZE];
    take_text(text, strlen(decant_outcome_text(decant_solution_outcome(solution), language, text)));
}

/* Leaves from, to, the amount and the state. */
static bool leave_step(const decant_step *step)
{
    buffer[0] = (uint64_t)step->from, buffer[1] = (uint64_t)step->to, buffer[2] = step->amount;
    memcpy(buffer + 3, step->state, sizeof step->state);
    return true;
}

/* The legal moves from the puzzle's start. */
bool EXPORT(next_move)(bool first)
{
    static decant_step move;
    if (first) move = (decant_step){0};
    return decant_next_move(&puzzle, puzzle.start, &move) && leave_step(&move);
}

bool EXPORT(next_step)(void)
{
    decant_step step;
    return decant_solution_step(solution, &step) && leave_step(&step);
}

decant_status EXPORT(find_states)(void)
{
    decant_states_free(states);
    return decant_find_states(&puzzle, &limits, &states);
}

/* Leaves the distance and the state. */
decant_status EXPORT(next_state)(void)
{
    return decant_states_next(states, buffer + 1, buffer);
}

static bool write_text(void *context, const char *text, size_t size)
{
    (void)context;
    take_text(text, size);
    return true;
}

/* The buffer has `from` and `to` for each move. With -1 moves, draws the search. */
decant_status EXPORT(draw)(int moves, bool with_goal, unsigned width)
{
    static decant_step steps[DECANT_MAX_DRAWN_MOVES];
    decant_picture picture = {.parts = DECANT_DIAGRAM, .width = width, .write = write_text};
    if (with_goal) picture.goal = &goal;
    if (moves >= 0) picture.steps = steps, picture.moves = (size_t)moves;
    for (size_t i = 0; i < picture.moves && i < DECANT_MAX_DRAWN_MOVES; i++)
        steps[i] = (decant_step){.from = (int)buffer[2 * i], .to = (int)buffer[2 * i + 1]};
    return decant_draw(&puzzle, &picture);
}

/* Debian's 128-bit division was built to call these, and its wasi-libc lacks them. */
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((weak)) uintptr_t __stack_chk_guard = 0x5AFE57AC;

__attribute__((weak)) void __stack_chk_fail(void)
{
    __builtin_trap();
}
// NOLINTEND(bugprone-reserved-identifier)
