/* A source file, built in the workspace from a copy with a plain name. So no compiler has to cope
 * with the user's own name or folder, and nothing is left beside the file. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "build/toolchains.h"
#include "run/process.h"

/* To build another text in the same way, copy this and change `copy`, `output` or `main_class`. */
typedef struct {
    const char *path; /* as the user gave it */
    const language *language;
    text_buffer code;
    char *copy, *main_class, *java; /* owned */
    const char *output;             /* the name of what a compiler makes */
    program tool;                   /* only its words, of which the first is a whole path */
    char dialect[64], system[64];   /* those that worked */
    text_buffer commands;           /* those that built it and run it, as lines to show */
    text_buffer messages;           /* the compiler's warnings, or its errors */
    size_t misencoded_line;         /* the first, if that may be why the build failed; or 0 */
} source_file;

/* Whether the one word of a command is a source file, and no script that could run as it is. */
bool is_source_file(const char *word);

/* A missing file ends the program. */
source_file open_source(const char *path);

/* Gives `subject` its words, or returns false. A missing or broken compiler ends the program. */
bool build_source(source_file *source, program *subject);

/* These come after build_source. The options go after the compiler's own words. The caller frees
 * the new words, but `subject` is taken to be a copy whose old ones are not its own. */
program build_command(const source_file *source, const char *options);
void set_run_command(const source_file *source, program *subject);
bool rebuild_source(const source_file *source, const char *options, program *subject);

/* Puts the user's name for the file in place of the copy's. */
void restore_name(const source_file *source, text_buffer *message);

/* Writes what else the user should know of the program, after any verdict. */
void note_source(const source_file *source);

void close_source(source_file *source);

#endif
