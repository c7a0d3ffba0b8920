#include "output/json.h"

#include "output/files.h"
#include "output/listing.h"
#include "output/messages.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <assert.h>
#include <string.h>

static int depth;
static bool needs_comma;

/* A call to stdio for each small piece would be most of a batch's time. */
static char pending[4096];
static size_t pending_size;

static void write_pending(void)
{
    put_bytes(main_output(), pending, pending_size);
    pending_size = 0;
    check_output();
}

static void put(const char *bytes, size_t size)
{
    assert(size <= sizeof pending);
    if (size > sizeof pending - pending_size) write_pending();
    memcpy(pending + pending_size, bytes, size);
    pending_size += size;
}

static void begin_value(const char *key)
{
    if (needs_comma) put(",", 1);
    needs_comma = true;
    if (!key) return;
    put("\"", 1);
    put(key, strlen(key));
    put("\":", 2);
}

static void print_literal(const char *key, const char *literal)
{
    begin_value(key);
    put(literal, strlen(literal));
}

void json_open(const char *key, char bracket)
{
    begin_value(key);
    put(&bracket, 1);
    needs_comma = false;
    depth++;
}

void json_close(char bracket)
{
    put(&bracket, 1);
    needs_comma = --depth > 0;
    if (depth > 0) return;
    put("\n", 1);
    write_pending();
}

void json_bool(const char *key, bool value)
{
    print_literal(key, value ? "true" : "false");
}

void json_number(const char *key, uint64_t value)
{
    char digits[LONGEST_NUMBER + 4];
    begin_value(key);
    if (value == DECANT_NONE)
        put("null", 4);
    else
        put(digits, (size_t)(put_number(digits, value) - digits));
}

void json_numbers(const char *key, const uint64_t *values, int count)
{
    json_open(key, '[');
    for (int i = 0; i < count; i++) json_number(NULL, values[i]);
    json_close(']');
}

void json_integer(const char *key, long long value)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%lld", value);
    print_literal(key, digits);
}

void json_seconds(const char *key, double seconds)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.3f", seconds);
    print_literal(key, digits);
}

void json_text(const char *key, const char *bytes, size_t size)
{
    print_literal(key, "\"");
    for (size_t at = 0, length; at < size; at += length) {
        character next = first_character(bytes + at, size - at);
        uint32_t code = next.valid ? next.code : 0xFFFD;
        length = next.size;
        char escape[8];
        if (code == '"' || code == '\\' || code == '\n')
            put(code == '"' ? "\\\"" : code == '\n' ? "\\n" : "\\\\", 2);
        else if (!next.valid || code < ' ' || (code >= 0x7F && code < 0xA0))
            put(escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", code & 0xFFFF));
        else
            put(bytes + at, length);
    }
    put("\"", 1);
}

void json_string(const char *key, const char *string)
{
    json_text(key, string, strlen(string));
}

void json_amounts(const decant_amounts *amounts, uint64_t skip, uint64_t count, bool lists)
{
    if (lists) {
        print_literal("amounts", "[");
        write_pending();
        print_amounts(to_stream(stdout), amounts, skip, count, ',', ']');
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
    if (goal->kind == DECANT_PATTERN || goal->kind == DECANT_ANY_ORDER)
        json_numbers("goal", goal->pattern, puzzle->jugs);
    else
        json_number(goal->kind == DECANT_IN_TOTAL ? "total" : "target", goal->amount);
    if (goal->kind == DECANT_IN_JUG) json_string("jug", jugs_in_words(goal->jug, ",").text);
    if (goal->kind == DECANT_ANY_ORDER) json_bool("any_order", true);
    if (!puzzle->avoid_count) return;
    json_open("avoid", '[');
    for (uint64_t i = 0; i < puzzle->avoid_count; i++)
        json_numbers(NULL, puzzle->avoid[i].pattern, puzzle->jugs);
    json_close(']');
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

void json_solution(const query *asked, decant_solution *solution, solution_detail detail)
{
    const decant_outcome *outcome = decant_solution_outcome(solution);
    json_open(NULL, '{');
    json_query(asked);
    json_string("verdict", verdict_name(outcome->verdict));
    json_bool("solved", outcome->verdict == DECANT_SOLVED);
    if (outcome->verdict == DECANT_SOLVED) {
        char water[DECANT_TOTAL_SIZE];
        json_number("moves", outcome->moves);
        if (asked->aim != DECANT_MOVE_COUNT && detail != SOLUTION_COUNT)
            print_literal("water", decant_total_text(outcome->water, water));
        if (detail == WITH_STEPS) json_steps(&asked->puzzle, solution);
    } else {
        json_string("reason",
                    decant_outcome_text(outcome, DECANT_ENGLISH, (char[DECANT_TEXT_SIZE]){""}));
        if (outcome->below != DECANT_NONE) json_number("below", outcome->below);
        if (outcome->above != DECANT_NONE) json_number("above", outcome->above);
    }
    if (detail == SOLUTION_COUNT) json_number("count", outcome->solutions);
    json_close('}');
}
