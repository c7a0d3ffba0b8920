/* What can be told of a program from its tokens and its indentation, with no parser. */
#ifndef CLI_CODE_H
#define CLI_CODE_H

#include "build/tokens.h"
#include "build/toolchains.h"

#include <stdint.h>

/* Hashes that do not change when jugs are renamed or arguments reordered. The six pours of a
 * program share an outline. They also share a shape, unless one of them has a slip. */
typedef struct {
    uint64_t outline; /* its keywords, calls and punctuation */
    uint64_t shape;   /* also its operators, and how often each variable comes */
} line_form;

typedef struct {
    char *text;
    const code_token *first; /* NULL if it is blank, a comment or an import */
    int indent;
    int twins; /* other lines with its shape */
    line_form form;
} code_line;

typedef struct {
    package language;
    bool is_python;
    int least_depth; /* of a statement */
    code_token *tokens;
    code_line *lines; /* from 1; the one after the last starts at the end of the text */
    int line_count;
} code;

/* It points into the text. */
code read_code(text_buffer text, package kind);
void free_code(code *program);

int line_at(const code *program, const char *at);

/* The nearest line with code, from this one on in the direction of `step`; or one outside. */
int code_line_from(const code *program, int line, int step);

bool same_text(const code_token *a, const code_token *b);

/* A name of the user's, or of a method; no keyword and no type. */
bool is_variable(const code_token *token);
bool is_being_declared(const code *program, const code_token *at);

typedef struct {
    const code_token *name;
    double weight;
} related_name;

enum { MOST_RELATED = 64 };

/* The variables that could stand at this token, and how easily each is mistaken for it. */
size_t related_names(const code *program, const code_token *at, related_name found[MOST_RELATED]);

line_form form_of(const char *line, bool is_python);

/* How many lines, other than this one, have that form's shape. */
int lines_with_shape(const code *program, int line, line_form form);

/* How many other lines have its outline, and a shape that is not theirs alone. */
int like_lines(const code *program, int line);

/* Whether it and the next line come in this order in most of the pours. */
bool is_in_usual_order(const code *program, int line);

#endif
