#include "judge/tokenizer.h"

#include "input/number.h"
#include "text/unicode.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

size_t take_word(tokenizer *got)
{
    while (got->next < got->end && isspace((unsigned char)*got->next)) got->next++;
    const char *first = got->next;
    while (got->next < got->end && !isspace((unsigned char)*got->next)) got->next++;
    return (size_t)(got->next - first);
}

/* Takes whitespace where the judge has `wanted`: a space, a newline, or nothing at all. */
static void take_gap(tokenizer *got, char wanted)
{
    int spaces = 0, newlines = 0;
    bool other = false;
    for (; got->next < got->end && isspace((unsigned char)*got->next); got->next++) {
        if (wanted == '\n' && newlines) break;
        newlines += *got->next == '\n';
        spaces += *got->next != '\n' && *got->next != '\r';
        other |= *got->next == '\t';
    }
    bool ends_line = wanted == '\n' && (newlines || got->next == got->end);
    if (ends_line)
        got->spacing |= spaces ? TRAILING_SPACE : 0U;
    else if (newlines || wanted == '\n')
        got->spacing |= wanted ? OTHER_LINE_BREAKS : BLANK_LINE;
    else if (other || spaces > (wanted == ' '))
        got->spacing |= EXTRA_SPACE;
}

bool take_line(tokenizer *got, const char *line)
{
    tokenizer wanted = tokenizer_of(line), rest = *got;
    take_gap(&rest, '\0');
    for (size_t length; (length = take_word(&wanted)); take_gap(&rest, *wanted.next))
        if (take_word(&rest) != length ||
            memcmp(rest.next - length, wanted.next - length, length) != 0)
            return false;
    *got = rest;
    return true;
}

bool take_number(tokenizer *got, uint64_t *value)
{
    tokenizer rest = *got;
    size_t length = take_word(&rest);
    const char *word = rest.next - length;
    if (!are_digits(word, length)) return false;
    if (read_number(word, length, value) != NUMBER_OK || (length > 1 && *word == '0')) return false;
    *got = rest;
    return true;
}

size_t take_same_words(tokenizer *left, tokenizer *right)
{
    for (size_t same = 0;; same++) {
        tokenizer a = *left, b = *right;
        size_t length = take_word(&a);
        if (!length || take_word(&b) != length ||
            memcmp(a.next - length, b.next - length, length) != 0)
            return same;
        *left = a;
        *right = b;
    }
}

bool is_used_up(tokenizer got)
{
    return take_word(&got) == 0;
}

sentence next_words(tokenizer got)
{
    size_t length = take_word(&got);
    if (length == 0) return SENTENCE(NOTHING_MORE);
    const char *first = got.next - length, *end = memchr(first, '\n', (size_t)(got.end - first));
    if (!end) end = got.end;
    while (isspace((unsigned char)end[-1])) end--;
    sentence words;
    snprintf(words.text, sizeof words.text, "'%s'",
             excerpt_of(first, (size_t)(end - first), 40).text);
    return words;
}
