#include "input/number.h"

#include <decant/decant.h>

#include <string.h>

typedef struct {
    const char *next, *end;
} scanner;

static bool accept(scanner *in, char c)
{
    return in->next < in->end && *in->next == c && ++in->next;
}

static bool accept_minus(scanner *in)
{
    return !accept(in, '+') && accept(in, '-');
}

/* A run of digits as significant * 10^zeros, where `significant` does not end in 0. */
typedef struct {
    uint64_t significant; /* sticks at TOO_LARGE */
    long zeros;
} decimal;

#define TOO_LARGE (DECANT_MAX_AMOUNT + 1)

static uint64_t times_power_of_ten(uint64_t value, long power)
{
    for (; power > 0 && value && value < TOO_LARGE; power--) value *= 10;
    return value < TOO_LARGE ? value : TOO_LARGE;
}

/* Returns how many digits it took. An underscore may stand between two of them. */
static long accept_digits(scanner *in, decimal *number)
{
    long count = 0;
    for (; in->next < in->end; in->next++) {
        if (count && *in->next == '_' && in->next + 1 < in->end && is_digit(in->next[1])) continue;
        if (!is_digit(*in->next)) break;
        count++;
        number->zeros++;
        if (*in->next == '0') continue;
        number->significant =
            times_power_of_ten(number->significant, number->zeros) + (uint64_t)(*in->next - '0');
        number->zeros = 0;
    }
    return count;
}

static bool accept_exponent(scanner *in, long *exponent)
{
    enum { BEYOND_ANY_LINE = 1 << 24 };
    if (!accept(in, 'e') && !accept(in, 'E')) return true;
    bool negative = accept_minus(in);
    decimal size = {0};
    if (!accept_digits(in, &size)) return false;
    uint64_t value = times_power_of_ten(size.significant, size.zeros);
    *exponent = (value < BEYOND_ANY_LINE ? (long)value : BEYOND_ANY_LINE) * (negative ? -1 : 1);
    return true;
}

/* The ^18 of 10^18, if it is there. */
static bool accept_power(scanner *in, uint64_t *value)
{
    if (!accept(in, '^')) return true;
    decimal exponent = {0};
    if (!accept_digits(in, &exponent)) return false;
    uint64_t base = *value, times = times_power_of_ten(exponent.significant, exponent.zeros);
    *value = base == 0 && times > 0 ? 0 : 1;
    for (; base > 1 && times > 0 && *value < TOO_LARGE; times--)
        *value = *value > DECANT_MAX_AMOUNT / base ? TOO_LARGE : *value * base;
    return true;
}

static bool only_letters_remain(scanner in)
{
    for (; in.next < in.end; in.next++)
        if (!is_letter(*in.next)) return false;
    return true;
}

/* A quote, or a space that fold_to_ascii has left, and then three digits. */
static bool at_thousands_mark(scanner in)
{
    const char *mark = in.next;
    while (in.next < in.end && (*in.next == '\'' || (unsigned char)*in.next >= 0x80)) in.next++;
    return in.next > mark && in.next - mark <= 3 && in.end - in.next >= 3 && are_digits(in.next, 3);
}

bool could_be_thousands(const char *before, size_t before_length, const char *after,
                        size_t after_length)
{
    if (before_length && *before == '+') before++, before_length--;
    return before_length >= 1 && before_length <= 3 && are_digits(before, before_length) &&
           *before != '0' && after_length >= 3 && are_digits(after, 3) &&
           (after_length == 3 || after[3] == '.');
}

number_fault read_number(const char *text, size_t length, uint64_t *value)
{
    scanner in = {text, text + length};
    decimal number = {0};
    bool negative = accept_minus(&in);
    long whole_digits = accept_digits(&in, &number), decimals = 0, exponent = 0;
    size_t point = (size_t)(in.next - text);
    if (accept(&in, '.')) {
        if (could_be_thousands(text, point, in.next, length - point - 1))
            return NUMBER_WITH_DOUBTFUL_POINT;
        decimals = accept_digits(&in, &number);
    }
    bool rounded = decimals && in.end - in.next > 2 && memcmp(in.next, "E+", 2) == 0;
    if (whole_digits + decimals == 0 || !accept_exponent(&in, &exponent)) return NUMBER_MALFORMED;
    if (rounded) return NUMBER_ROUNDED;
    number.zeros += exponent - decimals;
    *value = times_power_of_ten(number.significant, number.zeros);
    if (at_thousands_mark(in)) return NUMBER_WITH_THOUSANDS_MARK;
    if (!accept_power(&in, value) || !only_letters_remain(in)) return NUMBER_MALFORMED;
    if (in.next < in.end) return NUMBER_WITH_UNIT;
    if (number.significant && negative) return NUMBER_NEGATIVE;
    if (number.significant && number.zeros < 0) return NUMBER_FRACTIONAL;
    return *value < TOO_LARGE ? NUMBER_OK : NUMBER_TOO_LARGE;
}
