/* Finds patterns in code. A pattern is code with holes, and is matched by tokens. A digit after a
 * hole's name makes it another hole; a hole that comes twice has the same text twice.
 *
 *     $name       a variable or a method         $number, $string   a literal
 *     $size       a number of two digits or more   $end       nothing, where an $item would end
 *     $declared   a name where it is declared
 *     $operand    a name or a number, with any calls, indexes and members after it
 *     $item       a whole argument, or all up to the end of the statement
 *     $code       any tokens of one line, with their brackets closed
 *     $statement  a whole statement, with its semicolon
 *     $space      what stands between two tokens
 *     $between    the same, or any part of one line */
#ifndef CLI_PATTERN_H
#define CLI_PATTERN_H

#include "repair/code.h"

typedef struct {
    code_token name;
    const char *text, *end;
    const code_token *first; /* in the code */
} hole;

enum { MOST_HOLES = 16 };

typedef struct {
    hole holes[MOST_HOLES];
    int count;
} match;

/* The texts must outlast the match. `first` may be NULL. */
void bind_hole(match *found, const char *name, const char *text, size_t size,
               const code_token *first);

/* NULL if it is not bound. */
const hole *hole_named(const match *found, const char *name);

typedef void match_handler(void *context, match found);

/* Calls the handler for each match that agrees with `known`, in order, with all of it as $found.
 * Returns how many there are. The handler may be NULL. */
size_t find_pattern(const code *program, const char *pattern, match known, match_handler *handle,
                    void *context);

/* Writes the text with its holes filled. Returns false if one is not bound. */
bool fill_holes(writer out, const char *text, const match *found);

#endif
