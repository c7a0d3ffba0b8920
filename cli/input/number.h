/* Reads a number that a user typed, in the ways people write them: +8, 008, 8.0, 1e18, 10^18,
 * 1_000. */
#ifndef CLI_NUMBER_H
#define CLI_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

typedef enum {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_WITH_UNIT,
    NUMBER_WITH_THOUSANDS_MARK,
    NUMBER_WITH_DOUBTFUL_POINT, /* 1.000 */
    NUMBER_ROUNDED,             /* 1.23457E+11 */
    NUMBER_NEGATIVE,
    NUMBER_FRACTIONAL,
    NUMBER_TOO_LARGE /* over DECANT_MAX_AMOUNT */
} number_fault;

/* A whole number, exactly. */
number_fault read_number(const char *text, size_t length, uint64_t *value);

/* Whether a mark between the two could be a thousands mark, as between 12 and 500. */
bool could_be_thousands(const char *before, size_t before_length, const char *after,
                        size_t after_length);

static inline bool is_one_of(char c, const char *set)
{
    return c && strchr(set, c);
}

static inline bool starts_in_any_case(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_latin(char c)
{
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

/* Any character outside ASCII counts. */
static inline bool is_letter(char c)
{
    return is_latin(c) || (unsigned char)c >= 0x80;
}

static inline bool are_digits(const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!is_digit(word[i])) return false;
    return true;
}

#endif
