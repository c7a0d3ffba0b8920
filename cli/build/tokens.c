#include "build/tokens.h"

#include "input/number.h"

#include <ctype.h>

/* Code pasted from a web page has them, and the compiler should get to say so. */
static bool is_no_break_space(const char *at)
{
    return strncmp(at, "\xC2\xA0", 2) == 0;
}

static bool is_in_name(const char *at)
{
    return (is_letter(*at) || is_digit(*at) || is_one_of(*at, "_$")) && !is_no_break_space(at);
}

static const char *past_space(const char *at, bool is_python)
{
    for (;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (is_no_break_space(at))
            at += 2;
        else if (is_python ? *at == '#' : strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\n");
        else if (!is_python && strncmp(at, "/*", 2) == 0 && strstr(at + 2, "*/"))
            at = strstr(at + 2, "*/") + 2;
        else
            return at;
    }
}

/* A lone quote, as in a regular expression, takes only the rest of its line. */
static const char *past_string(const char *start)
{
    size_t quotes = start[1] == *start && start[2] == *start ? 3 : 1;
    const char *at = start + quotes;
    for (; *at && strncmp(at, start, quotes) != 0; at += 1 + (*at == '\\' && at[1]))
        if (*at == '\n' && quotes == 1 && *start != '`') return at;
    return *at ? at + quotes : at;
}

static const char *past_token(const char *at, code_kind kind)
{
    static const char *const operators[] = {
        "===", "!==", "...", "//=", "==", "!=", "<=", ">=", "&&", "||", "++", "--",
        "+=",  "-=",  "*=",  "/=",  "->", "=>", "::", "<<", ">>", "//", "**"};
    if (kind == CODE_STRING) return past_string(at);
    if (kind == CODE_SYMBOL) {
        for (size_t i = 0; i < LENGTH(operators); i++)
            if (strncmp(at, operators[i], strlen(operators[i])) == 0)
                return at + strlen(operators[i]);
        return at + 1;
    }
    while (is_in_name(at) || (kind == CODE_NUMBER && is_one_of(*at, ".'") && is_digit(at[1]))) at++;
    return at;
}

static code_kind kind_at(const char *at)
{
    if (is_in_name(at)) return is_digit(*at) ? CODE_NUMBER : CODE_NAME;
    return is_one_of(*at, "\"'`") ? CODE_STRING : *at ? CODE_SYMBOL : CODE_END;
}

code_token *tokenize(const char *text, bool is_python)
{
    code_token *tokens = resize(NULL, strlen(text) + 2, sizeof *tokens), *last = tokens;
    *last = (code_token){.text = text, .span = 1};
    int line = 1, depth = 0;
    do {
        const char *at = past_space(end_of(last), is_python);
        for (; text < at; text++) line += *text == '\n';
        code_kind kind = kind_at(at);
        if (depth && is_one_of(*at, ")]}")) {
            code_token *opening = last;
            while (opening->depth >= depth) opening--;
            opening->span = (int)(last - opening) + 2;
            depth--;
        }
        *++last = (code_token){kind, at, (int)(past_token(at, kind) - at), line, depth, 1};
        depth += is_one_of(*at, "([{");
    } while (last->kind != CODE_END);
    return tokens;
}

bool is_any(const code_token *token, const char *words)
{
    return is_listed(words, token->text, (size_t)token->length);
}
