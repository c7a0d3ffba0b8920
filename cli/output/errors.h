/* The standard streams, and how the program ends when they or anything else fail. */
#ifndef CLI_ERRORS_H
#define CLI_ERRORS_H

#include <decant/decant.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

enum { EXIT_ANSWERED, EXIT_NO, EXIT_BAD_INPUT, EXIT_UNFINISHED };

/* Both first flush standard output, so that a message follows the answers before it. */
PRINTF_LIKE(1) void note(const char *format, ...);
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);

/* Ends the program unless the status is DECANT_OK. */
void require(decant_status status);

/* Ends the program if a write to standard output has failed. Long loops call this as they go. */
void check_output(void);
void flush_output(void);

/* A byte_source. It flushes first: whoever writes to us may be waiting for the answers so far. */
size_t read_standard_input(void *context, unsigned char *bytes, size_t room);

/* realloc that ends the program if there is no memory. */
void *resize(void *memory, size_t count, size_t size);

#endif
