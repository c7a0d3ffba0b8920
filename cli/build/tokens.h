/* Splits C, C++, Java, JavaScript or Python into tokens. Comments are left out. */
#ifndef CLI_TOKENS_H
#define CLI_TOKENS_H

#include "base/buffer.h"

typedef enum { CODE_END, CODE_NAME, CODE_NUMBER, CODE_STRING, CODE_SYMBOL } code_kind;

typedef struct code_token {
    code_kind kind;
    const char *text;
    int length;
    int line;  /* from 1 */
    int depth; /* how many brackets are around it */
    int span;  /* in tokens: to the end of the bracket that it opens, or else 1 */
} code_token;

/* A CODE_END stands before the first token, at index 0, and after the last. The caller frees the
 * array, which points into the text. */
code_token *tokenize(const char *text, bool is_python);

/* Whether it is one of the words, which have spaces between. */
bool is_any(const code_token *token, const char *words);

static inline const char *end_of(const code_token *token)
{
    return token->text + token->length;
}

#endif
