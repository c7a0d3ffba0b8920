/* A source file, built in the workspace from a copy with a plain name. So no compiler has to cope
 * with the user's own name or folder, and nothing is left beside the file. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "run/run.h"

typedef struct {
    const char *path; /* as the user gave it */
    const language *language;
    char *copy, *main_class, *java; /* owned */
    program tool;                   /* only its words, of which the first is a whole path */
    char variant[64], stack[64];    /* those that worked */
    text_buffer commands;           /* those that built it and run it, as lines to show */
    size_t misencoded_line;         /* the first, if that may be why the build failed; or 0 */
    const char *sanitizers;         /* the names of those that were last used */
} source_file;

/* Whether the one word of a command is a source file, and no script that could run as it is. */
bool is_source_file(const char *word);

/* A missing file ends the program. */
source_file open_source(const char *path);

/* Gives `subject` its words. If the build fails, returns false with the compiler's result. A
 * missing compiler ends the program. */
bool build_source(source_file *source, program *subject, run_result *failure);

/* The same with more options for the compiler, after build_source. */
bool rebuild_source(source_file *source, const char *options, program *subject);

/* Puts the user's name for the file in place of the copy's. Returns whether that was there. */
bool restore_name(const source_file *source, text_buffer *message);

/* Writes what else the user should know of the program, after any verdict. */
void note_source(const source_file *source);

void close_source(source_file *source);

#endif
