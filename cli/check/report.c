#include "check/report.h"

#include "os/atomic_write.h"
#include "output/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_LINES = 40, LONGEST_SHOWN_LINE = 1000 };

static void print_heading(const char *heading)
{
    printf("\n%s%s:%s\n", colour_code(BOLD), heading, colour_code(PLAIN));
}

static void print_block(const char *heading, text block, size_t most_lines)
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
static text telling_end(text errors)
{
    static const char map[] = "Shadow bytes around";
    const char *cut = memmem(errors.bytes, errors.size, map, strlen(map));
    size_t size = cut ? (size_t)(cut - errors.bytes) : errors.size, first = size;
    for (int lines = 0; first > 0; first--)
        if (first < size && errors.bytes[first - 1] == '\n' && ++lines == MOST_LINES) break;
    return (text){errors.bytes + first, size - first};
}

static void print_verdict(const program *subject, const run_result *result)
{
    fputs(colour_code(RED), stdout);
    if (result->how == TIMED_OUT)
        printf("Time limit: still running after %g s (--timeout sets that)", subject->timeout);
    else if (result->how == OUTPUT_LIMIT)
        printf("Too much output: over %d MiB", MOST_OUTPUT >> 20);
    else if (result->how == KILLED)
        printf("Crash: signal %d (%s)", result->code, strsignal(result->code));
    else if (result->code)
        printf("Crash: exit status %d", result->code);
    else
        fputs("Wrong answer", stdout);
    printf(".%s\n", colour_code(PLAIN));
}

void report_fault(const problem *task, const program *subject, const fault *found, uint64_t number,
                  bool shrunk)
{
    const run_result *result = &found->result;
    text input = input_text(task, &found->input);
    text answers = answer_text(task, found->input.cases, found->input.count);
    print_verdict(subject, result);
    printf("Found on input %" PRIu64 " for %s%s.\n", number, task->name,
           shrunk ? ", then shrunk" : "");
    print_block("Input", input, MOST_LINES);
    print_block(task->verify ? "Expected (one right answer)" : "Expected", answers, MOST_LINES);
    print_block(result->wrote_file ? "Actual output, from the file" : "Actual output",
                result->output, result->how == OUTPUT_LIMIT ? 5 : MOST_LINES);
    if (result->errors.size)
        print_block("The end of its standard error", telling_end(result->errors), MOST_LINES);
    if (found->why.size && result->output.size == 0) {
        print_heading("Why");
        fputs("    The program printed nothing", stdout);
        if (task->files) printf(", and wrote nothing to %s.out", task->files);
        puts(".");
    } else if (found->why.size) {
        char heading[48] = "Why";
        if (found->input.count > 1)
            snprintf(heading, sizeof heading, "Why, in case %zu", found->wrong_case + 1);
        print_block(heading, found->why, SIZE_MAX);
    }
    print_heading("To run it again");
    fputs("    ", stdout);
    print_rerun(subject, &input, result->wrote_file, stdout);
    putchar('\n');
    free(input.bytes);
    free(answers.bytes);
}

/* Takes over `contents`. */
static void save_file(text contents, const char *folder, const char *extension)
{
    text path;
    FILE *out = start_text(&path);
    fprintf(out, "%s/counterexample.%s", folder, extension);
    finish_text(out);
    for (char *slash = path.bytes; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path.bytes, 0777); /* if this matters and fails, saving says why */
    }
    write_atomically(path.bytes, contents);
    free(contents.bytes);
    free(path.bytes);
}

void save_fault(const problem *task, const fault *found, const char *folder)
{
    save_file(input_text(task, &found->input), folder, "in");
    save_file(answer_text(task, found->input.cases, found->input.count), folder, "out");
    note("saved counterexample.in and counterexample.out in '%s'", shown(folder).text);
}
