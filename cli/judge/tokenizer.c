#include "judge/tokenizer.h"

#include "input/number.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Returns the word's length, which is 0 at the end; the word ends at `next`. */
static size_t take_word(tokenizer *text)
{
    while (text->next < text->end && isspace((unsigned char)*text->next)) text->next++;
    const char *first = text->next;
    while (text->next < text->end && !isspace((unsigned char)*text->next)) text->next++;
    return (size_t)(text->next - first);
}

bool take_lines(tokenizer *got, const char *lines)
{
    size_t size = strlen(lines);
    if (size <= (size_t)(got->end - got->next) && memcmp(got->next, lines, size) == 0) {
        got->next += size;
        return true;
    }
    tokenizer wanted = {.next = lines, .end = lines + size}, rest = *got;
    for (size_t length; (length = take_word(&wanted));)
        if (take_word(&rest) != length ||
            memcmp(rest.next - length, wanted.next - length, length) != 0)
            return false;
    *got = rest;
    got->other_layout = true;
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

bool is_used_up(tokenizer got)
{
    return take_word(&got) == 0;
}

excerpt next_words(tokenizer got)
{
    excerpt words = {"nothing more"};
    size_t length = take_word(&got);
    if (length == 0) return words;
    const char *first = got.next - length, *end = memchr(first, '\n', (size_t)(got.end - first));
    if (!end) end = got.end;
    while (isspace((unsigned char)end[-1])) end--;
    snprintf(words.text, sizeof words.text, "'%.200s'",
             excerpt_of(first, (size_t)(end - first), 40).text);
    return words;
}
