/* Windows speaks UTF-16. Each result is the caller's to free. */
#ifndef CLI_WIDE_H
#define CLI_WIDE_H

#include "os/os.h"

#include <windows.h>

wchar_t *widen(const char *string);
char *narrow(const wchar_t *string);

/* In a form that may be longer than MAX_PATH. */
wchar_t *widen_path(const char *path);

/* GetLastError, as an errno value. */
int last_error(void);

/* A new file that is gone once its handle is closed; or INVALID_HANDLE_VALUE. */
HANDLE open_anonymous_file(void);

int write_all(HANDLE file, text_buffer contents);

/* Ctrl-C waits while this is held. */
extern SRWLOCK interrupt_lock;

#endif
