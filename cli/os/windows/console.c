/* The arguments, the standard streams, and Ctrl-C. */
#include "os/windows/wide.h"

#include "base/exit_status.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

enum { RELAY_SIZE = 4096 };

SRWLOCK interrupt_lock = SRWLOCK_INIT;

static HANDLE screen, relay_thread; /* if standard output or standard error is the console */
static bool is_relayed[3];          /* by descriptor */
static DWORD former_mode;
static bool has_escapes;

static const char *volatile last_message = "";
static void (*volatile deferred_clean_up)(void);
static volatile LONG interrupted;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

static bool is_console(FILE *stream)
{
    DWORD mode;
    int number = _fileno(stream); /* negative if we were started without it */
    return (number > 0 && number <= 2 && is_relayed[number]) ||
           GetConsoleMode(handle_of(stream), &mode);
}

static void show(const char *bytes, DWORD size)
{
    wchar_t units[RELAY_SIZE];
    int count = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)size, units, RELAY_SIZE);
    WriteConsoleW(screen, units, (DWORD)count, &size, NULL);
}

/* A console takes bytes in its code page, which all the programs of a pipeline share, so we may not
 * change it. Our streams go through a pipe instead, to this thread, which writes UTF-16. */
static DWORD WINAPI relay(void *pipe)
{
    char bytes[RELAY_SIZE];
    for (DWORD held = 0, size; ReadFile(pipe, bytes + held, RELAY_SIZE - held, &size, NULL);) {
        DWORD whole = size += held;
        for (DWORD back = 1; back <= 3 && back <= size; back++) /* is the last character cut? */
            if ((unsigned char)bytes[size - back] >= (unsigned char)(0xFF80 >> back))
                whole = size - back;
        show(bytes, whole);
        memmove(bytes, bytes + whole, held = size - whole);
    }
    return 0;
}

static void enter_console(void)
{
    HANDLE from, to;
    screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                         FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (screen == INVALID_HANDLE_VALUE || !CreatePipe(&from, &to, NULL, 0)) return;
    relay_thread = CreateThread(NULL, 0, relay, from, 0, NULL);
    if (!relay_thread) out_of_memory();
    int pipe = _open_osfhandle((intptr_t)to, _O_BINARY);
    for (int number = 1; number <= 2; number++) {
        FILE *stream = number == 1 ? stdout : stderr;
        if (!is_console(stream) || _dup2(pipe, number) != 0) continue;
        is_relayed[number] = true;
        SetHandleInformation(handle_of(stream), HANDLE_FLAG_INHERIT, 0);
    }
    _close(pipe);
    has_escapes = GetConsoleMode(screen, &former_mode) &&
                  SetConsoleMode(screen, former_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* The console outlives us, and keeps our settings. */
static void restore_console(void)
{
    if (has_escapes) SetConsoleMode(screen, former_mode);
}

/* Waits until all that we wrote is shown. */
static void leave_console(void)
{
    fflush(NULL);
    for (int stream = 1; stream <= 2; stream++)
        if (is_relayed[stream]) _close(stream);
    if (relay_thread) WaitForSingleObject(relay_thread, INFINITE);
    restore_console();
}

static _Noreturn void end_interrupted(void)
{
    if (is_relayed[2]) show(last_message, (DWORD)strlen(last_message));
    restore_console();
    ExitProcess(CONTROL_C_EXIT);
}

/* Windows calls it on a thread of its own. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    enum { MILLISECONDS_TO_CLEAN_UP = 4000 };
    if (!deferred_clean_up) {
        AcquireSRWLockExclusive(&interrupt_lock);
        end_interrupted();
    }
    InterlockedExchange(&interrupted, 1);
    if (event >= CTRL_CLOSE_EVENT) Sleep(MILLISECONDS_TO_CLEAN_UP); /* we end when this returns */
    return TRUE;
}

char **os_start(char **argv)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ); /* or MinGW's printf writes each byte alone */
    if (is_console(stdout) || is_console(stderr)) enter_console();
    atexit(leave_console);
    SetConsoleCtrlHandler(on_interrupt, TRUE);

    /* main's own arguments have lost what the ANSI code page cannot spell. */
    int count;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!words) out_of_memory();
    argv = resize(NULL, (size_t)count + 1, sizeof *argv);
    for (int i = 0; i <= count; i++) argv[i] = i < count ? narrow(words[i]) : NULL;
    LocalFree(words);
    return argv;
}

os_terminal os_terminal_of(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO shape;
    if (!is_console(stream)) return (os_terminal){0};
    bool measured = GetConsoleScreenBufferInfo(screen, &shape);
    return (os_terminal){.width = measured ? shape.srWindow.Right - shape.srWindow.Left + 1 : 80,
                         .colour = has_escapes,
                         .unicode = has_escapes};
}

/* ReadFile would give what is typed in the console's own code page. */
static bool read_console(FILE *stream, char *bytes, size_t room, DWORD *size)
{
    enum { CONTROL_Z = 26 };
    wchar_t units[1024];
    DWORD count = 0;
    if (!ReadConsoleW(handle_of(stream), units, LENGTH(units), &count, NULL)) return false;
    if (count && *units != CONTROL_Z)
        *size =
            (DWORD)WideCharToMultiByte(CP_UTF8, 0, units, (int)count, bytes, (int)room, NULL, NULL);
    return true;
}

ptrdiff_t os_read(FILE *stream, char *bytes, size_t room)
{
    DWORD size = 0;
    SetLastError(0);
    bool good = is_console(stream) ? read_console(stream, bytes, room, &size)
                                   : ReadFile(handle_of(stream), bytes, (DWORD)room, &size, NULL);
    if (GetLastError() == ERROR_OPERATION_ABORTED) end_interrupted(); /* Ctrl-C, not an end */
    if (good || GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF)
        return (ptrdiff_t)size;
    errno = last_error();
    return -1;
}

void os_end_if_pipe_closed(void)
{
    if (GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE) exit(EXIT_UNFINISHED);
}

void os_write_when_interrupted(const char *message)
{
    last_message = message;
}

void os_defer_interrupts(void (*clean_up)(void))
{
    deferred_clean_up = clean_up;
    atexit(clean_up);
}

bool os_interrupted(void)
{
    return interrupted;
}

void os_end_if_interrupted(void)
{
    if (!interrupted) return;
    deferred_clean_up();
    leave_console();
    end_interrupted();
}
