/* Baekjoon 2251 and USACO "Mother's Milk": the classic question. */
#include "input/number.h"
#include "judge/problem.h"
#include "output/listing.h"
#include "output/messages.h"
#include "text/errors.h"

enum { LARGEST = 200 };

static void answer(const uint64_t *v, writer out)
{
    decant_amounts *amounts;
    require(decant_classic(v[0], v[1], v[2], &amounts));
    print_amounts(out, amounts, 0, decant_amounts_count(amounts, 0, LARGEST), ' ', '\n');
    decant_amounts_free(amounts);
}

static query ask_for(const uint64_t *v, uint64_t amount)
{
    return (query){.puzzle = closed_jugs(v[0], v[1], v[2]),
                   .goal = {DECANT_PATTERN, .pattern = {0, DECANT_ANY, amount}}};
}

/* Amounts come on one line, or one on each. */
static bool has_other_lines(tokenizer got)
{
    size_t lines = 0, words = 0;
    for (const char *last = got.next; take_word(&got); last = got.next)
        lines += !words++ || memchr(last, '\n', (size_t)(got.next - last));
    return lines > 1 && words > lines;
}

static void explain(const uint64_t *v, tokenizer got, writer why)
{
    if (has_other_lines(got)) {
        say(why, WHY_OTHER_LINES);
        return;
    }
    bool listed[LARGEST + 1] = {false};
    for (uint64_t amount; take_number(&got, &amount); listed[amount] = true) {
        decant_outcome outcome = outcome_of(ask_for(v, amount));
        if (outcome.verdict != DECANT_SOLVED) {
            say(why, WHY_EXTRA_AMOUNT, NUMBER(amount), reason_in_words(&outcome).text);
            return;
        }
        if (listed[amount]) {
            say(why, WHY_REPEATED_AMOUNT, NUMBER(amount));
            return;
        }
    }
    if (!is_used_up(got)) {
        sentence next = next_words(got); /* in quotes */
        bool is_negative = next.text[1] == '-' && is_digit(next.text[2]);
        say(why, is_negative ? WHY_NEGATIVE : WHY_NO_AMOUNT, next.text);
        return;
    }
    for (uint64_t amount = 0; amount <= v[2]; amount++) {
        if (listed[amount] || outcome_of(ask_for(v, amount)).verdict != DECANT_SOLVED) continue;
        say(why, amount < v[2] ? WHY_MISSING_AMOUNT : WHY_MISSING_START, NUMBER(amount));
        if (amount < v[2]) explain_query(ask_for(v, amount), why);
        return;
    }
    say(why, WHY_NOT_ASCENDING);
}

/* C between the larger jug and both together: where the gcd rule fails and walks are long. */
static void generate(uint64_t *v, random_state *rng)
{
    uint64_t smaller = v[0] < v[1] ? v[0] : v[1];
    if (!one_in(rng, 3))
        v[2] = v[0] + v[1] - random_between(rng, 0, smaller >> random_between(rng, 0, 5));
}

#define SMALL_DIAGNOSTIC_CASES                                                                     \
    "7 11 16  6 16 13  5 3 17  13 15 7  11 6 10  8 4 11  3 6 11  8 12 19  8 2 13  9 13 19  "       \
    "15 13 20  17 4 9  "

const judge_problem boj_2251 = {
    .name = "boj-2251",
    .title = "물통",
    .summary = BOJ_2251_SUMMARY,
    .statement = BOJ_2251_STATEMENT,
    .sites = BAEKJOON_SITES,
    .ids = "2251",
    .seconds = 2,
    .megabytes = 128,
    .is_baekjoon = true,
    .refused_spacing = EXTRA_SPACE,
    .fields = {{"A", 1, LARGEST}, {"B", 1, LARGEST}, {"C", 1, LARGEST}},
    .answer = answer,
    .sample = "8 9 10",
    .hard_cases = "200 200 200  1 200 200  1 199 200  199 1 200  2 199 200  99 101 200  101 99 200 "
                  "3 197 200  199 200 200  200 199 1  1 20 20  4 5 6",
    .diagnostic_cases = SMALL_DIAGNOSTIC_CASES
    "21 10 23  22 3 19  22 2 21  16 36 63  20 101 106  10 189 190  158 58 200  "
    "4 12 13  4 10 13  38 7 24  4 4 7  7 4 8  4 2 5  3 11 10  "
    "7 24 9  6 2 7  18 4 10  38 44 72  86 40 150  112 9 115  9 106 111  "
    "170 17 176  34 18 47  179 11 199  100 111 143  100 112 185  101 102 138  "
    "113 111 148  111 122 135  200 199 200",
    .generate = generate,
    .explain = explain,
};

const judge_problem usaco_milk3 = {
    .name = "usaco-milk3",
    .summary = USACO_MILK3_SUMMARY,
    .statement = USACO_MILK3_STATEMENT,
    .sites = "usaco",
    .ids = "milk3",
    .files = "milk3",
    .fields = {{"A", 1, 20}, {"B", 1, 20}, {"C", 1, 20}},
    .answer = answer,
    .sample = "2 5 10",
    .hard_cases = "20 20 20  1 20 20  1 19 20  19 1 20  2 19 20  9 11 20  20 19 1  4 5 6  8 9 10",
    .diagnostic_cases = "8 9 10  " SMALL_DIAGNOSTIC_CASES
                        "12 7 17  8 10 17  12 2 11  19 4 20  4 19 20  3 3 7  6 8 15  "
                        "4 12 13  3 3 5  4 9 7  15 2 11  13 4 15  15 3 16  14 3 18  "
                        "14 9 17  14 8 19  11 2 9  3 15 5  7 10 12  10 6 15  7 2 5  "
                        "10 8 15  16 3 17  2 6 9  10 12 13  10 11 11  11 12 14  20 19 20  19 20 20",
    .generate = generate,
    .explain = explain,
};
