/* Files that builds and runs find in the workspace. */
#ifndef CLI_SUPPORT_FILES_H
#define CLI_SUPPORT_FILES_H

#include "build/toolchains.h"

#define NODE_PRELUDE "prelude.cjs" /* to be loaded before the program */
#define PYTHON_PARSER "parse.py"   /* fails if the file that it is given would not start */
#define BOUNDS_HANDLER "overrun.c" /* all the runtime that GCC's -fsanitize=bounds needs */

/* Call it once. */
void write_support_files(package kind);

#endif
