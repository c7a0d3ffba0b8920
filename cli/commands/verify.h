/* What verify's report and its tables share. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include "answer/mark.h"
#include "input/arguments.h"

/* Settles what depends on the fewest moves, which are DECANT_NONE if there is no solution. */
void compare_with_fewest(answer_mark *mark, uint64_t fewest);

const char *outcome_name(answer_outcome outcome);

/* Why the answer is not right, or "". */
sentence reason_for(decant_language language, const answer_mark *mark);

/* As open_input, with the encoding that is given. Refuses a spreadsheet's own kind of file. */
void open_answers(const arguments *given, const char *path);

/* With `keeps_all`, the marks will replace the table, so nothing of it is left out. */
int verify_table(const arguments *given, const char *path, bool keeps_all);

#endif
