/* Finds the names that Java insists on: the file's, and the main class's. */
#ifndef CLI_JAVA_H
#define CLI_JAVA_H

#include "base/buffer.h"

/* Classes and packages become files, and Java can name those in Korean only in some locales. So
 * each byte of a name that is not ASCII is spelled in hexadecimal. Returns a new text. */
text_buffer with_ascii_names(text_buffer source);

/* Undoes that in a message of Java's. */
void restore_java_names(text_buffer *message);

/* Both are the caller's to free. */
typedef struct {
    char *file;       /* without .java */
    char *main_class; /* with its package */
} java_names;

java_names find_java_names(text_buffer source);

#endif
