/* The first pass: chooses the part of a text that holds the answer. */
#include "answer/reading.h"

#include "input/number.h"

/* The first place of the tag, or else the end. */
static const char *find(span text, const char *tag)
{
    for (const char *at = text.start; (at = memchr(at, *tag, (size_t)(text.end - at))); at++)
        if (starts_in_any_case(at, tag)) return at;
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
        bool joins_tags = starts_in_any_case(word, "and") || starts_in_any_case(word, "와");
        bool names_tags = starts_in_any_case(word, "tag") || starts_in_any_case(word, "태그");
        if (word < inside.end && !joins_tags && !names_tags) found = inside;
    }
    return found;
}

/* A block is the answer if it has more than what may be a last step, and if no words beside it
 * doubt it, as "Not this:" does, or join it to other steps, as "then" does. */
static span block_part(span text, span block, size_t opener, bool only_moves)
{
    const kind_set doubts = K(NOT) | K(DOUBT) | K(ACTION);
    size_t steps = 0;
    for (lexer in = {block, .jugs = DECANT_MAX_JUGS}; steps < 2 && next_sentence(&in);) {
        steps += in.has & K(FILL) ? 2 : in.moves;
        if (!only_moves) steps += in.has & K(IMPOSSIBLE) ? 2 : in.states;
    }
    lexer in = {{block.end, text.end}, .jugs = DECANT_MAX_JUGS};
    if (steps < 2 || (next_sentence(&in) && (in.moves || in.has & doubts))) return (span){0};
    bool is_bound = false;
    for (in.rest = (span){text.start, block.start - opener}; next_sentence(&in);) {
        if (in.first == in.end) continue;
        const token *last = in.end - 1 - (in.end[-1].kind == T_COLON);
        bool leads_in = in.end[-1].kind == T_COLON || !(in.ends_line || in.rest.start[-1] == '.');
        is_bound = is(last, K(THEN) | K(REST)) || (leads_in && in.has & doubts);
    }
    return is_bound ? (span){0} : block;
}

static span boxed_part(span text)
{
    span box = {0};
    for (const char *at = text.start; (at = find((span){at, text.end}, "\\boxed{")) < text.end;) {
        box.start = at += strlen("\\boxed{");
        for (int depth = 0; at < text.end && (depth || *at != '}'); at++)
            depth += (*at == '{') - (*at == '}');
        box.end = at;
    }
    return block_part(text, box, strlen("\\boxed{"), false);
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
        bool has_path = states > (in.has & K(ARROW) ? 2 : 1); /* more than "start -> end" */
        if (latest.start && (in.moves || has_path || in.has & K(IMPOSSIBLE))) found = latest;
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
        block = fences++ % 2 ? (span){block.start, rest.start} : (span){rest.start + 3, NULL};
    if (block.end && block.end + 3 == text.end) return block_part(text, block, 3, true);
    while (depth && list.start > text.start)
        list.start--, depth += (*list.start == ']') - (*list.start == '[');
    return depth || find(list, "\"") == list.end ? (span){0} : block_part(text, list, 0, true);
}

span choose_part(text_buffer text)
{
    span all = {text.bytes, text.bytes + text.size};
    if (!drop_thinking(text.bytes, all)) return (span){0};
    while (all.end > all.start + 1 && is_one_of(all.end[-1], " \t\r\n")) all.end--;
    span part = tagged_part(all);
    if (part.start) return part;
    span box = boxed_part(all);
    bool may_have_heading = strpbrk(text.bytes, "sS") || strstr(text.bytes, "답"); /* for speed */
    if (may_have_heading) part = headed_part(box.start ? (span){box.end, all.end} : all);
    if (!part.start) part = box.start ? box : closing_part(all);
    return part.start ? part : all;
}
