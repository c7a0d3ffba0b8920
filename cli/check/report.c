#include "check/report.h"

#include "output/files.h"
#include "output/messages.h"
#include "output/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 40, LONGEST_SHOWN_LINE = 1000 };

static void print_heading(const char *heading)
{
    printf("\n%s%s:%s\n", colour_code(BOLD), heading, colour_code(PLAIN));
}

static void print_block(const char *heading, text_buffer block, size_t most_lines)
{
    print_heading(heading);
    if (block.size == 0) puts("    (nothing)");
    const char *end = block.bytes + block.size, *line = block.bytes;
    for (size_t lines = 0; line < end && lines < most_lines; lines++) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((newline ? newline : end) - line);
        if (length) fputs("    ", stdout);
        print_shown(stdout, line, length < LONGEST_SHOWN_LINE ? length : LONGEST_SHOWN_LINE);
        puts(length > LONGEST_SHOWN_LINE ? "..." : "");
        line += length + (newline != NULL);
    }
    if (line < end) puts("    ...");
}

/* The last lines, but not the map of memory that would push AddressSanitizer's report out. */
static text_buffer telling_end(text_buffer errors)
{
    const char *cut = text_find(errors, "Shadow bytes around");
    size_t size = cut ? (size_t)(cut - errors.bytes) : errors.size, first = size;
    for (int lines = 0; first > 0; first--)
        if (first < size && errors.bytes[first - 1] == '\n' && ++lines == MOST_LINES) break;
    return (text_buffer){errors.bytes + first, size - first};
}

static void print_verdict(const program *subject, const run_result *result)
{
    char *crash = result->ending.crashed ? os_crash_name(result->ending.code)
                                         : format_string("exit status %u", result->ending.code);
    fputs(colour_code(RED), stdout);
    switch (result->verdict) {
    case TIME_LIMIT:
        printf("Time limit: still running after %g s (--timeout sets that)", subject->timeout);
        break;
    case MEMORY_LIMIT:
        printf("Memory limit: over %s", size_in_words(subject->memory_limit).text);
        break;
    case OUTPUT_LIMIT: printf("Too much output: over %d MiB", MOST_OUTPUT >> 20); break;
    case CRASH: printf("Crash: %s", crash); break;
    default: fputs("Wrong answer", stdout);
    }
    printf(".%s\n", colour_code(PLAIN));
    free(crash);
}

static void print_why(const problem *task, const judged_run *fault)
{
    if (fault->why.size && fault->result.output.size == 0) {
        print_heading("Why");
        fputs("    The program printed nothing", stdout);
        if (task->files) printf(", and wrote nothing to %s.out", task->files);
        puts(".");
    } else if (fault->why.size) {
        char heading[48] = "Why";
        if (fault->input.count > 1)
            snprintf(heading, sizeof heading, "Why, in case %zu", fault->wrong_case + 1);
        print_block(heading, fault->why, SIZE_MAX);
    }
}

void report_fault(const test_runner *test, uint64_t number, bool shrunk, char *const *check_words)
{
    const problem *task = test->task;
    const judged_run *fault = &test->fault;
    const run_result *result = &fault->result;
    text_buffer input = input_text(task, &fault->input);
    text_buffer answers = answer_text(task, fault->input.cases, fault->input.count);
    print_verdict(test->subject, result);
    printf("Found on input %" PRIu64 " for %s%s.\n", number, task->name,
           shrunk ? ", then shrunk" : "");
    print_block("Input", input, MOST_LINES);
    print_block(task->verify ? "Expected (one right answer)" : "Expected", answers, MOST_LINES);
    print_block(result->wrote_file ? "Actual output, from the file" : "Actual output",
                result->output, result->verdict == OUTPUT_LIMIT ? 5 : MOST_LINES);
    if (result->errors.size)
        print_block("The end of its standard error", telling_end(result->errors), MOST_LINES);
    print_why(task, fault);
    print_heading("To run it again");
    fputs("    ", stdout);
    os_print_command(stdout, check_words, input.bytes);
    putchar('\n');
    free(input.bytes);
    free(answers.bytes);
}

/* Takes over `contents`. */
static void save_part(const char *folder, const char *extension, text_buffer contents)
{
    char *path = format_string("%s/counterexample.%s", folder, extension);
    save_file(path, contents);
    free(contents.bytes);
    free(path);
}

void save_fault(const test_runner *test, const char *folder)
{
    const judge_input *input = &test->fault.input;
    make_folders(folder);
    save_part(folder, "in", input_text(test->task, input));
    save_part(folder, "out", answer_text(test->task, input->cases, input->count));
    note("saved counterexample.in and counterexample.out in '%s'", shown(folder).text);
}
