/* decant verify: marks someone's answer, or one on each line. */
#include "commands/verify.h"
#include "commands/commands.h"
#include "input/number.h"
#include "input/puzzle_options.h"
#include "input/stream.h"
#include "output/files.h"
#include "output/json.h"
#include "output/search_progress.h"
#include "output/terminal.h"
#include "text/unicode.h"

enum { LONGEST_ATTEMPT = 64 << 20, BRIEF_SEARCH_STATES = 1 << 20 };

typedef struct {
    const query *asked;
    search_monitor monitor;
    decant_review review; /* of the moves that were played */
    bool knows_fewest;
    answer_mark mark;
} marking;

void compare_with_fewest(answer_mark *mark, uint64_t fewest)
{
    if (mark->outcome == OUTCOME_SOLVED && mark->count == fewest) mark->outcome = OUTCOME_OPTIMAL;
    if (mark->outcome != OUTCOME_UNKNOWN) return;
    mark->outcome = fewest == DECANT_NONE ? OUTCOME_RIGHTLY_IMPOSSIBLE : OUTCOME_WRONGLY_IMPOSSIBLE;
    mark->fault.figure = fewest;
}

const char *outcome_name(answer_outcome outcome)
{
    static const char *const names[OUTCOME_KINDS] = {"blank",
                                                     "unreadable",
                                                     "illegal",
                                                     "wrong_amounts",
                                                     "unknown",
                                                     "unsolved",
                                                     "wrongly_impossible",
                                                     "rightly_impossible",
                                                     "solved",
                                                     "optimal"};
    return names[outcome];
}

sentence reason_for(decant_language language, const answer_mark *mark)
{
    if (mark->outcome >= OUTCOME_RIGHTLY_IMPOSSIBLE || mark->outcome == OUTCOME_UNKNOWN)
        return sentence_of("");
    span words = mark->fault.words;
    decant_move move = mark->fault.move;
    return SENTENCE_IN(
        language, mark->fault.why,
        excerpt_of(words.start, words.start ? (size_t)(words.end - words.start) : 0, 60).text,
        levels_in_words(mark->fault.state, mark->jugs).text, NUMBER(mark->fault.figure),
        LETTER(move.from > move.to ? move.from : move.to));
}

static void print_object(const marking *job)
{
    const decant_review *review = &job->review;
    const answer_mark *mark = &job->mark;
    bool legal = mark->outcome > OUTCOME_ILLEGAL || !mark->fault.step;
    json_open(NULL, '{');
    json_bool("legal", legal);
    json_bool("solved", mark->outcome > OUTCOME_ILLEGAL && review->solved);
    json_number("moves", review->moves);
    json_numbers("state", review->state, job->asked->puzzle.jugs);
    if (job->knows_fewest) json_number("fewest", review->fewest);
    if (!legal) json_number("first_illegal", review->moves + 1);
    if (mark->outcome <= OUTCOME_ILLEGAL)
        json_string("reason", reason_for(DECANT_ENGLISH, mark).text);
    if (review->first_wasted) json_number("first_wasted", review->first_wasted);
    if (mark->outcome == OUTCOME_WRONG_AMOUNTS)
        json_number("first_wrong_amounts", mark->fault.step);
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
    sentence reason = reason_for(chosen_language(), mark), move = sentence_of("");
    decant_move illegal = mark->fault.move;
    uint64_t step = mark->fault.step;
    if (mark->outcome == OUTCOME_WRONG_AMOUNTS) {
        say(out, MARK_WRONG_AMOUNTS, red, plain, NUMBER(step), reason.text);
        if (job->review.solved) say(out, MOVES_MEET_THE_GOAL);
    } else if (mark->outcome == OUTCOME_ILLEGAL) {
        if (illegal.from != NO_JUG)
            move = SENTENCE(WHICH_MOVE, move_in_words(illegal.from, illegal.to).text);
        say(out, MARK_ILLEGAL, red, plain, NUMBER(step), move.text, reason.text);
        say(out, BEFORE_IT, state, goal);
    } else {
        say(out, MARK_UNREADABLE, red, plain, reason.text);
    }
}

static void print_result(writer out, marking *job)
{
    const char *red = colour_code(RED), *green = colour_code(GREEN), *plain = colour_code(PLAIN);
    const answer_mark *mark = &job->mark;
    sentence state = levels_in_words(job->review.state, job->asked->puzzle.jugs);
    sentence goal = goal_in_words(job->asked);
    switch (mark->outcome) {
    case OUTCOME_OPTIMAL:
    case OUTCOME_SOLVED: say(out, MARK_SOLVED, green, plain, NUMBER(mark->count)); break;
    case OUTCOME_RIGHTLY_IMPOSSIBLE: say(out, MARK_RIGHTLY_IMPOSSIBLE, green, plain); break;
    case OUTCOME_WRONGLY_IMPOSSIBLE: say(out, MARK_WRONGLY_IMPOSSIBLE, red, plain); break;
    case OUTCOME_UNKNOWN: say(out, MARK_UNKNOWN); break;
    case OUTCOME_UNSOLVED:
        say(out, MARK_UNSOLVED, red, plain, NUMBER(mark->count), state.text, goal.text);
        if (job->knows_fewest && job->review.fewest != DECANT_NONE) print_distance_left(out, job);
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
    if (!review->first_wasted || job->mark.outcome == OUTCOME_UNREADABLE) return;
    decant_move wasted = job->mark.moves[review->first_wasted - 1], better = review->better;
    phrase why = better.from == better.to                     ? WASTED_AFTER_GOAL
                 : review->first_wasted == review->first_idle ? WASTED_IDLE
                                                              : WASTED_DETOUR;
    say(out, why, NUMBER(review->first_wasted), move_in_words(wasted.from, wasted.to).text,
        move_in_words(better.from, better.to).text);
}

static marking verify_answer(const arguments *given, const query *asked, text_buffer text)
{
    marking job = {asked, .mark = mark_answer(asked, text)};
    if (job.mark.fault.why == TOO_MANY_MOVES) refuse(TOO_MANY_MOVES);
    monitor_search(&job.monitor, given);
    decant_status status = decant_verify(&asked->puzzle, &asked->goal, job.mark.moves,
                                         job.mark.count, &job.monitor.limits, &job.review);
    clear_progress();
    job.knows_fewest = status == DECANT_OK;
    if (job.knows_fewest) compare_with_fewest(&job.mark, job.review.fewest);
    if (given->option[OPT_JSON]) {
        print_object(&job);
    } else {
        print_result(main_output(), &job);
        if (status == DECANT_OK) print_comparison(main_output(), &job);
    }
    if (status != DECANT_OK)
        note(FEWEST_NOT_KNOWN, failure_in_words(chosen_language(), &job.monitor, status).text);
    return job;
}

static bool verify_line(const arguments *puzzle, text_buffer text)
{
    query asked = requested_query(puzzle);
    return verify_answer(puzzle, &asked, text).knows_fewest;
}

static int verify_one(const arguments *given, bool repeats_answer)
{
    static text_buffer text;
    query asked = requested_query(given);
    prompt_for(text_of(PROMPT_MOVES));
    writer all = to_buffer(&text);
    for (text_buffer piece; (piece = read_input()).size; put_bytes(all, piece.bytes, piece.size))
        if (text.size + piece.size > LONGEST_ATTEMPT) refuse(ATTEMPT_TOO_LONG);
    if (repeats_answer) {
        put_bytes(main_output(), text.bytes, text.size);
        put_text(main_output(), "\n");
    }
    answer_outcome outcome = verify_answer(given, &asked, text).mark.outcome;
    if (outcome == OUTCOME_UNKNOWN) return EXIT_UNFINISHED;
    return outcome >= OUTCOME_RIGHTLY_IMPOSSIBLE ? EXIT_ANSWERED : EXIT_NO;
}

void open_answers(const arguments *given, const char *path)
{
    refuse_workbook(path, SAVE_AS_CSV);
    open_input(path, given->option[OPT_ENCODING] ? given->option[OPT_ENCODING] : "UTF-8");
}

/* It starts with a letter, or has an extension or a folder. Full-width digits are no letters. */
static bool is_path(const char *word)
{
    const char *dot = strrchr(word, '.');
    if (strpbrk(word, "/\\") || (dot && is_letter(dot[1])) || strcmp(word, "-") == 0) return true;
    return is_letter(*word) && !plain_form(first_character(word, strlen(word)).code);
}

/* Leaves only the capacities among the operands. */
static const char *take_path(arguments *given)
{
    const char *path = NULL;
    given->operand_count = 0;
    for (char **word = given->operands; *word; word++) {
        if (is_path(*word) && path) refuse(TWO_FILES, shown(path).text, shown(*word).text);
        if (is_path(*word)) path = *word;
        if (*word != path) given->operands[given->operand_count++] = *word;
    }
    given->operands[given->operand_count] = NULL;
    return path;
}

int run_verify(const arguments *given)
{
    arguments rest = *given;
    const char *path = take_path(&rest), *output = option_path(given, OPT_OUTPUT);
    bool is_table = given->option[OPT_CSV] || given->option[OPT_SET] || has_extension(path, ".csv");
    bool is_batch = !is_table && !rest.operand_count, replaces_input = are_copies(output, path);
    if (is_table && given->option[OPT_JSON]) refuse(NOT_TOGETHER, "csv", "json");
    if (are_copies(output, given->option[OPT_SET]) || (replaces_input && is_batch))
        refuse(WOULD_LOSE_INPUT, shown(output).text);

    collect_output(output);
    if (!is_table) open_answers(given, path);
    int status = is_table   ? verify_table(&rest, path, replaces_input)
                 : is_batch ? run_batch(&rest, true, verify_line)
                            : verify_one(&rest, replaces_input);
    save_output(output);
    return status;
}
