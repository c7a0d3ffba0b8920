#include "repair/search.h"

#include "repair/moves.h"
#include "repair/rules.h"
#include "repair/side_effects.h"
#include "repair/trial.h"
#include "run/environment.h"
#include "run/streams.h"
#include "text/errors.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SOURCE = 32 << 10, INPUTS_FOR_A_HINT = 12 };

typedef struct {
    const test_runner *test;
    code original;
    edit_list edits; /* a weight of 0 is one that is done with */
    variant_builder builder;
    edit_trial trial;
    double started, deadline, seconds;
    double quickest;   /* run of any edit; 0 until one has ended */
    edit stopped_pour; /* which passed the first inputs; its text is NULL if none has */
    repair found;
} fix_search;

/* The lines near it are suspect too, but less so. */
static void suspect_line(fix_search *work, int line, double factor)
{
    for (edit *one = work->edits.items; one < work->edits.items + work->edits.count; one++) {
        int distance = line < one->first_line  ? one->first_line - line
                       : line > one->last_line ? line - one->last_line
                                               : 0;
        if (distance <= 3) one->weight *= 1 + factor / (1 + 2 * distance);
    }
}

/* Messages have main.c:12, or "main.py", line 12. */
static void suspect_named_lines(fix_search *work, text_buffer messages, const char *path)
{
    hash_table named = {0};
    for (const char *at = messages.bytes; named.count < 4 && (at = strstr(at, path));) {
        at += strlen(path);
        int line = atoi(at + strspn(at, "\":, line"));
        if (line > 0 && !table_add(&named, (uint64_t)line, 1)) suspect_line(work, line, 4);
    }
    free(named.slots);
}

static text_buffer lines_to_show(const char *text, size_t size)
{
    text_buffer lines = {0};
    text_append(&lines, text, size);
    replace_text(&lines, "\r", "");
    if (lines.size && lines.bytes[lines.size - 1] == '\n') lines.bytes[--lines.size] = '\0';
    decode_cp949_lines(&lines);
    return lines;
}

static bool confirm(fix_search *work, const edit *change, variant *built)
{
    if (!passes_all(&work->trial, built)) return false;
    const code_line *lines = work->original.lines;
    const char *old = lines[change->first_line].text;
    fix *next = &work->found.fixes[work->found.count++];
    *next = (fix){change->first_line,
                  lines_to_show(old, (size_t)(lines[change->last_line + 1].text - old)),
                  .advice = change->advice, .explains = change->explains};
    if (!change->stops_a_pour) next->new = lines_to_show(change->text, strlen(change->text));
    if (work->found.count == 1) work->found.inputs = work->trial.inputs.count;
    return true;
}

/* An edit that switches the faulty pour off tells where to look, and is kept for the last. */
static void follow_up(fix_search *work, const edit *change, variant *built)
{
    if (!change->stops_a_pour) {
        /* The first fix is worth a little overtime, and the others only a little time. */
        if (!work->found.count) set_deadline(work->deadline + work->seconds / 6);
        if (confirm(work, change, built)) work->deadline = work->started + work->seconds / 6;
        set_deadline(work->deadline);
    } else if (!work->stopped_pour.text &&
               passes_inputs(&work->trial, &built->subject, INPUTS_FOR_A_HINT)) {
        work->stopped_pour = *change;
        suspect_line(work, change->first_line, 30);
        set_deadline(work->deadline = (os_seconds() + work->deadline) / 2);
    }
}

typedef struct {
    fix_search *work;
    edit *edits[MOST_JOBS];
} screening;

/* One that ran out of time comes back later with more: soon, if it had no processor. */
static bool survives(void *context, size_t index, run_result *result)
{
    fix_search *work = ((screening *)context)->work;
    edit *change = ((screening *)context)->edits[index];
    if (result->verdict == TIME_LIMIT && result->seconds < work->test->subject->timeout) {
        change->weight *= result->ending.processor_seconds < result->seconds / 2 ? 0.5 : 0.02;
        change->timeouts++;
        return false;
    }
    if (result->verdict != TIME_LIMIT && (work->quickest == 0 || result->seconds < work->quickest))
        work->quickest = result->seconds;
    judged_run judged = judge_run(work->test->problem, work->trial.inputs.items, result);
    bool passed = judged.result.verdict == PASSED;
    free_judged_run(&judged);
    if (!passed) change->weight = 0;
    return passed;
}

/* A few times what a run needs, since many edits never end. */
static double time_for(const fix_search *work, const edit *change)
{
    const run_result *fault = &work->test->fault.result;
    double needed = work->quickest > 0 ? work->quickest : 0.25, most = work->test->subject->timeout;
    if (fault->verdict == WRONG_ANSWER && fault->seconds > needed) needed = fault->seconds;
    double seconds = (0.02 + 3 * needed) * (1 << 2 * change->timeouts);
    return seconds < most ? seconds : most;
}

/* Runs the edits from `next` on, up to one that passes the first input. Returns where to go on. */
static size_t screen(fix_search *work, variant *built, size_t next, size_t count)
{
    screening list = {.work = work};
    task tasks[MOST_JOBS];
    text_buffer input = input_text(work->test->problem, work->trial.inputs.items);
    size_t taken = 0, most = work->quickest > 0 ? LENGTH(tasks) : work->test->jobs;
    for (; next < count && taken < most; next++) {
        edit *change = &work->edits.items[next];
        if (built[next].is_refused || (change->stops_a_pour && work->stopped_pour.text))
            change->weight = 0;
        if (change->weight == 0 || !built[next].subject.words) continue;
        built[next].subject.timeout = time_for(work, change);
        tasks[taken] = (task){.subject = &built[next].subject, .input = input};
        list.edits[taken++] = change;
    }
    size_t first = run_tasks(tasks, taken, work->test->jobs, survives, &list);
    for (size_t i = 0; i < taken; i++) {
        if (i < first && tasks[i].result.verdict == UNFINISHED) list.edits[i]->weight = 0;
        work->found.tried += i <= first && !must_stop();
        free_result(&tasks[i].result);
    }
    free(input.bytes);
    if (first == taken) return next;
    next = (size_t)(list.edits[first] - work->edits.items);
    follow_up(work, list.edits[first], &built[next]);
    list.edits[first]->weight = 0;
    return next + 1;
}

static variant variant_for(const fix_search *work, const edit *change)
{
    variant one = {.text = apply_edit(&work->original, change), .subject = *work->test->subject};
    one.subject.words = NULL;
    one.subject.is_optional = true;
    return one;
}

static void free_variant(variant *one)
{
    free(one->text.bytes);
    free_words(&one->subject);
}

/* Ties are broken, as qsort differs between systems. */
static int likeliest_first(const void *left, const void *right)
{
    const edit *a = left, *b = right;
    if (a->weight != b->weight) return a->weight < b->weight ? 1 : -1;
    return a->first_line != b->first_line ? b->first_line - a->first_line
                                          : strcmp(a->text, b->text);
}

/* Returns false if no edit is left. After a fix, only those nearly as likely are still tried. */
static bool try_round(fix_search *work)
{
    edit *edits = work->edits.items;
    if (work->edits.count) qsort(edits, work->edits.count, sizeof *edits, likeliest_first);
    size_t count = 0, most = variants_at_once(&work->builder);
    variant *built = resize(NULL, most, sizeof *built);
    for (; count < most && count < work->edits.count && edits[count].weight > 0; count++)
        built[count] = variant_for(work, &edits[count]);
    build_variants(&work->builder, built, count);

    const char *options = work->builder.options;
    double *weights = resize(NULL, count, sizeof *weights);
    for (size_t i = 0; i < count; i++) weights[i] = edits[i].weight;
    for (size_t next = 0, end = count; next < end && !must_stop() &&
                                       work->found.count < MOST_FIXES &&
                                       options == work->builder.options;) {
        size_t fixes = work->found.count;
        next = screen(work, built, next, end);
        while (!fixes && work->found.count && 3 * weights[end - 1] < weights[next - 1]) end--;
    }
    for (size_t i = 0; i < count; i++) free_variant(&built[i]);
    free(weights);
    free(built);
    return count > 0;
}

static void confirm_stopped_pour(fix_search *work)
{
    set_deadline(work->started + work->seconds * 7 / 6);
    variant alone = variant_for(work, &work->stopped_pour);
    build_variants(&work->builder, &alone, 1);
    if (alone.subject.words) confirm(work, &work->stopped_pour, &alone);
    free_variant(&alone);
}

static edit_list edits_for(const fix_search *work, const char *symptoms)
{
    const judge_problem *problem = work->test->problem;
    const judged_run *fault = &work->test->fault;
    text_buffer answer = answer_text(problem, fault->input.cases, fault->input.count);
    tokenizer outputs[] = {tokenizer_for(answer), tokenizer_for(fault->result.output)};
    take_same_words(&outputs[0], &outputs[1]);
    char words[2][32];
    for (int i = 0; i < 2; i++) {
        size_t length = take_word(&outputs[i]);
        snprintf(words[i], sizeof *words, "%.*s", (int)length, outputs[i].next - length);
    }
    edit_list edits = {.program = &work->original};
    add_rule_edits(&edits, (edit_clues){symptoms, highest_limit(problem), words[0], words[1]});
    add_moves(&edits);
    /* Only the classic answer survives the loss of a pour. */
    for (size_t i = 0; i < edits.count; i++)
        edits.items[i].stops_a_pour &= problem->diagnostic_cases != NULL;
    free(answer.bytes);
    return edits;
}

repair find_fixes(const test_runner *test, const source_file *source, fault_clues clues,
                  double seconds)
{
    const package kind = source->language->package;
    if (kind > PACKAGE_NODE) return (repair){0};
    if (source->code.size > LONGEST_SOURCE) {
        note(FIX_TOO_LONG);
        return (repair){0};
    }
    fix_search work = {.test = test,
                       .original = read_code(source->code, kind),
                       .started = os_seconds(),
                       .seconds = seconds};
    int unsafe = line_with_side_effects(&work.original);
    if (unsafe) {
        note(FIX_NOT_SAFE, NUMBER(unsafe));
        free_code(&work.original);
        return work.found;
    }
    work.found.has_looked = true;
    set_activity(LOOKING_FOR_FIX, 0);
    set_deadline(work.deadline = work.started + seconds);
    work.edits = edits_for(&work, clues.symptoms);
    suspect_named_lines(&work, clues.messages, source->path);
    work.builder = builder_for(source, &work.original, test->jobs);
    work.trial =
        (edit_trial){test, &work.builder, clues.sanitizers ? clues.sanitizers->options : "-w",
                     inputs_for_edits(test)};
    if (clues.passes_without) work.builder.options = work.trial.strict_options;
    set_sanitizer_options(false);

    while (!work.found.count && !must_stop() && try_round(&work)) continue;
    if (!work.found.count && work.stopped_pour.text) confirm_stopped_pour(&work);

    free_edits(&work.edits);
    free_inputs(&work.trial.inputs);
    free_code(&work.original);
    return work.found;
}

void free_repair(repair *found)
{
    for (size_t i = 0; i < found->count; i++) {
        free(found->fixes[i].old.bytes);
        free(found->fixes[i].new.bytes);
    }
}
