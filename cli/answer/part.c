/* The first pass: chooses the part of a text that holds the answer. */
#include "answer/reading.h"

#include "input/number.h"

#include <strings.h>

static bool starts_with(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0;
}

/* The first place of the tag, or else the end. */
static const char *find(span text, const char *tag)
{
    for (const char *at = text.start; (at = memchr(at, *tag, (size_t)(text.end - at))); at++)
        if (starts_with(at, tag)) return at;
    return text.end;
}

/* Blanks out each <think> or <thinking> part. Some models leave out the first opening tag. */
static bool drop_thinking(char *text, span rest)
{
    for (const char *close; (close = find(rest, "</think")) < rest.end;) {
        const char *open = find((span){rest.start, close}, "<think");
        if (open == close) open = rest.start;
        rest.start = close + strcspn(close, ">");
        rest.start += rest.start < rest.end;
        memset(text + (open - text), '\n', (size_t)(rest.start - open));
    }
    return find(rest, "<think") == rest.end;
}

/* "Between <answer> and </answer>" and "in <answer> tags" only mention a part. */
static span tagged_part(span text)
{
    span found = {0};
    for (const char *open = find(text, "<answer>"); open < text.end;) {
        span inside = {open + strlen("<answer>"), text.end};
        open = inside.end = find(inside, "<answer>");
        inside.end = find(inside, "</answer>");
        const char *word = inside.start + strspn(inside.start, " \t\r\n`'\".");
        bool joins_tags = starts_with(word, "and") || starts_with(word, "와");
        bool names_tags = starts_with(word, "tag") || starts_with(word, "태그");
        if (word < inside.end && !joins_tags && !names_tags) found = inside;
    }
    return found;
}

/* The block, if it has moves. One of several blocks needs two, or it may be just the last step. */
static span block_of_moves(span block, bool is_only_one, bool takes_any_answer)
{
    size_t moves = is_only_one;
    for (lexer in = {block, .jugs = DECANT_MAX_JUGS}; moves < 2 && next_sentence(&in);)
        moves += in.moves + (takes_any_answer ? in.states + (in.has & K(IMPOSSIBLE) ? 2 : 0) : 0);
    return moves < 2 ? (span){0} : block;
}

static span boxed_part(span text)
{
    span box = {0};
    int boxes = 0;
    for (; (text.start = find(text, "\\boxed{")) < text.end; boxes++) {
        box.start = text.start += strlen("\\boxed{");
        for (int depth = 0; text.start < text.end && (depth || *text.start != '}'); text.start++)
            depth += (*text.start == '{') - (*text.start == '}');
        box.end = text.start;
    }
    return block_of_moves(box, boxes == 1, true);
}

/* What follows the last heading that has moves, states or "impossible" right after it. */
static span headed_part(span text)
{
    span found = {0}, latest = {0};
    size_t states = 0;
    for (lexer in = {text, .jugs = DECANT_MAX_JUGS}; next_sentence(&in);) {
        const token *at = in.first;
        while (is(at, K(SO) | K(THEN) | K(COMMA) | K(BULLET))) at++;
        if (at->kind == T_HEADING && at[1].kind != T_NUMBER)
            latest = (span){at++->words.end, text.end}, states = 0;
        states += in.states;
        if (latest.start && (in.moves || states > 1 || in.has & K(IMPOSSIBLE))) found = latest;
        while (is(at, K(HOLDS) | K(LABEL))) at++;
        if (!in.states && at < in.end && in.end[-1].kind != T_COLON) latest.start = NULL;
    }
    return found;
}

/* A code block or a JSON list at the end of the text. */
static span closing_part(span text)
{
    span block = {0}, list = {text.end - 1, text.end};
    int fences = 0, depth = *list.start == ']';
    for (span rest = text; (rest.start = find(rest, "```")) < rest.end; rest.start += 3)
        *(fences++ % 2 ? &block.end : &block.start) = rest.start;
    if (block.end && block.end + 3 == text.end) return block_of_moves(block, fences == 2, false);
    while (depth && list.start > text.start)
        list.start--, depth += (*list.start == ']') - (*list.start == '[');
    if (depth || find(list, "\"") == list.end) return (span){0};
    return block_of_moves(list, find(text, "[\"") >= list.start, false);
}

span choose_part(text_buffer text)
{
    span all = {text.bytes, text.bytes + text.size};
    if (!drop_thinking(text.bytes, all)) return (span){0};
    while (all.end > all.start + 1 && is_one_of(all.end[-1], " \t\r\n")) all.end--;
    span part = tagged_part(all);
    if (part.start) return part;
    span box = boxed_part(all);
    if (strpbrk(text.bytes,
                "sS\xB5")) /* a byte of "answer" or 답; this saves lexing a plain list */
        part = headed_part(box.start ? (span){box.end, all.end} : all);
    if (!part.start) part = box.start ? box : closing_part(all);
    return part.start ? part : all;
}
