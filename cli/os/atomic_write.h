/* Writes a file whole or not at all. */
#ifndef CLI_ATOMIC_WRITE_H
#define CLI_ATOMIC_WRITE_H

#include "text.h"

/* A failure ends the program, and leaves what was there before. */
void write_atomically(const char *path, text contents);

#endif
