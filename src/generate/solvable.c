/* Puzzles with a solution. One search gives the fewest moves to every target of a set of jugs, so
 * no draw is wasted on a target of the wrong length. */
#include "generate/generation.h"

#include "common/splitmix64.h"
#include "rules/puzzle.h"

static decant_status solve_for(const generation *job, const decant_puzzle *puzzle, uint64_t target,
                               decant_solution **solution)
{
    decant_limits limits = {.max_memory = job->budget->limits.max_memory};
    return decant_solve(puzzle, &(decant_goal){.amount = target}, DECANT_FEWEST_MOVES, &limits,
                        solution);
}

static unsigned jugs_of(const decant_step *move)
{
    return (move->from == DECANT_OUTSIDE ? 0 : 1U << move->from) |
           (move->to == DECANT_OUTSIDE ? 0 : 1U << move->to);
}

/* Two moves in a row that share no jug can be exchanged, which gives a second solution. With a tap
 * and a drain that rules out most targets, for far less than the search over states costs. */
static decant_status has_exchangeable_moves(generation *job, const decant_puzzle *puzzle,
                                            uint64_t target, bool *found)
{
    *found = false;
    if (puzzle->rules != DECANT_OPEN || puzzle->avoid_count || starting_water(puzzle))
        return DECANT_OK;
    decant_solution *solution;
    TRY(solve_for(job, puzzle, target, &solution));
    unsigned before = ~0U;
    for (decant_step move; !*found && decant_solution_step(solution, &move);
         before = jugs_of(&move))
        *found = !(before & jugs_of(&move));
    decant_solution_free(solution);
    job->effort +=
        EFFORT_PER_SEARCH +
        lesser(puzzle->capacity[puzzle->jugs - 1], MOST_IN_A_SEARCH) * 2 * (uint64_t)puzzle->jugs;
    return DECANT_OK;
}

static decant_status has_one_solution(generation *job, const decant_puzzle *puzzle,
                                      listed_amount target, bool *unique)
{
    *unique = target.distance == 0;
    bool has_another;
    TRY(has_exchangeable_moves(job, puzzle, target.amount, &has_another));
    if (*unique || has_another) return DECANT_OK;
    solver_state solver;
    decant_status status =
        search_briefly(job, &solver, puzzle, &(decant_goal){.amount = target.amount}, 0);
    if (status != DECANT_OK && status != DECANT_GAVE_UP) return status;
    *unique = status == DECANT_OK && solver_solutions(&solver) == 1;
    planner_close(&solver);
    return DECANT_OK;
}

/* A puzzle that is scaled up has the same normal form, and so the same solution. */
static decant_status has_new_solution(generation *job, const decant_puzzle *puzzle, uint64_t target,
                                      bool *is_new)
{
    decant_solution *solution;
    TRY(solve_for(job, puzzle, target, &solution));
    uint64_t hash = 0;
    for (decant_step move; decant_solution_step(solution, &move);)
        hash = mix_bits(hash + (uint64_t)(32 * move.from + move.to + 33));
    job->effort += EFFORT_PER_SEARCH + job->last_search / 8;
    decant_solution_free(solution);
    uint32_t known = job->seen.count;
    TRY(hash_set_add(&job->seen, job->budget, (uint64_t[]){hash >> 32, hash & UINT32_MAX}, NULL));
    *is_new = job->seen.count > known;
    return DECANT_OK;
}

/* Keeps the target if its stratum has a use for it. */
static decant_status offer(generation *job, const decant_puzzle *puzzle, listed_amount target,
                           bool reserve)
{
    stratified_sample *sample = &job->sample;
    stratum *own;
    uint64_t number = target.distance - job->asked->least_moves;
    TRY(strata_get(sample, job->budget, number, &own));
    bool needed = own->preferred + (reserve ? own->reserves : 0) < sample->quota;
    /* Replacing reserves now and then keeps them from all having the first jugs drawn. */
    bool replaces = reserve && own->preferred < sample->quota && !job->asked->unique &&
                    sampler_random(&job->sampler, ++own->offered) < sample->quota;
    bool fits = needed || replaces;
    if (fits && (job->asked->unique || job->asked->varied) && has_tried_enough(job)) {
        job->missed_some = true;
        return DECANT_OK;
    }
    if (fits && job->asked->unique) TRY(has_one_solution(job, puzzle, target, &fits));
    if (fits && job->asked->varied) TRY(has_new_solution(job, puzzle, target.amount, &fits));
    if (!fits) return DECANT_OK;
    if (needed && reserve && job->asked->max_capacity) sampler_favour(&job->sampler);
    return strata_add(
        sample, job->budget,
        (candidate){target.amount, job->sampler.drawn.count - 1, (uint32_t)number, reserve, 0});
}

/* For variety, a set of jugs has at most one preferred target: in the stratum that has the fewest.
 */
static decant_status offer_targets(generation *job, const solver_state *solver,
                                   const decant_puzzle *puzzle, bool may_prefer)
{
    const decant_generator *asked = job->asked;
    size_t count = solver_amount_count(solver),
           first = (size_t)sampler_random(&job->sampler, count), preferred = count;
    uint64_t longest = 0, fewest_kept = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        longest = greater(longest, solver_amount(solver, i).distance);
    if (longest >= job->longest && longest <= asked->most_moves && asked->max_capacity) {
        job->longest = longest;
        sampler_favour(&job->sampler);
    }
    uint64_t least = greater(asked->least_moves, asked->hardest ? longest : 0);
    for (int offers = 0; offers < 2; offers++) {
        for (size_t i = 0, at = first; i < count; i++, at = at + 1 < count ? at + 1 : 0) {
            listed_amount target = solver_amount(solver, at);
            if (target.distance < least || target.distance > asked->most_moves) continue;
            stratum *own;
            TRY(strata_get(&job->sample, job->budget, target.distance - asked->least_moves, &own));
            if (offers)
                TRY(offer(job, puzzle, target, at != preferred));
            else if (may_prefer && own->preferred < fewest_kept)
                fewest_kept = own->preferred, preferred = at;
        }
    }
    job->effort += count;
    return DECANT_OK;
}

static decant_status survey_jugs(generation *job, const decant_puzzle *puzzle, bool may_prefer)
{
    const decant_generator *asked = job->asked;
    uint64_t max_moves =
        asked->hardest || asked->most_moves == DECANT_ANY ? 0 : greater(asked->most_moves, 1);
    solver_state solver;
    decant_status status = search_briefly(job, &solver, puzzle, NULL, max_moves);
    if (status != DECANT_OK && status != DECANT_GAVE_UP) return status;
    status = status == DECANT_OK || !asked->hardest
                 ? offer_targets(job, &solver, puzzle, may_prefer)
                 : DECANT_OK;
    planner_close(&solver);
    return status;
}

static bool has_drawn_enough(generation *job)
{
    const decant_generator *asked = job->asked;
    stratified_sample *sample = &job->sample;
    if (sample->count < sample->wanted) return has_tried_enough(job);
    strata_update_quota(sample);
    bool bounded = asked->most_moves != DECANT_ANY;
    uint64_t strata = asked->most_moves - asked->least_moves + 1;
    if (bounded && strata_are_full(sample, strata, false)) return true;
    uint64_t usual = USUAL_EFFORT + (uint64_t)sample->wanted * EFFORT_PER_PUZZLE;
    bool wants_more = (bounded && !strata_are_full(sample, strata, true)) ||
                      job->sampler.drawn.count < 2 * (uint64_t)sample->wanted;
    return job->effort > (wants_more ? 16 * usual : usual);
}

/* Jugs that share a factor are the usual sign of no solution, so where some puzzles have none, the
 * first draws are of such jugs too. */
static decant_status draw_jugs(generation *job, uint64_t draw, uint64_t *capacity, draw_kind *kind)
{
    jug_sampler *sampler = &job->sampler;
    if (draw >= 2 * job->asked->unsolvable)
        return sampler_draw(sampler, job->budget, capacity, kind);
    uint32_t known = sampler->drawn.count;
    TRY(sampler_draw_multiples(sampler, job->budget, 2 + draw % 4 / 3, capacity, NULL));
    *kind = sampler->drawn.count > known ? DRAWN_AT_RANDOM : DRAWN_BEFORE;
    return DECANT_OK;
}

static decant_status survey_drawn_jugs(generation *job)
{
    jug_sampler *sampler = &job->sampler;
    decant_puzzle puzzle = {.jugs = job->asked->puzzle.jugs, .rules = job->asked->puzzle.rules};
    for (uint64_t draw = 0, next_check = 0; sampler->drawn.count < sampler->all; draw++) {
        uint64_t before = job->effort;
        if (before >= next_check) {
            if (has_drawn_enough(job)) break;
            next_check = before + before / 32;
        }
        draw_kind kind;
        TRY(draw_jugs(job, draw, puzzle.capacity, &kind));
        job->effort += EFFORT_PER_DRAW * (uint64_t)puzzle.jugs;
        if (kind != DRAWN_BEFORE) {
            TRY(decant_usual_start(&puzzle));
            TRY(survey_jugs(job, &puzzle, kind == DRAWN_AT_RANDOM && !has_equal_jugs(&puzzle)));
        }
        job->budget->progress.states = lesser(job->sample.count, job->sample.wanted);
        TRY(budget_work(job->budget, (job->effort - before) / 16));
    }
    job->missed_some |= sampler->drawn.count < sampler->all;
    return DECANT_OK;
}

decant_status find_solvable(generation *job)
{
    const decant_generator *asked = job->asked;
    TRY(asked->max_capacity ? survey_drawn_jugs(job) : survey_jugs(job, &asked->puzzle, true));
    strata_choose(&job->sample);
    return DECANT_OK;
}
