#include "diagnose/trace.h"

#include "diagnose/models.h"
#include "input/number.h"
#include "output/messages.h"
#include "text/errors.h"

#include <stdlib.h>
#include <string.h>

/* A right search may list a state once for each pour that leads to it. */
enum { LEVELS = 201, MOST_STATES = 4 * LEVELS, MANY_TIMES = 1000 };

typedef struct {
    decant_puzzle puzzle;
    bool reachable[LEVELS][LEVELS];
    unsigned times[LEVELS][LEVELS];
    long long listed[MOST_STATES][3]; /* each once, in order */
    size_t distinct, all;
    long long last[3];
} ledger;

static void find_reachable(ledger *book)
{
    decant_states *states;
    require(decant_find_states(&book->puzzle, NULL, &states));
    uint64_t level[3], distance;
    decant_status status;
    while ((status = decant_states_next(states, level, &distance)) == DECANT_OK)
        book->reachable[level[0]][level[1]] = true, book->all++;
    decant_states_free(states);
    if (status != DECANT_DONE) require(status);
}

/* Also as a tuple or a list prints. */
static bool read_state(char *line, const char *end, long long *state)
{
    static const char gaps[] = " \t\r,()[]";
    for (int jug = 0; jug < 3; jug++) {
        size_t gap = strspn(line, gaps);
        if ((jug && !gap) || !is_digit(line[gap + (line[gap] == '-')])) return false;
        state[jug] = strtoll(line + gap, &line, 10);
    }
    return line + strspn(line, gaps) == end;
}

/* The input, printed to see that it was read. It could be a wrong start, with all the jugs full,
 * but a search from there finds no amount. */
static bool is_echo(const judged_run *judged, const long long *state)
{
    for (int jug = 0; jug < 3; jug++)
        if (state[jug] != (long long)judged->input.cases->value[jug]) return false;
    return judged->result.verdict != WRONG_ANSWER ||
           strpbrk(judged->result.output.bytes, "0123456789");
}

static sentence in_brackets(const long long *state)
{
    sentence words;
    snprintf(words.text, sizeof words.text, "(%lld, %lld, %lld)", state[0], state[1], state[2]);
    return words;
}

static void set_fault(trace *read, const char *fault, const long long *state)
{
    read->fault = fault;
    memcpy(read->state, state, sizeof read->state);
}

static void list_state(ledger *book, const long long *state, trace *read)
{
    const uint64_t *capacity = book->puzzle.capacity;
    int jug = 0;
    while (jug < 3 && state[jug] >= 0 && (uint64_t)state[jug] <= capacity[jug]) jug++;
    bool exists = jug == 3 && (uint64_t)(state[0] + state[1] + state[2]) == capacity[2];
    if (exists && book->reachable[state[0]][state[1]]) {
        memcpy(book->last, state, sizeof book->last);
        assert(book->distinct < LENGTH(book->listed));
        if (book->times[state[0]][state[1]]++ == 0)
            memcpy(book->listed[book->distinct++], state, sizeof *book->listed);
        return;
    }
    set_fault(read, exists ? "unreachable" : "impossible", state);
    writer out = to_buffer(&read->finding);
    phrase words = exists           ? TRACE_UNREACHABLE
                   : jug == 3       ? TRACE_WRONG_TOTAL
                   : state[jug] < 0 ? TRACE_BELOW_ZERO
                                    : TRACE_OVERFLOWS;
    if (jug == 3) jug = 2;
    say(out, words, NUMBER(read->states), in_brackets(state).text, LETTER(jug),
        NUMBER(capacity[jug]));
    say(out, read->states > 1 ? TRACE_FIND_POUR : TRACE_WRONG_START, NUMBER(capacity[2]));
}

static void find_missing(const ledger *book, trace *read)
{
    for (size_t i = 0; i < book->distinct * POURS; i++) {
        const long long *before = book->listed[i / POURS];
        int from = source_of((int)(i % POURS)), to = destination_of((int)(i % POURS));
        uint64_t level[] = {(uint64_t)before[0], (uint64_t)before[1], (uint64_t)before[2]};
        decant_pour(&book->puzzle, level, from, to);
        /* A trace of the states that go into the queue may lack the start. */
        if (book->times[level[0]][level[1]] || level[0] + level[1] == 0) continue;
        set_fault(read, "missing",
                  (long long[]){(long long)level[0], (long long)level[1], (long long)level[2]});
        say(to_buffer(&read->finding), TRACE_MISSING, in_brackets(before).text,
            move_in_words(from, to).text, in_brackets(read->state).text);
        return;
    }
    say(to_buffer(&read->finding), TRACE_IS_RIGHT);
}

/* Nothing can be called missing from a search that did not end. */
static void explain_unfinished(const ledger *book, const run_result *ran, trace *read)
{
    unsigned times = book->times[book->last[0]][book->last[1]];
    if (times >= MANY_TIMES)
        say(to_buffer(&read->finding), TRACE_REPEATS, in_brackets(book->last).text, NUMBER(times));
    else if (ran->verdict == CRASH && book->distinct == book->all && book->all > 1)
        say(to_buffer(&read->finding), TRACE_IS_RIGHT);
    else if (ran->verdict != WRONG_ANSWER)
        say(to_buffer(&read->finding), TRACE_ENDS, in_brackets(book->last).text);
}

trace read_trace(const judged_run *judged)
{
    const run_result *ran = &judged->result;
    const uint64_t *capacity = judged->input.cases->value;
    ledger *book = calloc(1, sizeof *book);
    if (!book) out_of_memory();
    book->puzzle = closed_jugs(capacity[0], capacity[1], capacity[2]);
    find_reachable(book);

    trace read = {0};
    bool ended = ran->verdict == WRONG_ANSWER;
    char *line = ran->errors.bytes, *end = line + ran->errors.size;
    for (char *newline; line < end; line = newline + 1) {
        newline = memchr(line, '\n', (size_t)(end - line));
        if (!newline) newline = end;
        long long state[3];
        if (newline == end && !ended && read.states) break; /* it was stopped in the middle */
        if (ran->errors_cut && line + strspn(line, "0123456789 .") == newline &&
            memchr(line, '.', (size_t)(newline - line)))
            continue; /* two states, spliced where the middle was dropped */
        if (!read_state(line, newline, state) || (!read.states && is_echo(judged, state))) {
            text_append(&read.other_lines, line, (size_t)(newline - line) + (newline < end));
            continue;
        }
        read.states++;
        if (!read.fault) list_state(book, state, &read);
    }
    if (read.states && !read.fault && ended && !ran->errors_cut)
        find_missing(book, &read);
    else if (read.states && !read.fault)
        explain_unfinished(book, ran, &read);
    free(book);
    return read;
}

void free_trace(trace *read)
{
    free(read->finding.bytes);
    free(read->other_lines.bytes);
}
