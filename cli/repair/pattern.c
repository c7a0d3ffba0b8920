#include "repair/pattern.h"

#include "input/number.h"
#include "run/progress.h"

#include <assert.h>
#include <stdlib.h>

static code_token hole_name(const char *text)
{
    size_t length = 1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz");
    return (code_token){.text = text, .length = (int)length + is_digit(text[length])};
}

void bind_hole(match *found, const char *name, const char *text, size_t size,
               const code_token *first)
{
    assert(found->count < MOST_HOLES);
    found->holes[found->count++] = (hole){hole_name(name), text, text + size, first};
}

const hole *hole_named(const match *found, const char *name)
{
    code_token wanted = hole_name(name);
    for (int i = found->count - 1; i >= 0; i--)
        if (same_text(&found->holes[i].name, &wanted)) return &found->holes[i];
    return NULL;
}

bool fill_holes(writer out, const char *text, const match *found)
{
    for (; *text; text++) {
        if (*text != '$' || !is_letter(text[1])) {
            put_bytes(out, text, 1);
            continue;
        }
        const hole *filled = hole_named(found, text);
        if (!filled) return false;
        put_bytes(out, filled->text, (size_t)(filled->end - filled->text));
        text += filled->name.length - 1;
    }
    return true;
}

static bool starts_line(const code_token *token)
{
    return token[-1].line < token->line;
}

static bool ends_code(const code_token *token)
{
    return !token->kind || is_any(token, "; ) ] }");
}

static const code_token *past_operand(const code_token *at)
{
    if (!(at->kind == CODE_NUMBER || is_variable(at) || is_any(at, "this self Math")) ||
        is_any(at - 1, ". ->"))
        return at;
    for (at++;;) {
        if (is_any(at, "( [") && !starts_line(at))
            at += at->span;
        else if (is_any(at, ". ->") && at[1].kind == CODE_NAME)
            at += 2;
        else
            return at;
    }
}

static const code_token *past_item(const code_token *start)
{
    const code_token *at = start;
    while (!ends_code(at) && !is_any(at, ", :") && (at == start || !starts_line(at)))
        at += at->span;
    return at;
}

/* Without a semicolon, it ends with its line. The heading of a block is none. */
static const code_token *past_statement(const code_token *start)
{
    const code_token *at = start, *opening = start;
    while (opening->kind && opening->depth >= start->depth) opening--;
    bool follows_test =
        is_any(start - 1, ")") && start->kind == CODE_NAME && !is_any(start, "for if in and or");
    if (start->depth && (is_any(opening, "( [") || is_any(opening - 1, "= , ( ] return")))
        return start;
    if (is_any(start, "{ else case #") ||
        !(starts_line(start) || follows_test || is_any(start - 1, "; { } : else")))
        return start;
    while (!ends_code(at) && (at == start || !starts_line(at))) at += at->span;
    bool is_heading = is_any(at - 1, ":") || is_any(at, "{") ||
                      (is_any(start, "if for while") && is_any(at - 1, ")") && !is_any(at, ";"));
    return is_heading ? start : at + is_any(at, ";");
}

static bool is_hole(const code_token *part, const char *kind)
{
    return strncmp(part->text, kind, strlen(kind)) == 0;
}

/* The end of the hole's next extent after `end`, which is NULL for the first; or NULL. */
static const code_token *next_extent(const code_token *part, const code_token *at,
                                     const code_token *end)
{
    bool stays_on_line = end && end->kind && end->line == at->line && !starts_line(end);
    if (is_hole(part, "$between")) return !end ? at : stays_on_line ? end + 1 : NULL;
    if (is_hole(part, "$code")) {
        if (!end) return ends_code(at) ? NULL : at + at->span;
        return stays_on_line && !ends_code(end) ? end + end->span : NULL;
    }
    if (end) return NULL;
    if (is_hole(part, "$space")) return at;
    if (is_hole(part, "$end")) return past_item(at) == at || starts_line(at) ? at : NULL;
    end = is_hole(part, "$name")        ? at + is_variable(at)
          : is_hole(part, "$declared")  ? at + is_variable(at)
          : is_hole(part, "$number")    ? at + (at->kind == CODE_NUMBER)
          : is_hole(part, "$size")      ? at + (at->kind == CODE_NUMBER && at->length > 1)
          : is_hole(part, "$string")    ? at + (at->kind == CODE_STRING)
          : is_hole(part, "$operand")   ? past_operand(at)
          : is_hole(part, "$statement") ? past_statement(at)
                                        : past_item(at);
    return end > at ? end : NULL;
}

/* Either kind of quote will do. */
static bool is_like(const code_token *part, const code_token *token)
{
    if (part->kind != CODE_STRING) return same_text(part, token);
    return token->kind == CODE_STRING && part->length == token->length &&
           memcmp(part->text + 1, token->text + 1, (size_t)part->length - 2) == 0;
}

typedef struct {
    const code *program;
    const code_token *start;
    match_handler *handle;
    void *context;
    size_t count;
} matcher;

static void match_from(matcher *work, const code_token *part, const code_token *at, match *found)
{
    for (; part->kind && *part->text != '$'; part++, at++)
        if (!is_like(part, at)) return;
    if (!part->kind) {
        match whole = *found;
        const code_token *start = work->start;
        bind_hole(&whole, "$found", start->text, (size_t)(end_of(at - 1) - start->text), start);
        work->count++;
        if (work->handle) work->handle(work->context, whole);
        return;
    }
    if (is_hole(part, "$statement") && at->depth < work->program->least_depth) return;
    if (is_hole(part, "$declared") && !is_being_declared(work->program, at)) return;
    const hole *known = hole_named(found, part->text);
    bool has_margins =
        is_hole(part, "$space") || is_hole(part, "$between") || is_hole(part, "$end");
    for (const code_token *end = NULL; (end = next_extent(part, at, end));) {
        const char *text = has_margins ? end_of(at - 1) : at->text;
        size_t size = (size_t)((has_margins ? end->text : end_of(end - 1)) - text);
        if (known &&
            (size != (size_t)(known->end - known->text) || memcmp(text, known->text, size) != 0))
            continue;
        bind_hole(found, part->text, text, size, at);
        match_from(work, part + 1, end, found);
        found->count--;
    }
}

size_t find_pattern(const code *program, const char *pattern, match known, match_handler *handle,
                    void *context)
{
    code_token *parts = tokenize(pattern, false);
    matcher work = {.program = program, .handle = handle, .context = context};
    for (work.start = program->tokens + 1; work.start->kind && !must_stop(); work.start++)
        if (program->lines[work.start->line].first &&
            (!is_hole(parts + 1, "$item") || is_any(work.start - 1, "( [ { , = return")))
            match_from(&work, parts + 1, work.start, &known);
    free(parts);
    return work.count;
}
