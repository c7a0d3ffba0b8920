#include "build/java.h"

#include "build/tokens.h"

#include <stdlib.h>
#include <string.h>

text_buffer with_ascii_names(text_buffer source)
{
    text_buffer plain = {0};
    writer out = to_buffer(&plain);
    code_token *tokens = tokenize(source.bytes, false);
    const char *at = source.bytes;
    for (const code_token *token = tokens + 1; token->kind; token++) {
        if (token->kind != CODE_NAME) continue;
        put_bytes(out, at, (size_t)(token->text - at));
        if (is_any(token - 1, "package") && is_any(token, "java"))
            put_text(out, "_"); /* reserved */
        for (at = token->text; at < end_of(token); at++)
            put_format(out, (unsigned char)*at < 0x80 ? "%c" : "x%02x", (unsigned char)*at);
    }
    put_text(out, at);
    free(tokens);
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
    code_token *tokens = tokenize(source.bytes, false);
    const code_token usual = {.text = "Main", .length = 4}, *type = &usual;
    const code_token *public_type = NULL, *main_type = NULL;
    bool is_public = false;
    for (const code_token *token = tokens + 1; token->kind; token++) {
        /* Of several classes with a main method, the public one is meant. */
        if (is_any(token - 1, "void") && is_any(token, "main") &&
            (!main_type || type == public_type))
            main_type = type;
        if (token->depth > 0) continue;
        if (is_any(token - 1, "class interface enum record")) {
            type = token;
            if (is_public) public_type = token;
        }
        is_public = is_any(token, "public") || (is_public && !is_any(token, "}"));
    }
    if (!main_type) main_type = public_type ? public_type : type;
    if (!public_type) public_type = main_type;

    text_buffer main_class = {0};
    if (is_any(tokens + 1, "package"))
        for (const code_token *part = tokens + 2; part->kind && !is_any(part - 1, ";"); part++)
            text_append(&main_class, is_any(part, ";") ? "." : part->text, (size_t)part->length);
    text_append(&main_class, main_type->text, (size_t)main_type->length);
    java_names names = {format_string("%.*s", public_type->length, public_type->text),
                        main_class.bytes};
    free(tokens);
    return names;
}
