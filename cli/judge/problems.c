#include "judge/problem.h"

#include "input/unicode.h"
#include "output/errors.h"

#include <stdlib.h>
#include <strings.h>

extern const problem boj_2251, usaco_milk3, boj_14867, uva_10603, uva_571, poj_3414, spoj_pour1,
    hdu_1495, cses_3213, cses_3214, timus_1437, poi_mokra_robota;

static const problem *const problems[] = {
    &boj_2251, &usaco_milk3, &boj_14867, &uva_10603,  &uva_571,          &poj_3414, &spoj_pour1,
    &hdu_1495, &cses_3213,   &cses_3214, &timus_1437, &poi_mokra_robota, NULL};

void list_problems(FILE *out)
{
    for (const problem *const *each = problems; *each; each++)
        fprintf(out, "%-17s %s\n", (*each)->name, (*each)->summary);
}

const problem *find_problem(const char *name)
{
    for (const problem *const *each = problems; *each; each++)
        if (strcasecmp(name, (*each)->name) == 0) return *each;
    note("there is no problem '%s'; these are the problems:", shown(name).text);
    list_problems(stderr);
    exit(EXIT_BAD_INPUT);
}

int field_count(const problem *task)
{
    int count = 0;
    while (count < MOST_FIELDS && task->fields[count].name) count++;
    return count;
}
