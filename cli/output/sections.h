/* The sections of a report: a heading, and indented lines that may hold any bytes. */
#ifndef CLI_SECTIONS_H
#define CLI_SECTIONS_H

#include "text/phrases.h"

void print_heading(const char *heading);
void print_lines(writer out, text_buffer block, size_t most_lines);
void print_sentence(sentence words);

/* A heading, and those lines. */
void print_block(const char *heading, text_buffer block, size_t most_lines);

/* The lines of two short texts, with - or + before those that only one has. */
void print_difference(text_buffer old, text_buffer new);

#endif
