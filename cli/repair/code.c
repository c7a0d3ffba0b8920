#include "repair/code.h"

#include "base/hash_table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define CONNECTIVES "and case else elif for if in is not of or return while"
#define KEYWORDS                                                                                   \
    CONNECTIVES " auto bool boolean break char class const continue def do double enum false "     \
                "False function int lambda let long main None null NULL public self short "        \
                "sizeof static struct switch this true True typedef var void"
#define LIBRARY_NAMES "Arrays cin Collections console cout endl Integer Math std sys System"

bool same_text(const code_token *a, const code_token *b)
{
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

static bool is_word_beside(const code_token *token, const code_token *neighbour)
{
    return neighbour->kind == CODE_NAME && neighbour->line == token->line &&
           !is_any(neighbour, CONNECTIVES);
}

bool is_variable(const code_token *token)
{
    return token->kind == CODE_NAME && !is_word_beside(token, token + 1) &&
           !(is_any(token - 1, "new #") && token[-1].line == token->line) &&
           !(is_any(token - 1, "<") && is_any(token + 1, "< > >>")) &&
           !(is_any(token - 1, "{ ,") && is_any(token + 1, ":")) && /* a key */
           !is_any(token, KEYWORDS " " LIBRARY_NAMES);
}

/* As in `b`, `nb`, `capB` and `cap_b`; or 0. */
static int jug_letter(const code_token *name)
{
    const unsigned char *last = (const unsigned char *)end_of(name) - 1;
    return name->length <= 2 || isupper(*last) || last[-1] == '_' ? tolower(*last) : 0;
}

static bool is_value(const code_token *token)
{
    return token->kind == CODE_NUMBER || (is_variable(token) && !is_any(token + 1, "("));
}

line_form form_of(const char *line, bool is_python)
{
    char *alone = format_string("%.*s", (int)strcspn(line, "\n"), line);
    code_token *tokens = tokenize(alone, is_python);
    line_form form = {0};
    for (const code_token *token = tokens + 1; token->kind; token++) {
        uint64_t hash = hash_of(token->text, (size_t)token->length);
        if (is_value(token)) {
            int counts[3] = {0, 0, jug_letter(token) && isupper((unsigned char)end_of(token)[-1])};
            for (const code_token *other = tokens + 1; other->kind; other++) {
                if (!is_value(other)) continue;
                counts[0] += same_text(token, other);
                counts[1] += jug_letter(token) && jug_letter(token) == jug_letter(other);
            }
            hash = hash_of((const char *)counts, sizeof counts);
        } else if (is_any(token, "( )")) {
            continue;
        } else if (!is_any(token, "+ - * / % < > <= >= == !=")) {
            form.outline += hash;
        }
        form.shape += hash * hash;
    }
    free(tokens);
    free(alone);
    return form;
}

int lines_with_shape(const code *program, int line, line_form form)
{
    int count = 0;
    for (int other = 1; other <= program->line_count; other++)
        count += other != line && form.shape && program->lines[other].form.shape == form.shape;
    return count;
}

int like_lines(const code *program, int line)
{
    const code_line *lines = program->lines;
    int alike = 0;
    for (int other = 1; other <= program->line_count; other++)
        alike += other != line && lines[other].twins &&
                 lines[other].form.outline == lines[line].form.outline;
    return alike;
}

bool is_in_usual_order(const code *program, int line)
{
    const code_line *lines = program->lines;
    int alike = 0;
    for (int other = 1; other < program->line_count; other++)
        alike += lines[other].form.outline == lines[line].form.outline &&
                 lines[other + 1].form.outline == lines[line + 1].form.outline;
    return alike >= 4;
}

code read_code(text_buffer text, package kind)
{
    const bool is_python = kind == PACKAGE_PYTHON;
    code program = {
        .language = kind, .is_python = is_python, .tokens = tokenize(text.bytes, is_python)};
    program.least_depth = kind == PACKAGE_JAVA ? 2 : kind <= PACKAGE_CPP;
    program.lines = resize(NULL, text.size + 2, sizeof *program.lines);
    program.lines[0] = (code_line){.text = text.bytes};
    char *at = text.bytes;
    for (; *at; at += strcspn(at, "\n"), at += *at == '\n')
        program.lines[++program.line_count] =
            (code_line){at, NULL, (int)strspn(at, " \t"), 0, form_of(at, is_python)};
    program.lines[program.line_count + 1] = (code_line){.text = at};
    for (int line = 1; line <= program.line_count; line++)
        program.lines[line].twins = lines_with_shape(&program, line, program.lines[line].form);
    for (const code_token *token = program.tokens + 1; token->kind; token++)
        if (token[-1].line < token->line && !is_any(token, "using package") &&
            !is_any(token + is_any(token, "#"), "include import") &&
            !(is_python && is_any(token, "from")))
            program.lines[token->line].first = token;
    return program;
}

int line_at(const code *program, const char *at)
{
    int line = 1;
    while (line < program->line_count && program->lines[line + 1].text <= at) line++;
    return line;
}

int code_line_from(const code *program, int line, int step)
{
    while (line > 0 && line <= program->line_count && !program->lines[line].first) line += step;
    return line;
}

void free_code(code *program)
{
    free(program->tokens);
    free(program->lines);
}

/* Scope is told by indentation: a line sees those above it that are in no block of their own. */
static void mark_visible(const code *program, int from, bool *visible)
{
    int level = program->lines[from].indent, below = level;
    for (int line = program->line_count; line > 0; line--) {
        const code_line *here = &program->lines[line];
        visible[line] = line == from || (line > from && here->indent == 0);
        if (line >= from || !here->first || is_any(here->first, "{")) continue;
        visible[line] = here->indent < level || (here->indent == level && below <= level);
        if (here->indent < level) level = here->indent;
        below = here->indent;
    }
}

/* As a and b, a and A, or cap1 and cap2 are; to a lesser degree, a and na. */
static double spelling_likeness(const code_token *a, const code_token *b)
{
    int differences = 0, distance = 0;
    for (int i = 0; a->length == b->length && i < a->length; i++) {
        differences += a->text[i] != b->text[i];
        distance += abs(tolower((unsigned char)a->text[i]) - tolower((unsigned char)b->text[i]));
    }
    if (differences == 1 && distance <= 2) return 1;
    return differences == 1 || (jug_letter(a) && jug_letter(a) == jug_letter(b)) ? 0.5 : 0.25;
}

enum {
    IN_SCOPE = 1,
    NEARBY = 2,
    SAME_NEIGHBOURS = 4,
    IN_ONE_LIST = 8,
    HAS_PARTS = 16,
    CALLED = 32
};

static unsigned use_of(const code_token *name)
{
    return is_any(name + 1, "[ . ->") ? HAS_PARTS : is_any(name + 1, "(") ? CALLED : 0;
}

static unsigned relation(const code_token *at, const code_token *other)
{
    bool listed = (is_any(other + 1, ",") && same_text(other + 2, at)) ||
                  (is_any(other - 1, ",") && same_text(other - 2, at));
    return use_of(other) | (abs(other->line - at->line) <= 2 ? NEARBY : 0U) |
           (same_text(at - 1, other - 1) && same_text(at + 1, other + 1) ? SAME_NEIGHBOURS : 0U) |
           (listed ? IN_ONE_LIST : 0U);
}

/* As in v[x][x] or f(a, a), which is seldom meant. */
static bool is_doubled(const code_token *at, const code_token *name)
{
    for (int side = -1; side <= 1; side += 2) {
        const code_token *beside = at + side;
        if (is_any(beside, "] [") && is_any(beside + side, "] [")) beside += side;
        if (beside->kind == CODE_SYMBOL && !is_any(beside, "= ;") && same_text(beside + side, name))
            return true;
    }
    return false;
}

static bool is_counter_in_heading(const code *program, const code_token *at)
{
    const code_token *first = program->lines[at->line].first;
    return first && is_any(first, "for") && is_any(first + 1, "(") &&
           at < first + 1 + first[1].span &&
           same_text(at, first + (is_variable(first + 2) ? 2 : 3));
}

bool is_being_declared(const code *program, const code_token *at)
{
    const code_token *first = program->lines[at->line].first;
    bool is_in_list = is_any(at - 1, ",") && first && first->depth == at->depth &&
                      is_word_beside(first, first + 1);
    return is_in_list || is_word_beside(at, at - 1);
}

size_t related_names(const code *program, const code_token *at, related_name found[MOST_RELATED])
{
    if (is_being_declared(program, at)) return 0;
    bool *visible = resize(NULL, (size_t)program->line_count + 1, sizeof *visible);
    mark_visible(program, at->line, visible);
    const bool is_member = is_any(at - 1, ". ->");
    unsigned facts[MOST_RELATED] = {0}, own_uses = 0;
    size_t count = 0, kept = 0, times[MOST_RELATED] = {0};
    for (const code_token *other = program->tokens + 1; other->kind; other++) {
        if (same_text(other, at)) own_uses |= use_of(other);
        if (other->kind != CODE_NAME || !program->lines[other->line].first ||
            same_text(other, at) || is_any(other - 1, ". ->") != is_member || !is_variable(other))
            continue;
        size_t i = 0;
        while (i < count && !same_text(found[i].name, other)) i++;
        if (i == MOST_RELATED) continue;
        if (i == count) found[count++].name = other;
        times[i]++;
        facts[i] |= relation(at, other) | (is_member || visible[other->line] ? IN_SCOPE : 0U);
    }
    for (size_t i = 0; i < count; i++) {
        unsigned other_uses = (facts[i] ^ own_uses) & (HAS_PARTS | CALLED);
        if (!(facts[i] & IN_SCOPE) || other_uses & CALLED || use_of(at) & ~facts[i]) continue;
        double weight = spelling_likeness(at, found[i].name);
        if (!(facts[i] & NEARBY)) weight *= 0.5;
        if (!(facts[i] & SAME_NEIGHBOURS)) weight *= 0.5;
        if (!(facts[i] & IN_ONE_LIST)) weight *= 0.6;
        if (times[i] <= 2 && facts[i] & NEARBY) weight *= 2; /* it may be set and never used */
        if (is_doubled(at, at)) weight *= 3;
        if (is_doubled(at, found[i].name) || is_counter_in_heading(program, at)) weight *= 0.2;
        if (other_uses || own_uses & CALLED) weight *= 0.15;
        found[kept++] = (related_name){found[i].name, weight};
    }
    free(visible);
    return kept;
}
