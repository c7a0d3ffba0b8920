/* decant verify: marks someone's answer, or one on each line. */
#include "answer/mark.h"
#include "answer/reader.h"
#include "commands/commands.h"
#include "input/puzzle_options.h"
#include "input/stream.h"
#include "output/json.h"
#include "output/search_progress.h"
#include "output/terminal.h"

enum { LONGEST_ATTEMPT = 64 << 20, BRIEF_SEARCH_STATES = 1 << 20 };

typedef struct {
    const query *asked;
    attempt answer;
    search_monitor monitor;
    decant_review review; /* of the moves that were played */
    answer_mark mark;
} marking;

static void print_object(const marking *job)
{
    const decant_review *review = &job->review;
    const answer_mark *mark = &job->mark;
    bool legal = mark->outcome > OUTCOME_ILLEGAL || !mark->fault->step;
    json_open(NULL, '{');
    json_bool("legal", legal);
    json_bool("solved", legal && review->solved);
    json_number("moves", review->moves);
    json_numbers("state", review->state, job->asked->puzzle.jugs);
    if (mark->knows_fewest) json_number("fewest", mark->fewest);
    if (!legal) json_number("first_illegal", review->moves + 1);
    if (!legal) json_string("reason", reason_for(DECANT_ENGLISH, &job->answer, mark).text);
    if (review->first_wasted) json_number("first_wasted", review->first_wasted);
    if (legal && job->answer.wrong_amounts.found)
        json_number("first_wrong_amounts", job->answer.wrong_amounts.step);
    if (mark->outcome != OUTCOME_UNKNOWN) json_string("outcome", outcome_name(mark->outcome));
    json_close('}');
}

/* Says nothing if a brief search cannot tell. */
static void print_distance_left(writer out, marking *job)
{
    decant_puzzle now = job->asked->puzzle;
    memcpy(now.start, job->review.state, sizeof now.start);
    decant_solution *rest;
    job->monitor.limits.max_states = BRIEF_SEARCH_STATES;
    job->monitor.quiet = true;
    if (decant_solve(&now, &job->asked->goal, DECANT_MOVE_COUNT, &job->monitor.limits, &rest) !=
        DECANT_OK)
        return;
    const decant_outcome *outcome = decant_solution_outcome(rest);
    say(out, outcome->verdict == DECANT_SOLVED ? MOVES_LEFT : GOAL_LOST, NUMBER(outcome->moves));
    decant_solution_free(rest);
}

static void print_fault(writer out, const marking *job, const char *state, const char *goal)
{
    const char *red = colour_code(RED), *plain = colour_code(PLAIN);
    const answer_mark *mark = &job->mark;
    sentence reason = reason_for(chosen_language(), &job->answer, mark), move = sentence_of("");
    decant_move illegal = job->answer.illegal_move;
    uint64_t step = mark->fault->step;
    if (mark->outcome == OUTCOME_WRONG_AMOUNTS) {
        say(out, MARK_WRONG_AMOUNTS, red, plain, NUMBER(step), reason.text);
        if (job->review.solved) say(out, MOVES_MEET_THE_GOAL);
    } else if (mark->outcome == OUTCOME_ILLEGAL) {
        if (illegal.from != DECANT_OUTSIDE || illegal.to != DECANT_OUTSIDE)
            move = SENTENCE(WHICH_MOVE, move_in_words(illegal.from, illegal.to).text);
        say(out, MARK_ILLEGAL, red, plain, NUMBER(step), move.text, reason.text);
    } else if (step) {
        say(out, MARK_UNREADABLE_STEP, red, plain, NUMBER(step), reason.text);
    } else {
        say(out, MARK_UNREADABLE, red, plain, reason.text);
    }
    if (step && mark->outcome != OUTCOME_WRONG_AMOUNTS) say(out, BEFORE_IT, state, goal);
}

static void print_result(writer out, marking *job)
{
    const char *red = colour_code(RED), *green = colour_code(GREEN), *plain = colour_code(PLAIN);
    const answer_mark *mark = &job->mark;
    sentence state = levels_in_words(job->review.state, job->asked->puzzle.jugs);
    sentence goal = goal_in_words(job->asked);
    switch (mark->outcome) {
    case OUTCOME_OPTIMAL:
    case OUTCOME_SOLVED: say(out, MARK_SOLVED, green, plain, NUMBER(mark->moves)); break;
    case OUTCOME_RIGHTLY_IMPOSSIBLE: say(out, MARK_RIGHTLY_IMPOSSIBLE, green, plain); break;
    case OUTCOME_WRONGLY_IMPOSSIBLE: say(out, MARK_WRONGLY_IMPOSSIBLE, red, plain); break;
    case OUTCOME_UNKNOWN: say(out, MARK_UNKNOWN); break;
    case OUTCOME_UNSOLVED:
        say(out, MARK_UNSOLVED, red, plain, NUMBER(mark->moves), state.text, goal.text);
        if (mark->knows_fewest && mark->fewest != DECANT_NONE) print_distance_left(out, job);
        break;
    default: print_fault(out, job, state.text, goal.text);
    }
}

static void print_comparison(writer out, const marking *job)
{
    const decant_review *review = &job->review;
    bool is_shortest =
        job->mark.outcome > OUTCOME_ILLEGAL && review->solved && review->moves == review->fewest;
    say(out,
        review->fewest == DECANT_NONE ? PUZZLE_HAS_NO_SOLUTION
        : is_shortest                 ? NONE_IS_SHORTER
                                      : SHORTEST_HAS,
        NUMBER(review->fewest));
    if (!review->first_wasted) return;
    decant_move wasted = job->answer.moves[review->first_wasted - 1], better = review->better;
    phrase why = better.from == better.to                     ? WASTED_AFTER_GOAL
                 : review->first_wasted == review->first_idle ? WASTED_IDLE
                                                              : WASTED_DETOUR;
    say(out, why, NUMBER(review->first_wasted), move_in_words(wasted.from, wasted.to).text,
        move_in_words(better.from, better.to).text);
}

static answer_mark mark_answer(const arguments *given, const query *asked, text_buffer text)
{
    marking job = {asked, read_answer(asked, text), .mark = {0}};
    if (job.answer.unreadable.found && job.answer.unreadable.why == TOO_MANY_MOVES)
        refuse(TOO_MANY_MOVES);
    monitor_search(&job.monitor, given);
    decant_status status =
        decant_verify(&asked->puzzle, &asked->goal, job.answer.moves, moves_played(&job.answer),
                      &job.monitor.limits, &job.review);
    clear_progress();
    job.mark = mark_attempt(&job.answer, status == DECANT_OK, job.review.fewest);
    if (given->option[OPT_JSON]) {
        print_object(&job);
    } else {
        print_result(to_stream(stdout), &job);
        if (status == DECANT_OK) print_comparison(to_stream(stdout), &job);
    }
    if (status != DECANT_OK)
        note(FEWEST_NOT_KNOWN, failure_in_words(chosen_language(), &job.monitor, status).text);
    job.mark.fault = NULL; /* it points into the job */
    return job.mark;
}

static bool verify_line(const arguments *puzzle, text_buffer answer)
{
    query asked = requested_query(puzzle);
    return mark_answer(puzzle, &asked, answer).knows_fewest;
}

int run_verify(const arguments *given)
{
    refuse_together(given, OPT_CSV, OPT_JSON);
    if (given->option[OPT_CSV]) return run_verify_table(given);
    if (!given->operand_count) return run_batch(given, true, verify_line);
    static text_buffer text;
    query asked = requested_query(given);
    prompt_for(text_of(PROMPT_MOVES));
    writer all = to_buffer(&text);
    for (text_buffer piece; (piece = read_input()).size; put_bytes(all, piece.bytes, piece.size))
        if (text.size + piece.size > LONGEST_ATTEMPT) refuse(ATTEMPT_TOO_LONG);
    switch (mark_answer(given, &asked, text).outcome) {
    case OUTCOME_OPTIMAL:
    case OUTCOME_SOLVED:
    case OUTCOME_RIGHTLY_IMPOSSIBLE: return EXIT_ANSWERED;
    case OUTCOME_UNKNOWN: return EXIT_UNFINISHED;
    default: return EXIT_NO;
    }
}
