/* The program's input, as UTF-8. Whatever is wrong with it ends the program. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include "base/buffer.h"

/* Chooses the input: a file, or standard input for NULL or "-". A BOM decides the encoding, or else
 * `encoding` does, such as "UTF-8" or "cp949". If that is NULL, UTF-8 passes unchecked, which
 * suits input that has only numbers to give. Without this call, both are NULL. */
void open_input(const char *path, const char *encoding);

bool reads_standard_input(void);

/* The text that is at hand, with a 0 after it; it may end inside a character. It lasts until the
 * next call, and is empty at the end, when a file is closed. This waits only for the first
 * character, so a program can write one line and wait for the answer. */
text_buffer read_input(void);

#endif
