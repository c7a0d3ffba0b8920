/* Writes a file whole or not at all. */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "text.h"

/* A failure ends the program, and leaves what was there before. */
void save_whole(const char *path, text contents);

#endif
