/* The closed form for the classic question. */
#include "support/compare.h"

static decant_amounts *classic(uint64_t a, uint64_t b, uint64_t c)
{
    decant_amounts *amounts;
    assert_ok(decant_classic(a, b, c, &amounts));
    return amounts;
}

static uint64_t count_all(const decant_amounts *amounts)
{
    return decant_amounts_count(amounts, 0, UINT64_MAX);
}

static void for_all_triples(int largest,
                            void (*check)(const decant_amounts *, const uint64_t *, size_t))
{
    uint64_t expected[201], listed[202];
    for (int a = 0; a <= largest; a++) {
        for (int b = 0; b <= largest; b++) {
            for (int c = 0; c <= largest; c++) {
                size_t count = oracle_classic(a, b, c, expected);
                decant_amounts *amounts = classic((uint64_t)a, (uint64_t)b, (uint64_t)c);
                if (count_all(amounts) != count ||
                    decant_amounts_read(amounts, 0, listed, COUNT_OF(listed)) != count ||
                    memcmp(listed, expected, count * sizeof *listed) != 0)
                    fail_msg("wrong answer for %d %d %d", a, b, c);
                memset(listed, 0, sizeof listed);
                size_t room = (size_t)(a + b) % 2 ? count : count / 2;
                assert_int_equal(
                    decant_classic_list((uint64_t)a, (uint64_t)b, (uint64_t)c, listed, room),
                    count);
                assert_true(memcmp(listed, expected, room * sizeof *listed) == 0 && !listed[room]);
                if (check) check(amounts, expected, count);
                decant_amounts_free(amounts);
            }
        }
    }
}

TEST(all_small_triples)
{
    for_all_triples(effort() >= 10 ? 200 : 60, NULL);
}

static void check_every_part(const decant_amounts *amounts, const uint64_t *expected, size_t count)
{
    for (uint64_t low = 0; low <= expected[count - 1] + 1; low++) {
        for (uint64_t high = 0; high <= expected[count - 1] + 1; high++) {
            uint64_t inside = 0;
            for (size_t i = 0; i < count; i++) inside += low <= expected[i] && expected[i] <= high;
            assert_int_equal(decant_amounts_count(amounts, low, high), inside);
            if (low == high) assert_int_equal(decant_amounts_has(amounts, low), inside);
        }
    }
    for (size_t skip = 0; skip <= count; skip++) {
        for (size_t room = 0; room < 5; room++) {
            uint64_t part[5] = {0};
            size_t size = room < count - skip ? room : count - skip;
            assert_int_equal(decant_amounts_read(amounts, skip, part, room), size);
            assert_memory_equal(part, expected + skip, size * sizeof *part);
            assert_int_equal(part[size], 0);
        }
    }
}

TEST(every_range_and_starting_point)
{
    for_all_triples(20, check_every_part);
}

/* Mostly with max(A, B) < C < A + B, where the gcd rule fails; and often with C just short of
 * A + B, where the runs are long. */
static void random_triple(uint64_t largest, uint64_t size[3])
{
    size[0] = random_edgy(largest);
    size[1] = random_below(8) ? random_edgy(largest) : size[0] - random_edgy(size[0] > 9 ? 9 : 0);
    uint64_t smaller = size[0] < size[1] ? size[0] : size[1];
    uint64_t c =
        size[0] + size[1] - random_edgy(smaller >> random_below(60) % 20 * random_below(4));
    size[2] = random_below(8) && c <= largest ? c : random_edgy(largest);
}

TEST(random_triples_against_search)
{
    for (int round = 0; round < 400 * effort(); round++) {
        decant_puzzle puzzle = {.jugs = 3};
        random_triple(round % 4 ? 3000 : 100000, puzzle.capacity);
        puzzle.start[2] = puzzle.capacity[2];
        oracle graph = oracle_explore(&puzzle);
        uint64_t count = 0;
        decant_amounts *amounts = classic(puzzle.capacity[0], puzzle.capacity[1], puzzle.start[2]);
        for (size_t i = 0; i < graph.count; i++) {
            if (graph.states[i].level[0]) continue;
            count++;
            if (!decant_amounts_has(amounts, graph.states[i].level[2]))
                fail_msg("an amount is missing for %s", described(&puzzle, NULL));
        }
        assert_int_equal(count_all(amounts), count);
        decant_amounts_free(amounts);
        oracle_free(&graph);
    }
}

TEST(known_counts_of_vast_jugs)
{
    const uint64_t cases[][4] = {
        {60000011, 99999989, 159999996, 88636355},
        {600000007, 999999937, 1599999940, 669642816},
        {123456789012345678, 876543210987654323, 999999999999999000, 2963926828985187},
        {259695496911122585, 420196140727489673, 679891637638611258, 996908023758529},
        {1, DECANT_MAX_AMOUNT, DECANT_MAX_AMOUNT, DECANT_MAX_AMOUNT + 1},
        {DECANT_MAX_AMOUNT, DECANT_MAX_AMOUNT, DECANT_MAX_AMOUNT, 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        decant_amounts *amounts = classic(cases[i][0], cases[i][1], cases[i][2]);
        assert_int_equal(count_all(amounts), cases[i][3]);
        decant_amounts_free(amounts);
    }
}

TEST(vast_answers_agree_with_themselves)
{
    for (int round = 0; round < 3000 * effort(); round++) {
        uint64_t size[3], part[12];
        random_triple(DECANT_MAX_AMOUNT, size);
        decant_amounts *amounts = classic(size[0], size[1], size[2]);
        uint64_t skip = random_edgy(count_all(amounts) - 1);
        size_t got = decant_amounts_read(amounts, skip, part, COUNT_OF(part));
        assert_true(got > 0 && (got == COUNT_OF(part) || part[got - 1] == size[2]));
        for (size_t i = 0; i < got; i++) {
            assert_true(decant_amounts_has(amounts, part[i]));
            assert_int_equal(decant_amounts_count(amounts, 0, part[i]), skip + i + 1);
            if (i) assert_int_equal(decant_amounts_count(amounts, part[i - 1] + 1, part[i] - 1), 0);
        }
        decant_amounts_free(amounts);
    }
}

TEST(scaling_the_jugs_scales_the_answer)
{
    for (int round = 0; round < 3000 * effort(); round++) {
        uint64_t size[3], largest = round % 2 ? 200 : 1000000000, plain[8], scaled[8];
        random_triple(largest, size);
        uint64_t times = 1 + random_edgy(DECANT_MAX_AMOUNT / largest - 1);
        decant_amounts *small = classic(size[0], size[1], size[2]);
        decant_amounts *large = classic(size[0] * times, size[1] * times, size[2] * times);
        assert_int_equal(count_all(large), count_all(small));
        uint64_t skip = random_edgy(count_all(small) - 1);
        size_t got = decant_amounts_read(small, skip, plain, COUNT_OF(plain));
        assert_true(got > 0);
        assert_int_equal(decant_amounts_read(large, skip, scaled, COUNT_OF(scaled)), got);
        for (size_t i = 0; i < got; i++) assert_int_equal(scaled[i], plain[i] * times);
        decant_amounts_free(small);
        decant_amounts_free(large);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_small_triples),
        cmocka_unit_test(every_range_and_starting_point),
        cmocka_unit_test(random_triples_against_search),
        cmocka_unit_test(known_counts_of_vast_jugs),
        cmocka_unit_test(vast_answers_agree_with_themselves),
        cmocka_unit_test(scaling_the_jugs_scales_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
