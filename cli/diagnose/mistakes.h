/* The mistakes that students make in the classic question, and which of them fit a program. */
#ifndef CLI_MISTAKES_H
#define CLI_MISTAKES_H

#include "diagnose/models.h"
#include "text/phrases.h"

/* What is varied in each of a mistake's models, beyond the schedule. */
typedef enum { AS_IT_IS, JUGS_IN_KEY, POURS_LEFT_OUT, SLIP_IN_ONE, SLIP_IN_ALL } variation;

/* A mistake of form has `form`, and one of the search has models. Rows in a run may share a name,
 * so that each can have its own words. */
typedef struct {
    const char *name;
    phrase words;
    unsigned form, unless; /* facts of observation.h */
    variation varies;
    const model *models;
    size_t model_count;
} mistake;

enum { MOST_MISTAKES = 64 };

/* Simplest first, which is those of form. The last has no name. */
extern const mistake mistakes[];

typedef struct {
    const mistake *kind;
    model program;
} candidate;

typedef struct {
    candidate *items; /* owned */
    size_t count;
} candidate_list;

/* Every variation of every model, in the order of `mistakes`. */
candidate_list all_candidates(void);

/* Drops those that do not find the amounts of all the observations, which it may reorder. Once a
 * model fits, others of the same mistake and pour are kept untried. */
void keep_fitting(candidate_list *list, observation *seen, size_t count);

#endif
