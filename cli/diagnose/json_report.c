#include "diagnose/json_report.h"

#include "diagnose/report.h"
#include "output/json.h"

#include <stdlib.h>
#include <string.h>

static void json_mistakes(const diagnosis *found)
{
    json_open("mistakes", '[');
    const char *last = "";
    for (int i = 0; mistakes[i].name; i++)
        if (found->fitting >> i & 1 && strcmp(last, mistakes[i].name) != 0)
            json_string(NULL, last = mistakes[i].name);
    json_close(']');
    if (!found->slipped) return;
    json_open("pours", '[');
    for (int pour = 0; pour < POURS; pour++)
        if (found->slipped >> pour & 1)
            json_string(NULL, (const char[]){*LETTER(source_of(pour)), '-', '>',
                                             *LETTER(destination_of(pour)), '\0'});
    json_close(']');
}

static void json_trace(const trace *traced)
{
    json_open("trace", '{');
    json_open("state", '[');
    for (int jug = 0; jug < 3; jug++) json_integer(NULL, traced->state[jug]);
    json_close(']');
    json_string("fault", traced->fault);
    json_close('}');
}

static void json_fixes(const repair *repaired)
{
    json_open("fixes", '[');
    for (const fix *one = repaired->fixes; one < repaired->fixes + repaired->count; one++) {
        json_open(NULL, '{');
        json_integer("line", one->line);
        json_string("old", one->old.bytes);
        if (one->new.bytes)
            json_string("new", one->new.bytes);
        else
            json_number("new", DECANT_NONE);
        json_close('}');
    }
    json_close(']');
}

void report_json(const test_runner *test, const check_result *result)
{
    const judged_run *fault = &test->fault;
    json_open(NULL, '{');
    json_string("problem", test->problem->name);
    json_string("verdict", name_of_verdict(result->verdict));
    json_number("inputs", result->inputs);
    json_seconds("seconds", test->seen.most_seconds);
    json_number("memory", test->seen.most_memory);
    if (fault->input.count) {
        text_buffer input = input_text(test->problem, &fault->input);
        text_buffer answers = answer_text(test->problem, fault->input.cases, fault->input.count);
        json_text("input", input.bytes, input.size);
        json_text("expected", answers.bytes, answers.size);
        json_text("actual", fault->result.output.bytes, fault->result.output.size);
        free(input.bytes);
        free(answers.bytes);
    }
    if (result->verdict == WRONG_ANSWER) json_mistakes(&result->found);
    if (result->traced.fault) json_trace(&result->traced);
    if (result->repaired.has_looked) json_fixes(&result->repaired);
    json_close('}');
}
