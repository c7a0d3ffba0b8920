/* Reads a whole number exactly, in any of the ways people write one: +8, 008, 8.0, 1e18, 1_000. */
#ifndef CLI_NUMBER_H
#define CLI_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_NEGATIVE,
    NUMBER_FRACTIONAL,
    NUMBER_TOO_LARGE /* over DECANT_MAX_AMOUNT */
} number_fault;

number_fault read_number(const char *text, size_t length, uint64_t *value);

/* Completes a sentence that begins with the number's text. */
const char *number_fault_text(number_fault fault);

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool are_digits(const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!is_digit(word[i])) return false;
    return true;
}

#endif
