/* A judge's problem: its format, and how to put its question to the library.
 * To add one, write a file in problems/ and name it in problems.c. Its words go in judges.def. */
#ifndef CLI_PROBLEM_H
#define CLI_PROBLEM_H

#include "judge/random.h"
#include "judge/replay.h"
#include "text/phrases.h"

enum { MOST_FIELDS = 8 };

/* One puzzle of an input: a number for each of the problem's fields. */
typedef struct {
    uint64_t value[MOST_FIELDS];
} judge_case;

typedef struct {
    const char *name;
    uint64_t low, high;
} field;

typedef enum {
    ONE_CASE,
    COUNT_FIRST, /* the number of cases, then the cases */
    UNTIL_END,
    UNTIL_ZEROS /* a case of zeros ends the input */
} input_shape;

typedef struct case_reader case_reader;

/* Each function takes the values of a case. */
typedef struct {
    const char *name;
    const char *title;       /* another name, or NULL */
    const char *sites, *ids; /* words of which an address has one each; all in small letters */
    phrase summary, statement;
    bool is_baekjoon;            /* which allowed some languages more than the limits */
    unsigned seconds, megabytes; /* the judge's limits, where they are known */
    unsigned refused_spacing;    /* as far as is known; see tokenizer.h */
    const char *files;           /* if solutions read NAME.in and write NAME.out */

    input_shape shape;
    size_t most_cases; /* 0: the judge states no limit */
    field fields[MOST_FIELDS];
    bool line_per_field;
    const char *(*broken_rule)(const uint64_t *v); /* beyond the fields' ranges; NULL if none is */
    void (*read)(case_reader *in, uint64_t *v);    /* for a case that is not just its fields */
    void (*write)(writer out, const uint64_t *v);

    /* The answer is a list of `moves` for what is asked; or the fewest moves, or the line
     * `impossible`; or else what `answer` writes. */
    query (*ask)(const uint64_t *v);
    const move_format *moves;
    const char *impossible;
    void (*answer)(const uint64_t *v, writer out);

    /* For `check`. Small cases, edges, random cases and shrinking all follow from the fields. */
    const char *sample;     /* a whole input */
    const char *hard_cases; /* cases only: the longest walks, and known traps */
    /* For the classic question, else NULL. The first tell mistakes apart, and show them plainly.
     * The rest catch the slips that the other core inputs miss; tests/check/models.c looks for
     * more. */
    const char *diagnostic_cases;
    bool slow; /* large cases take any solution a while, so try fewer */
    /* False for input that `judge` answers but the statement excludes. */
    bool (*is_in_statement)(const uint64_t *v);
    void (*generate)(uint64_t *v, random_state *rng); /* makes a random case harder */
    /* Says why an answer is wrong. Without this, the solution of `ask` does. */
    void (*explain)(const uint64_t *v, tokenizer got, writer why);
} judge_problem;

extern const judge_problem boj_2251, usaco_milk3;

/* By its name, a part of that, its title or its address. NULL unless just one problem fits. */
const judge_problem *problem_called(const char *name);

/* The same, but in place of NULL it lists the problems and ends the program. */
const judge_problem *find_problem(const char *name);

void print_answer(const judge_problem *problem, const judge_case *one, writer out);
void list_problems(writer out);
int field_count(const judge_problem *problem);

#endif
