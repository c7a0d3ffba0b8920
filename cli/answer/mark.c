#include "answer/mark.h"

#include "text/unicode.h"

typedef struct {
    const query *asked;
    decant_puzzle plain; /* with no states to avoid */
    reading read;
    answer_mark mark;
    uint64_t state[DECANT_MAX_JUGS], before[DECANT_MAX_JUGS], shifted; /* of the last move */
    bool has_levels; /* true ones were written after the last move */
} player;

/* Keeps the first fault of the worst kind. */
static void add_fault(player *job, answer_outcome outcome, phrase why, span words)
{
    answer_mark *mark = &job->mark;
    if (outcome >= mark->outcome) return;
    mark->outcome = outcome;
    mark->fault.step = words.start ? mark->count + (outcome != OUTCOME_WRONG_AMOUNTS) : 0;
    mark->fault.why = why, mark->fault.words = words, mark->fault.figure = job->shifted;
    memcpy(mark->fault.state, job->state, sizeof job->state);
}

static void withhold(player *job, phrase why, span words)
{
    add_fault(job, OUTCOME_UNREADABLE, why, words);
}

/* Whether the number is a capacity, or a level before or after the last move. */
static bool is_figure(const player *job, uint64_t number)
{
    for (int jug = 0; jug < job->plain.jugs; jug++)
        if (number == job->plain.capacity[jug] || number == job->state[jug] ||
            number == job->before[jug])
            return true;
    return false;
}

static phrase broken_rule(const decant_puzzle *puzzle, decant_move move)
{
    if (move.from >= puzzle->jugs || move.to >= puzzle->jugs) return ILLEGAL_JUG;
    if (move.from == move.to) return ILLEGAL_SAME_JUG;
    if (move.from == DECANT_OUTSIDE && !(puzzle->rules & DECANT_TAP)) return ILLEGAL_FILL;
    if (move.to == DECANT_OUTSIDE && !(puzzle->rules & DECANT_DRAIN)) return ILLEGAL_EMPTYING;
    return ILLEGAL_STATE; /* or none */
}

static void play_move(player *job, answer_step new)
{
    answer_mark *mark = &job->mark;
    decant_move move = new.move;
    uint64_t after[DECANT_MAX_JUGS];
    memcpy(job->before, job->state, sizeof after);
    memcpy(after, job->state, sizeof after);
    job->shifted = decant_pour(&job->asked->puzzle, after, move.from, move.to);
    phrase rule = broken_rule(&job->plain, move);
    bool is_avoided = !job->shifted && decant_pour(&job->plain, after, move.from, move.to);
    bool is_illegal = rule != ILLEGAL_STATE || is_avoided;
    /* "Fill A with 3" may give the level, and "pour the 5 litres" what the jug holds. */
    bool is_true = new.amount == DECANT_ANY || new.amount == job->shifted ||
                   (move.from == DECANT_OUTSIDE && new.amount == after[move.to]);
    if (!is_illegal && !is_true && (new.ambiguous || is_figure(job, new.amount))) {
        withhold(job, COULD_MEAN_MORE, new.words);
    } else if (is_illegal || (!is_true && new.amount < job->shifted)) {
        mark->fault.move = move;
        add_fault(job, OUTCOME_ILLEGAL, is_illegal ? rule : ILLEGAL_QUANTITY, new.words);
    } else if (mark->count == MOST_MOVES) {
        withhold(job, TOO_MANY_MOVES, new.words);
    } else {
        if (!mark->count && !job->shifted && job->read.preamble.start)
            job->read.skipped = job->read.preamble;
        mark->moves[mark->count++] = move;
        memcpy(job->state, after, sizeof after);
        job->has_levels = false;
        if (!is_true) add_fault(job, OUTCOME_WRONG_AMOUNTS, FALSE_QUANTITY, new.words);
    }
}

/* The one move that leads to the levels; its ends are NO_JUG if there is none. */
static decant_move move_to(const player *job, const uint64_t *levels)
{
    for (decant_step move = {0}; decant_next_move(&job->plain, job->state, &move);)
        if (!memcmp(levels, move.state, (size_t)job->plain.jugs * sizeof *levels))
            return (decant_move){move.from, move.to};
    return (decant_move){NO_JUG, NO_JUG};
}

/* A state is a step if the answer has no moves. Otherwise it tells of the last move, unless it is
 * the first of "(0,0) -> (0,5)". It is false only if it has no other reading. */
static void play_state(player *job, const answer_step *at, const uint64_t *levels)
{
    const decant_puzzle *puzzle = &job->plain;
    decant_goal written = {.kind = DECANT_PATTERN};
    memcpy(written.pattern, levels, (size_t)puzzle->jugs * sizeof *levels);
    if (decant_meets(puzzle, &written, job->state)) {
        job->has_levels = true;
        return;
    }
    bool is_step = !job->read.moves;
    decant_move move = move_to(job, levels);
    bool leads = at->starts_sentence && at[1].kind == STEP_MOVE && !at[1].starts_sentence;
    if (!is_step && at[1].kind == STEP_STATE && decant_meets(puzzle, &written, job->before)) return;
    written.kind = DECANT_ANY_ORDER;
    if (is_step && move.from != NO_JUG)
        play_move(job, (answer_step){STEP_MOVE, at->words, DECANT_ANY, .move = move});
    else if (!job->mark.count && !(is_step && job->has_levels))
        withhold(job, NOT_THE_START, at->words);
    else if (at->ambiguous && !is_step && decant_meets(puzzle, &written, job->state))
        withhold(job, OUT_OF_ORDER, at->words);
    else if (is_step && at->ambiguous && !decant_meets(puzzle, &written, puzzle->start))
        add_fault(job, OUTCOME_ILLEGAL, ILLEGAL_JUMP, at->words);
    else if (is_step || leads || job->has_levels || (at->starts_sentence && move.from != NO_JUG))
        withhold(job, UNCLEAR_AMOUNT, at->words);
    else
        add_fault(job, OUTCOME_WRONG_AMOUNTS, FALSE_LEVELS, at->words);
}

/* Prose is too loose to be called false, but it is not credited unless it fits. */
static bool remark_fits(const player *job, const answer_step *at)
{
    int jug = at->move.to;
    uint64_t subject = job->read.claim.start ? job->asked->goal.amount : job->shifted;
    bool is_subject = job->read.claim.start && at == job->read.steps && !at[1].kind;
    if (jug == NO_JUG) return at->amount == subject || (!is_subject && is_figure(job, at->amount));
    return at->amount == job->state[jug] || (at->ambiguous && at->amount == job->before[jug]);
}

static answer_mark play(const query *asked, reading read)
{
    static decant_move *moves;
    if (!moves) moves = resize(NULL, MOST_MOVES, sizeof *moves); /* touched only as it fills */
    player job = {asked, asked->puzzle, read, .mark = {OUTCOME_SOLVED, .moves = moves}};
    job.plain.avoid_count = 0;
    job.mark.jugs = job.plain.jugs, job.mark.fault.move.from = NO_JUG;
    memcpy(job.state, job.plain.start, sizeof job.state);
    for (const answer_step *at = read.steps; at->kind && job.mark.outcome > OUTCOME_ILLEGAL; at++) {
        if (at->kind == STEP_MOVE) play_move(&job, *at);
        if (at->kind == STEP_STATE) play_state(&job, at, read.levels + at->amount);
        if (at->kind == STEP_REMARK && job.mark.outcome == OUTCOME_SOLVED && !remark_fits(&job, at))
            withhold(&job, UNCLEAR_AMOUNT, at->words);
    }
    bool has_steps = job.mark.count || job.mark.outcome == OUTCOME_ILLEGAL;
    if (read.unreadable.start) withhold(&job, read.why, read.unreadable);
    if (read.claim.start && has_steps) withhold(&job, STEPS_AND_CLAIM, read.claim);
    if (read.claim.start) add_fault(&job, OUTCOME_UNKNOWN, IT_CAN_BE_DONE, (span){0});
    if (!read.claim.start && !has_steps && !job.has_levels) withhold(&job, NO_STEPS, (span){0});
    if (!decant_meets(&job.plain, &asked->goal, job.state))
        add_fault(&job, OUTCOME_UNSOLVED, GOAL_NOT_MET, (span){0});
    if (has_steps && job.mark.outcome != OUTCOME_SOLVED && job.read.skipped.start)
        withhold(&job, SKIPPED_TALK, job.read.skipped);
    return job.mark;
}

answer_mark mark_answer(const query *asked, text_buffer text)
{
    text.bytes[text.size = fold_to_ascii(text.bytes, text.size)] = '\0';
    if (strspn(text.bytes, " \t\r\n\f\v") == text.size)
        return (answer_mark){OUTCOME_BLANK, .fault.why = NO_STEPS};
    span part = choose_part(text);
    if (!part.start) return (answer_mark){OUTCOME_UNREADABLE, .fault.why = OPEN_THINKING};
    return play(asked, read_steps(part, asked->puzzle.capacity, asked->puzzle.jugs));
}
