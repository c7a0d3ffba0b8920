#include "diagnose/observation.h"

#include "input/number.h"
#include "phrases/places.h"

#include <decant/decant.h>

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"
#define SEPARATORS ",;[](){}'\"/"

typedef struct {
    uint64_t amount[FARTHEST];
    size_t count;
} right_answer;

static unsigned form_of_text(const char *text, size_t size)
{
    unsigned form = 0;
    for (size_t i = 0; i < size; i++)
        if (!text[i] || !strchr(SPACES, text[i]))
            form |= text[i] && strchr(SEPARATORS, text[i]) ? HAS_OTHER_SEPARATOR : HAS_OTHER_TEXT;
    return form;
}

/* The end of the right answer if it starts at `text`, with only `gaps` between its amounts. */
static const char *past_answer(const char *text, const right_answer *right, const char *gaps)
{
    for (size_t i = 0; i < right->count; i++) {
        decimal_digits digits = decimal_digits_of(right->amount[i]);
        if (i) text += strspn(text, gaps);
        if (strncmp(text, digits.text, strlen(digits.text)) != 0) return NULL;
        text += strlen(digits.text);
        if (*gaps && is_digit(*text)) return NULL;
    }
    return text;
}

/* Whether the right answer is there as a whole, on a line with no other number beside it. */
static bool holds_answer(const char *text, const right_answer *right)
{
    char before = '\n'; /* the last character but for spaces */
    for (const char *at = text; *at; at++) {
        const char *end = is_digit(before) || before == '-' ? NULL : past_answer(at, right, " ");
        if (end && !is_digit(end[strspn(end, " ")])) return true;
        if (*at != ' ') before = *at;
    }
    return false;
}

static unsigned form_of_pair(long before, long after)
{
    char left[24], right[24];
    snprintf(left, sizeof left, "%ld", before);
    snprintf(right, sizeof right, "%ld", after);
    return (before > after ? NOT_ASCENDING : 0U) | (before < after ? NOT_DESCENDING : 0U) |
           (strcmp(left, right) > 0 ? NOT_IN_TEXT_ORDER : 0U);
}

static void read_amounts(text_buffer output, observation *seen)
{
    long before = 0;
    bool first = true;
    for (char *at = output.bytes; at < output.bytes + output.size;) {
        if (!is_digit(at[*at == '-'])) {
            seen->form |= form_of_text(at++, 1);
            continue;
        }
        long number = strtol(at, &at, 10);
        int amount = number > -FARTHEST && number < FARTHEST ? (int)number : -FARTHEST;
        if (!first) seen->form |= form_of_pair(before, number);
        if (has_amount(&seen->amounts, amount)) seen->form |= HAS_REPEAT;
        add_amount(&seen->amounts, amount);
        before = number;
        first = false;
    }
}

/* Where the answer would start if all before it were debugging lines and prompts: on the last line
 * that has numbers, or the last run of lines that have just one, and after any words there. */
static char *start_of_last_list(char *text)
{
    char *start = text;
    bool follows_lone_number = false;
    for (char *line = text; *line; line += strcspn(line, "\n"), line += strspn(line, SPACES)) {
        char *end = line + strcspn(line, "\n"), *after_words = line, *list = NULL;
        for (char *at = line; at < end; at++) {
            if (is_digit(*at)) list = after_words;
            if (!is_digit(at[*at == '-']) && form_of_text(at, 1) == HAS_OTHER_TEXT)
                after_words = at + 1;
        }
        char *rest = line + strspn(line, "-0123456789");
        bool is_lone_number = list && rest + strspn(rest, " \t\r") == end;
        if (list && !(is_lone_number && follows_lone_number)) start = list;
        follows_lone_number = is_lone_number;
    }
    return start;
}

static amount_set answer_for(const int size[3], right_answer *right)
{
    right->count = decant_classic_list((uint64_t)size[0], (uint64_t)size[1], (uint64_t)size[2],
                                       right->amount, FARTHEST);
    amount_set amounts = {{0}};
    for (size_t i = 0; i < right->count; i++) add_amount(&amounts, (int)right->amount[i]);
    return amounts;
}

/* C is the largest amount, and a jug larger than C acts as one of that size. */
bool is_answer_to_nothing(const observation *seen)
{
    int c = FARTHEST - 1;
    while (c > 0 && !has_amount(&seen->amounts, c)) c--;
    for (int pair = 0; pair < c * c && c <= seen->limit; pair++) {
        right_answer right;
        amount_set amounts = answer_for((const int[]){1 + pair / c, 1 + pair % c, c}, &right);
        if (memcmp(&amounts, &seen->amounts, sizeof amounts) == 0) return false;
    }
    return seen->form & NOT_DESCENDING && c <= seen->limit;
}

observation observe(const uint64_t capacity[3], uint64_t limit, text_buffer output)
{
    assert(output.bytes);
    observation seen = {.capacity = {(int)capacity[0], (int)capacity[1], (int)capacity[2]},
                        .limit = (int)limit};
    right_answer right;
    amount_set wanted = answer_for(seen.capacity, &right);

    read_amounts(output, &seen);
    seen.has_right_amounts = memcmp(&seen.amounts, &wanted, sizeof wanted) == 0;
    if (seen.has_right_amounts && !(seen.form & HAS_REPEAT)) return seen;
    /* Digits that are joined, or that are part of other text, have been misread. */
    const char *end = past_answer(output.bytes, &right, "");
    bool is_joined = end && !end[strspn(end, SPACES)];
    if (is_joined || holds_answer(output.bytes, &right)) {
        seen.amounts = wanted;
        seen.has_right_amounts = true;
        seen.form = is_joined ? HAS_OTHER_SEPARATOR : HAS_OTHER_TEXT;
        return seen;
    }
    char *list = start_of_last_list(output.bytes);
    if (list <= output.bytes + strspn(output.bytes, SPACES)) return seen;
    seen.amounts = (amount_set){{0}};
    seen.form = HAS_OTHER_TEXT;
    seen.has_preface = output.bytes + strcspn(output.bytes, "\n:") < list;
    read_amounts((text_buffer){list, output.size - (size_t)(list - output.bytes)}, &seen);
    seen.has_right_amounts = memcmp(&seen.amounts, &wanted, sizeof wanted) == 0;
    return seen;
}
