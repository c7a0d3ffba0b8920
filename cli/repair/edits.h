/* The small edits that can be made to a program, and how likely each is to mend it. */
#ifndef CLI_EDITS_H
#define CLI_EDITS_H

#include "base/hash_table.h"
#include "repair/code.h"

typedef struct {
    int first_line, last_line;
    char *text; /* owned: what takes the place of those lines, with its line ends */
    double weight;
    phrase advice;        /* or 0 */
    const char *explains; /* symptoms; may be NULL */
    bool stops_a_pour;    /* it makes one of six like lines unlike the others */
    int timeouts;         /* that it has met so far */
} edit;

/* Set `program`; the rest starts as zeros. */
typedef struct {
    const code *program;
    edit *items;
    size_t count;
    hash_table known; /* from an edit's hash to its place, from 1 */
} edit_list;

/* Text that takes the place of the code from `start` to `end`. */
typedef struct {
    const char *start, *end;
    text_buffer text;
    int parts; /* that were joined to make it */
} splice;

/* `change` gives all but its lines and its text. Of two edits with the same effect, the likelier is
 * kept. */
void add_edit(edit_list *list, splice part, edit change);

void free_edits(edit_list *list);

/* The whole program. The caller frees the bytes. */
text_buffer apply_edit(const code *program, const edit *change);

#endif
