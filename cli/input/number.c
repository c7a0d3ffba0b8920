#include "input/number.h"

#include <decant/decant.h>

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

number_fault read_number(const char *text, size_t length, uint64_t *value)
{
    scanner in = {text, text + length};
    decimal number = {0};
    bool negative = accept_minus(&in);
    long whole_digits = accept_digits(&in, &number);
    long decimals = accept(&in, '.') ? accept_digits(&in, &number) : 0, exponent = 0;
    if (whole_digits + decimals == 0 || !accept_exponent(&in, &exponent) || in.next != in.end)
        return NUMBER_MALFORMED;

    long power = number.zeros - decimals + exponent;
    if (number.significant && negative) return NUMBER_NEGATIVE;
    if (number.significant && power < 0) return NUMBER_FRACTIONAL;
    *value = times_power_of_ten(number.significant, power);
    return *value < TOO_LARGE ? NUMBER_OK : NUMBER_TOO_LARGE;
}

const char *number_fault_text(number_fault fault)
{
    switch (fault) {
    case NUMBER_NEGATIVE: return "is negative; numbers run from 0 to 10^18";
    case NUMBER_FRACTIONAL:
        return "is not a whole number; use a smaller unit (2.5 litres is 25 decilitres)";
    case NUMBER_TOO_LARGE: return "is too large; numbers run from 0 to 10^18";
    default: return "is not a number";
    }
}
