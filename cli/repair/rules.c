#include "repair/rules.h"

#include "repair/pattern.h"

#include <stdlib.h>
#include <string.h>

enum {
    C = 1 << PACKAGE_C,
    CPP = 1 << PACKAGE_CPP,
    PYTHON = 1 << PACKAGE_PYTHON,
    JAVA = 1 << PACKAGE_JAVA,
    JS = 1 << PACKAGE_NODE,
    BRACES = C | CPP | JAVA | JS,
    ALL = BRACES | PYTHON
};

/* Beside each match alone, a rule may change all those on a line, or in the file, at once. */
typedef enum { ALONE, WHOLE_LINE, WHOLE_FILE } edit_scope;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a row reads best
typedef struct {
    unsigned languages;
    double weight;
    const char *pattern, *replacements[6];
    phrase advice;
    const char *explains, *given;
    edit_scope scope;
    bool is_in_string;
} edit_rule;

#pragma GCC diagnostic ignored "-Wmissing-field-initializers" /* a row may end early */
static const edit_rule rules[] = {
#include "repair/rules.def"
};

typedef struct {
    const code *program;
    edit_clues clues;
    edit_list *list;
    const edit_rule *rule;
    const char *replacement;
    double weight;
    splice all[WHOLE_FILE + 1]; /* the matches so far, joined */
} editor;

static void add(const editor *work, splice part, double weight)
{
    add_edit(work->list, part,
             (edit){.weight = work->weight * weight,
                    .advice = work->rule->advice,
                    .explains = work->rule->explains});
}

static void add_joined(editor *work, edit_scope scope)
{
    splice *all = &work->all[scope];
    if (all->parts > 1) add(work, *all, scope == WHOLE_LINE ? 0.9 : 0.6);
    free(all->text.bytes);
    *all = (splice){0};
}

static void add_splice(editor *work, splice part, double weight)
{
    add(work, part, weight);
    for (edit_scope scope = WHOLE_LINE; scope <= work->rule->scope; scope++) {
        splice *all = &work->all[scope];
        if (all->parts && part.start < all->end) continue;
        if (scope == WHOLE_LINE && all->parts &&
            memchr(all->end, '\n', (size_t)(part.start - all->end)))
            add_joined(work, scope);
        if (!all->parts++) all->start = all->end = part.start;
        text_append(&all->text, all->end, (size_t)(part.start - all->end));
        text_append(&all->text, part.text.bytes, part.text.size);
        all->end = part.end;
    }
}

/* A line of its own goes after the match and any brace below it, or else before the match. */
static splice place_for(const code *program, const hole *found, bool before, bool after, writer out)
{
    if (!before && !after) return (splice){.start = found->text, .end = found->end};
    int line = before ? found->first->line : line_at(program, found->end - 1);
    const code_line *next = &program->lines[code_line_from(program, line + 1, 1)];
    if (after && next->first && is_any(next->first, "{")) {
        line = next->first->line;
        next = &program->lines[code_line_from(program, line + 1, 1)];
    }
    const code_line *here = &program->lines[line];
    const code_line *model = &program->lines[found->first->line];
    if (before && is_any(model->first, "}"))
        next = &program->lines[code_line_from(program, line - 1, -1)];
    if ((after || is_any(model->first, "}")) && next->indent > model->indent) model = next;
    const char *at = here->text + (after ? strcspn(here->text, "\r\n") : 0);
    put_format(out, "%s%.*s", after ? "\n" : "", model->indent, model->text);
    return (splice){.start = at, .end = at};
}

static void replace(editor *work, const match *found, double weight)
{
    const char *replacement = work->replacement;
    bool after = *replacement == '\n', before = !after && strchr(replacement, '\n');
    text_buffer text = {0};
    writer out = to_buffer(&text);
    splice part = place_for(work->program, hole_named(found, "$found"), before, after, out);
    bool is_whole = fill_holes(out, replacement + after, found);
    part.text = text;
    if (is_whole) add_splice(work, part, weight);
    free(text.bytes);
}

static void bind_number(match *found, const char *name, decimal_digits *room, uint64_t value)
{
    *room = decimal_digits_of(value);
    bind_hole(found, name, room->text, strlen(room->text), NULL);
}

static void replace_match(void *context, match found)
{
    editor *work = context;
    decimal_digits digits[4];
    const hole *number = hole_named(&found, "$number"), *name = hole_named(&found, "$name");
    if (!number) number = hole_named(&found, "$size");
    uint64_t value = number ? strtoull(number->text, NULL, 10) : 0;
    bind_number(&found, "$limit", &digits[0], work->clues.largest + 1);
    if (number) bind_number(&found, "$successor", &digits[1], value + 1);
    if (value > 0) bind_number(&found, "$predecessor", &digits[2], value - 1);
    if (number) bind_number(&found, "$plenty", &digits[3], value < 10000 ? 1000000 : 100 * value);
    if (!strstr(work->replacement, "$other")) {
        replace(work, &found, 1);
        return;
    }
    related_name related[MOST_RELATED];
    const code_token *like = (name ? name : hole_named(&found, "$found"))->first;
    const hole *fixed = hole_named(&found, "$name2");
    for (size_t i = related_names(work->program, like, related); i--;) {
        const code_token *other = related[i].name;
        if (fixed && !same_text(fixed->first, other)) continue;
        match with_other = found;
        bind_hole(&with_other, "$other", other->text, (size_t)other->length, other);
        replace(work, &with_other, related[i].weight);
    }
}

static void replace_in_strings(editor *work)
{
    match words = {0};
    const edit_clues *clues = &work->clues;
    if (*clues->actual) bind_hole(&words, "$actual", clues->actual, strlen(clues->actual), NULL);
    bind_hole(&words, "$expected", clues->expected, strlen(clues->expected), NULL);
    text_buffer old = {0}, new = {0};
    bool is_whole = fill_holes(to_buffer(&old), work->rule->pattern, &words) &&
                    fill_holes(to_buffer(&new), work->replacement, &words);
    for (const code_token *token = work->program->tokens + 1; is_whole && token->kind; token++)
        for (const char *at = token->text;
             token->kind == CODE_STRING && at + old.size <= end_of(token); at++)
            if (memcmp(at, old.bytes, old.size) == 0)
                add_splice(work, (splice){at, at + old.size, new, 1}, 1);
    free(old.bytes);
    free(new.bytes);
}

static void apply_rule(void *context, match given)
{
    editor *work = context;
    if (work->rule->is_in_string)
        replace_in_strings(work);
    else
        find_pattern(work->program, work->rule->pattern, given, replace_match, work);
    add_joined(work, WHOLE_LINE);
    add_joined(work, WHOLE_FILE);
}

static bool explains_any(const char *explains, const char *symptoms)
{
    for (size_t size; (size = strcspn(symptoms, " ")); symptoms += size + (symptoms[size] == ' '))
        if (is_listed(explains, symptoms, size)) return true;
    return false;
}

void add_rule_edits(edit_list *list, edit_clues clues)
{
    const code *program = list->program;
    editor work = {.program = program, .list = list, .clues = clues};
    for (const edit_rule *rule = rules; rule < rules + LENGTH(rules); rule++) {
        if (!(rule->languages >> program->language & 1)) continue;
        work.rule = rule;
        work.weight = rule->weight;
        if (explains_any(rule->explains,
                         clues.symptoms)) /* the evidence is shared by its matches */
            work.weight *= 2 + 100.0 / (double)(8 + find_pattern(program, rule->pattern, (match){0},
                                                                 NULL, NULL));
        for (size_t i = 0; i < LENGTH(rule->replacements) && rule->replacements[i]; i++) {
            work.replacement = rule->replacements[i];
            if (rule->given)
                find_pattern(program, rule->given, (match){0}, apply_rule, &work);
            else
                apply_rule(&work, (match){0});
            work.weight /= 2;
        }
    }
}
