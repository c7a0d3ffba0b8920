/* Files that builds and runs find in the workspace. */
#ifndef CLI_SUPPORT_FILES_H
#define CLI_SUPPORT_FILES_H

#include "build/toolchains.h"

#define NODE_PRELUDE "prelude.cjs" /* to be loaded before the program */
#define PYTHON_PARSER "parse.py"   /* fails if the file that it is given would not start */
#define PYTHON_PATH "python.txt"   /* where that then writes the path of Python itself */
#define BOUNDS_HANDLER "overrun.c" /* all the runtime that GCC's -fsanitize=bounds needs */

void write_support_file(const char *name, const char *text);

/* Call it once. */
void write_support_files(package kind);

#endif
