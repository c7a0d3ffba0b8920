/* Moves and reasons, in English. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include <decant/decant.h>

typedef struct {
    char text[320];
} sentence;

/* A jug's letter, or `outside` for the tap or the drain. */
const char *end_name(int jug, const char *outside);

/* Such as "pour A into B", "fill A" or "empty A". */
sentence move_in_words(int from, int to);

/* Why there is no solution, and the nearest amounts where they are known. */
sentence reason_in_words(const decant_outcome *outcome);

#endif
