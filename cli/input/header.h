/* Classifies a line above the first classic puzzle. It has been through fold_to_ascii. */
#ifndef CLI_HEADER_H
#define CLI_HEADER_H

typedef enum {
    MOSTLY_NUMBERS,
    JUG_HEADER,   /* three cells that name A, B and C in that order */
    ROW_OF_WORDS, /* another header, or a puzzle with its numbers missing */
    TITLE_LINE
} line_kind;

line_kind classify_line(const char *line);

#endif
