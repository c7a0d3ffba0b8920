/* Fills the places of a phrase. The library and the command both use it; web/js/words.js is its
 * twin for the page.
 *
 * The files beside this one are the catalogue, in rows of PHRASE(ID, english, korean). In a text,
 * {0} to {9} stand for values, and {0:s} is an "s" unless that value is 1. A Korean particle
 * depends on the sound before it, so after a place use only those that never change, such as 의,
 * 에, 에서, 도 and 만, or put a noun between. */
#ifndef PHRASES_PLACES_H
#define PHRASES_PLACES_H

#include <assert.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Makes arguments of an ID and its values, which are strings. Call it with NULL after them. */
#define ID_AND_VALUES(id, ...) id, ((const char *const[]){__VA_ARGS__})

typedef struct {
    char text[21];
} decimal_digits;

static inline decimal_digits decimal_digits_of(uint64_t number)
{
    decimal_digits digits;
    snprintf(digits.text, sizeof digits.text, "%" PRIu64, number);
    return digits;
}

/* A number or a jug's letter as a value. Each lasts to the end of the statement. */
#define NUMBER(number) decimal_digits_of((uint64_t)(number)).text
#define LETTER(jug) ((const char[]){(char)('A' + (jug)), '\0'})

/* As snprintf, it returns the whole length even if that does not fit. */
static inline size_t fill_places(char *out, size_t room, const char *text,
                                 const char *const *values)
{
    size_t length = 0;
    for (; *text; text++) {
        const char *part = text, *end = text + 1;
        if (*text == '{' && text[1] >= '0' && text[1] <= '9') {
            for (int i = 0; i <= text[1] - '0'; i++) assert(values[i]);
            part = values[text[1] - '0'];
            if (text[2] == ':') part = strcmp(part, "1") == 0 ? "" : "s";
            end = part + strlen(part);
            text = strchr(text, '}');
        }
        for (; part < end; part++, length++)
            if (length + 1 < room) out[length] = *part;
    }
    if (room) out[length < room ? length : room - 1] = '\0';
    return length;
}

/* The width of a phrase in a table. Hangul, whose UTF-8 starts at 0xEA, takes two columns. */
static inline int columns_of(const char *text)
{
    int columns = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        columns += *at >= 0xEA ? 2 : (*at & 0xC0) != 0x80;
    return columns;
}

#endif
