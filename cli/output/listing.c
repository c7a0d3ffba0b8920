#include "output/listing.h"

#include "output/terminal.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_NUMBER = 20, AMOUNTS_AT_ONCE = 2048, MOST_ON_A_TERMINAL = 1000000 };

#define TEN(p) p "0 " p "1 " p "2 " p "3 " p "4 " p "5 " p "6 " p "7 " p "8 " p "9 "
#define FIFTY(p, a, b, c, d, e) TEN(p a) TEN(p b) TEN(p c) TEN(p d) TEN(p e)
#define HUNDRED(p) FIFTY(p, "0", "1", "2", "3", "4") FIFTY(p, "5", "6", "7", "8", "9")

/* "000 001 002 ... 999 " */
static const char thousand[] = HUNDRED("0") HUNDRED("1") HUNDRED("2") HUNDRED("3") HUNDRED("4")
    HUNDRED("5") HUNDRED("6") HUNDRED("7") HUNDRED("8") HUNDRED("9");

/* The put functions return the end of their digits, and may write three bytes past it. */
static char *put_three_digits(char *out, uint64_t value)
{
    memcpy(out, thousand + 4 * value, 4);
    return out + 3;
}

static char *put_small(char *out, uint64_t value)
{
    size_t zeros = (size_t)(value < 100) + (value < 10);
    memcpy(out, thousand + 4 * value + zeros, 4);
    return out + 3 - zeros;
}

static char *put_number(char *out, uint64_t value)
{
    if (value < 1000) return put_small(out, value);
    return put_three_digits(put_number(out, value / 1000), value % 1000);
}

/* Neighbours share their length and all but their last three digits, so those are worked out once
 * for many. */
static char *put_ascending(char *out, const uint64_t *next, const uint64_t *end, char separator)
{
#pragma GCC unroll 3
    for (uint64_t digits = 1, limit = 10; digits <= 3; digits++, limit *= 10) {
        for (; next < end && *next < limit; next++, out += digits + 1) {
            memcpy(out, thousand + 4 * *next + 3 - digits, 4);
            out[digits] = separator;
        }
    }
    while (next < end) {
        enum { LONGEST_HEAD = 16 };
        char head[LONGEST_HEAD + 3] = "";
        uint64_t base = *next / 1000 * 1000;
        size_t length = (size_t)(put_number(head, base / 1000) - head);
        for (uint64_t tail; next < end && (tail = *next - base) < 1000; next++) {
            memcpy(out, head, LONGEST_HEAD);
            out = put_three_digits(out + length, tail);
            *out++ = separator;
        }
    }
    return out;
}

void print_levels(FILE *out, const uint64_t *levels, int count)
{
    char text[DECANT_MAX_JUGS * (LONGEST_NUMBER + 1) + 3], *end = text;
    for (int i = 0; i < count; i++) {
        if (i) *end++ = ',';
        if (levels[i] == DECANT_ANY)
            *end++ = '_';
        else
            end = put_number(end, levels[i]);
    }
    fwrite(text, 1, (size_t)(end - text), out);
}

void print_amounts(FILE *out, const decant_amounts *amounts, uint64_t skip, uint64_t count,
                   char separator, char last)
{
    static uint64_t values[AMOUNTS_AT_ONCE];
    static char text[(AMOUNTS_AT_ONCE + 1) * LONGEST_NUMBER];
    if (count == 0) fputc(last, out);
    while (count > 0) {
        size_t room = count < AMOUNTS_AT_ONCE ? (size_t)count : AMOUNTS_AT_ONCE;
        size_t got = decant_amounts_read(amounts, skip, values, room);
        size_t size = (size_t)(put_ascending(text, values, values + got, separator) - text);
        if (size == 0) break;
        skip += got;
        count -= got;
        if (count == 0) text[size - 1] = last;
        if (fwrite(text, 1, size, out) < size) check_output();
    }
}

void print_list_or_count(const decant_amounts *amounts, uint64_t skip, uint64_t count, bool lists)
{
    if (lists)
        print_amounts(stdout, amounts, skip, count, ' ', '\n');
    else
        printf("%" PRIu64 "\n", count);
}

bool withhold_list(uint64_t count, const char *options)
{
    if (count <= MOST_ON_A_TERMINAL || !output_is_terminal()) return false;
    note("there are %" PRIu64 " amounts, too many for a terminal; use %s, or redirect the list "
         "with > FILE or | less",
         count, options);
    return true;
}
