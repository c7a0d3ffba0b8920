/* Whole files, read and written. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "text/phrases.h"

/* Standard output; or for -o, a buffer from collect_output to save_output. The path may be NULL. */
writer main_output(void);
void collect_output(const char *path);
void save_output(const char *path);

/* Both take NULL. The advice has a place for the path. */
bool has_extension(const char *path, const char *extension);
void refuse_workbook(const char *path, phrase advice);

/* Whether both are files with the same bytes, as two names of one file are. Either may be NULL. */
bool are_copies(const char *path, const char *other);

/* Whole or not at all; "-" is standard output. A failure ends the program. */
void save_file(const char *path, text_buffer contents);

/* Whether the file that save_file would write has this extension. A stream or a device has any. */
bool saves_as(const char *path, const char *extension);

/* Writes FOLDER/NAME, which must not exist. A failure ends the program. */
void create_file(const char *folder, const char *name, text_buffer contents);

/* With the folders above it. If that fails, writing into it says why. */
void make_folders(const char *path);

/* Reads a regular file, but stops soon after `most` bytes. Returns false if it cannot. */
bool read_file(const char *path, size_t most, text_buffer *contents);

#endif
