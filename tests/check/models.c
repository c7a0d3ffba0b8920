/* The models of mistakes, and the core inputs of decant check, which must catch them all. */
#include "diagnose/mistakes.h"
#include "support/oracle.h"
#include "support/shell.h"

enum { CORE_INPUTS = 140 };

static observation right_output(int a, int b, int c, int limit)
{
    observation seen = {.capacity = {a, b, c}, .limit = limit};
    uint64_t amounts[201];
    for (size_t count = oracle_classic(a, b, c, amounts); count--;)
        add_amount(&seen.amounts, (int)amounts[count]);
    return seen;
}

static observation random_right_output(int limit)
{
    int most = random_below(4) ? 20 : limit, size[3];
    for (int jug = 0; jug < 3; jug++) size[jug] = 1 + (int)random_below((uint64_t)most);
    return right_output(size[0], size[1], size[2], limit);
}

/* Returns the first on which the model is wrong, or NULL. */
static const observation *first_catch(const model *program, int schedule, const observation *seen,
                                      size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (compare_model(program, schedule, &seen[i]) != SAME) return &seen[i];
    return NULL;
}

TEST(a_model_without_a_mistake_is_right_in_every_schedule)
{
    const model right[] = {{0},
                           {.key = "ab", WEIGHTED, {201, 1}},
                           {.ruled = ALL_POURS,
                            .rule = {{LEVEL_A},
                                     {SIZE_B, -LEVEL_B},
                                     .then = {{LEVEL_A, -CHOSEN}, {LEVEL_B, CHOSEN}, {LEVEL_C}}},
                            .derives_c = true}};
    for (int i = 0; i < 8000; i++) {
        observation seen = i % 8 ? right_output(1 + i % 20, 1 + i / 20 % 20, 1 + i / 400, 20)
                                 : random_right_output(200);
        const model *program = &right[i % COUNT_OF(right)];
        assert_int_equal(compare_model(program, i % SCHEDULES, &seen), SAME);
        add_amount(&seen.amounts, seen.capacity[2] + 1);
        assert_int_equal(compare_model(program, i % SCHEDULES, &seen), DIFFERENT);
    }
}

static void read_core(const char *problem, int limit, observation *core)
{
    const char *list = shell("rm -f tried; decant check %s --cases %d --jobs 1 --timeout 300 -- "
                             "sh -c \"tee -a $PWD/tried | decant\" > /dev/null 2>&1; cat tried",
                             problem, CORE_INPUTS)
                           .out;
    for (int i = 0, used; i < CORE_INPUTS; i++, list += used) {
        int a, b, c;
        assert_int_equal(sscanf(list, "%d %d %d%n", &a, &b, &c, &used), 3);
        core[i] = right_output(a, b, c, limit);
    }
}

/* Many slips are harmless. A model that passes the core must therefore pass other inputs too. */
static void expect_core_to_catch_all(const char *problem, int limit)
{
    observation core[CORE_INPUTS];
    read_core(problem, limit, core);
    size_t count = 100 * (size_t)effort();
    observation *others = calloc(count, sizeof *others);
    for (size_t i = 0; i < count; i++) others[i] = random_right_output(limit);

    uint64_t caught = 0, modelled = 0;
    candidate_list all = all_candidates();
    for (const candidate *one = all.items; one < all.items + all.count; one++) {
        modelled |= UINT64_C(1) << (one->kind - mistakes);
        int schedules = one->kind->varies >= SLIP_IN_ONE ? 1 : USUAL_SCHEDULES;
        for (int schedule = 0; schedule < schedules; schedule++) {
            if (first_catch(&one->program, schedule, core, CORE_INPUTS)) {
                caught |= UINT64_C(1) << (one->kind - mistakes);
                continue;
            }
            const observation *missed = first_catch(&one->program, schedule, others, count);
            if (missed)
                fail_msg("%s passes a model of %s that is wrong on %d %d %d", problem,
                         one->kind->name, missed->capacity[0], missed->capacity[1],
                         missed->capacity[2]);
        }
    }
    assert_int_equal(caught, modelled);
    free(all.items);
    free(others);
}

TEST(the_core_inputs_catch_every_model)
{
    expect_core_to_catch_all("boj-2251", 200);
    expect_core_to_catch_all("usaco-milk3", 20);
}

/* The second program is slow enough to be given fewer inputs, even if its clock starts late. */
TEST(the_core_is_the_same_for_every_program_and_seed)
{
    expect_output("decant check --seed 1 --jobs 1 --cases 200 -- sh -c \"tee -a $PWD/quick | "
                  "decant\" > /dev/null;"
                  "decant check --seed 2 --jobs 64 --timeout 300 -- sh -c \"sleep 2; tee -a "
                  "$PWD/slow | decant\" 2> /dev/null | head -1;"
                  "sort -o slow slow; head -140 quick | sort | cmp - slow && wc -l < slow",
                  0, "No fault found in 140 inputs for boj-2251.\n140\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_without_a_mistake_is_right_in_every_schedule),
        cmocka_unit_test(the_core_inputs_catch_every_model),
        cmocka_unit_test(the_core_is_the_same_for_every_program_and_seed),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
