#include "output/json.h"

#include "os/os.h"
#include "output/errors.h"
#include "output/listing.h"
#include "output/messages.h"

#include <inttypes.h>
#include <string.h>

static int depth;
static bool needs_comma;

static void begin_value(const char *key)
{
    if (needs_comma) putchar(',');
    needs_comma = true;
    if (!key) return;
    putchar('"');
    fputs(key, stdout);
    fputs("\":", stdout);
}

static void print_literal(const char *key, const char *literal)
{
    begin_value(key);
    fputs(literal, stdout);
}

void json_open(const char *key, char bracket)
{
    begin_value(key);
    putchar(bracket);
    needs_comma = false;
    depth++;
}

void json_close(char bracket)
{
    putchar(bracket);
    needs_comma = --depth > 0;
    if (depth == 0) putchar('\n');
    check_output();
}

void json_bool(const char *key, bool value)
{
    print_literal(key, value ? "true" : "false");
}

void json_number(const char *key, uint64_t value)
{
    begin_value(key);
    if (value == DECANT_NONE)
        fputs("null", stdout);
    else
        print_levels(stdout, &value, 1);
}

void json_numbers(const char *key, const uint64_t *values, int count)
{
    json_open(key, '[');
    for (int i = 0; i < count; i++) json_number(NULL, values[i]);
    json_close(']');
}

void json_seconds(const char *key, double seconds)
{
    begin_value(key);
    printf("%.3f", seconds);
}

void json_text(const char *key, const char *bytes, size_t size)
{
    print_literal(key, "\"");
    for (size_t at = 0, length; at < size; at += length ? length : 1) {
        uint32_t code = (unsigned char)bytes[at];
        length = code < 0x80 ? 1 : os_decode_utf8(bytes + at, size - at, &code);
        if (code == '"' || code == '\\' || code == '\n')
            printf("\\%c", code == '\n' ? 'n' : (int)code);
        else if (length == 0 || code < ' ' || (code >= 0x7F && code < 0xA0))
            printf("\\u%04" PRIx32, length ? code : 0xFFFD);
        else
            fwrite(bytes + at, 1, length, stdout);
    }
    putchar('"');
}

void json_string(const char *key, const char *string)
{
    json_text(key, string, strlen(string));
}

void json_amounts(const decant_amounts *amounts, uint64_t skip, uint64_t count, bool lists)
{
    if (lists) {
        print_literal("amounts", "[");
        print_amounts(stdout, amounts, skip, count, ',', ']');
    } else {
        json_number("count", count);
    }
}

void json_query(const query *asked)
{
    const decant_puzzle *puzzle = &asked->puzzle;
    const decant_goal *goal = &asked->goal;
    json_numbers("capacities", puzzle->capacity, puzzle->jugs);
    json_numbers("start", puzzle->start, puzzle->jugs);
    json_string("rules", rules_name(puzzle->rules));
    if (goal->kind == DECANT_PATTERN)
        json_numbers("goal", goal->pattern, puzzle->jugs);
    else
        json_number("target", goal->amount);
    if (goal->kind == DECANT_IN_JUG) json_string("jug", jug_name(goal->jug, NULL));
}

static void json_steps(const decant_puzzle *puzzle, decant_solution *solution)
{
    json_open("steps", '[');
    for (decant_step step; decant_solution_step(solution, &step);) {
        json_open(NULL, '{');
        json_string("from", jug_name(step.from, "tap"));
        json_string("to", jug_name(step.to, "drain"));
        json_number("amount", step.amount);
        json_numbers("state", step.state, puzzle->jugs);
        json_close('}');
    }
    json_close(']');
}

void json_solution(const query *asked, decant_solution *solution, bool with_steps)
{
    const decant_outcome *outcome = decant_solution_outcome(solution);
    json_open(NULL, '{');
    json_query(asked);
    json_string("verdict", verdict_name(outcome->verdict));
    json_bool("solved", outcome->verdict == DECANT_SOLVED);
    if (outcome->verdict == DECANT_SOLVED) {
        char water[DECANT_TOTAL_SIZE];
        json_number("moves", outcome->moves);
        if (asked->aim != DECANT_MOVE_COUNT)
            print_literal("water", decant_total_text(outcome->water, water));
        if (with_steps) json_steps(&asked->puzzle, solution);
    } else {
        json_string("reason", reason_in_words(outcome).text);
        if (outcome->below != DECANT_NONE) json_number("below", outcome->below);
        if (outcome->above != DECANT_NONE) json_number("above", outcome->above);
    }
    json_close('}');
}
