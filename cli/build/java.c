#include "build/java.h"

#include "input/number.h"
#include "os/os.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *text;
    int length;
} java_token;

/* Code pasted from a web page has them, and javac should get to say so. */
static bool is_no_break_space(const char *at)
{
    return strncmp(at, "\xC2\xA0", 2) == 0;
}

static bool is_in_name(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '.';
}

static const char *after(const char *at, const char *closing, bool has_escapes)
{
    for (; *at && strncmp(at, closing, strlen(closing)) != 0; at++)
        at += has_escapes && at[0] == '\\' && at[1];
    return *at ? at + strlen(closing) : at;
}

/* A name, dots included, or one other character. Comments and literals are passed over. */
static java_token token_at(const char *at)
{
    for (;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (is_no_break_space(at))
            at += 2;
        else if (strncmp(at, "//", 2) == 0 || strncmp(at, "/*", 2) == 0)
            at = after(at + 2, at[1] == '/' ? "\n" : "*/", false);
        else if (strncmp(at, "\"\"\"", 3) == 0)
            at = after(at + 3, "\"\"\"", true);
        else if (*at == '"' || *at == '\'')
            at = after(at + 1, *at == '"' ? "\"" : "'", true);
        else
            break;
    }
    int length = *at != '\0';
    while (is_in_name(*at) && is_in_name(at[length]) && !is_no_break_space(at + length)) length++;
    return (java_token){at, length};
}

static bool is(java_token token, const char *word)
{
    return (size_t)token.length == strlen(word) && memcmp(token.text, word, strlen(word)) == 0;
}

text_buffer with_ascii_names(text_buffer source)
{
    text_buffer plain = {0};
    writer out = to_buffer(&plain);
    const char *at = source.bytes;
    for (java_token token, before = {0}; (token = token_at(at)).length; before = token) {
        put_bytes(out, at, (size_t)(token.text - at));
        if (is(before, "package") && strncmp(token.text, "java", 4) == 0)
            put_text(out, "_"); /* reserved */
        for (at = token.text; at < token.text + token.length; at++)
            put_format(out, (unsigned char)*at < 0x80 ? "%c" : "x%02x", (unsigned char)*at);
    }
    put_text(out, at);
    return plain;
}

/* The byte that "xea" and the like stand for, or 0. */
static char spelled_byte(const char *at)
{
    static const char digits[] = "0123456789abcdef";
    const char *high = *at == 'x' && at[1] ? strchr(digits + 8, at[1]) : NULL;
    const char *low = high && at[2] ? strchr(digits, at[2]) : NULL;
    return (char)(low ? (high - digits) * 16 + (low - digits) : 0);
}

void restore_java_names(text_buffer *message)
{
    char *out = message->bytes;
    bool in_name = false;
    for (const char *at = message->bytes; at < message->bytes + message->size;
         at += in_name ? 3 : 1) {
        in_name =
            spelled_byte(at) && (in_name || spelled_byte(at + 3)); /* a letter takes two or more */
        *out++ = (char)(in_name ? spelled_byte(at) : *at);
    }
    message->size = (size_t)(out - message->bytes);
    *out = '\0';
}

java_names find_java_names(text_buffer source)
{
    java_token package = {"", 0}, type = {"Main", 4}, public_type = {0}, main_type = {0};
    java_token before = {source.bytes, 0};
    bool is_public = false;
    int depth = 0;
    for (java_token token; (token = token_at(before.text + before.length)).length; before = token) {
        depth += is(token, "{") - is(token, "}");
        /* Of several classes with a main method, the public one is meant. */
        if (is(before, "void") && is(token, "main") &&
            (!main_type.text || type.text == public_type.text))
            main_type = type;
        if (depth > 0) continue;
        if (is(before, "package")) package = token;
        if (is(before, "class") || is(before, "interface") || is(before, "enum") ||
            is(before, "record")) {
            type = token;
            if (is_public) public_type = token;
        }
        is_public = is(token, "public") || (is_public && !is(token, "}"));
    }
    if (!main_type.text) main_type = public_type.text ? public_type : type;
    if (!public_type.text) public_type = main_type;
    return (java_names){format_string("%.*s", public_type.length, public_type.text),
                        format_string("%.*s%s%.*s", package.length, package.text,
                                      package.length ? "." : "", main_type.length, main_type.text)};
}
