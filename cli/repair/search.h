/* Looks for one small edit with which a faulty program passes. The user's file is only read. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "build/sanitizers.h"

enum { MOST_FIXES = 3 };

typedef struct {
    int line;
    text_buffer old, new; /* whole lines, without the last line end. `new` has no bytes at all if
                           * the edit only switches a pour off */
    phrase advice;        /* or 0 */
    const char *explains; /* symptoms, as rules.h has them; may be NULL */
} fix;

typedef struct {
    bool has_looked;
    fix fixes[MOST_FIXES]; /* likeliest first */
    size_t count;
    size_t inputs, tried; /* that each fix passes; edits */
} repair;

typedef struct {
    const char *symptoms;
    text_buffer messages;            /* of a compiler, a sanitizer or a runtime, which name lines */
    const sanitizer_set *sanitizers; /* if they found a fault */
    bool passes_without;             /* those */
} fault_clues;

/* After the fault in `test`. An interrupt ends the search, and leaves what it has found. */
repair find_fixes(const test_runner *test, const source_file *source, fault_clues clues,
                  double seconds);

void free_repair(repair *found);

#endif
