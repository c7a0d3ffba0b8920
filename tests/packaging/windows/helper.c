/* usage: helper MODE [WORD...]
 * A Windows program for `decant check` to try. With the name python3.exe, it fails as the
 * Microsoft Store's stand-in does. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static HANDLE start(wchar_t *line, DWORD flags)
{
    STARTUPINFOW setup = {.cb = sizeof setup};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &setup, &child)) exit(9);
    return child.hProcess;
}

static void print_words(wchar_t **words)
{
    for (char bytes[999]; *words; words++)
        if (WideCharToMultiByte(CP_UTF8, 0, *words, -1, bytes, sizeof bytes, NULL, NULL))
            printf("<%s>", bytes);
}

int wmain(int argc, wchar_t **argv)
{
    static volatile char heap[100 << 20];
    if (wcsstr(argv[0], L"python3.exe")) return 9009;

    const wchar_t *mode = argc > 1 ? argv[1] : L"";
    if (!wcscmp(mode, L"crash")) heap[(size_t)argc << 40] = 1;
    /* Wine cannot deliver a real overflow. */
    if (!wcscmp(mode, L"overflow")) RaiseException(STATUS_STACK_OVERFLOW, 0, 0, NULL);
    if (!wcscmp(mode, L"words")) print_words(argv + 2);
    for (size_t at = 0; !wcscmp(mode, L"memory") && at < sizeof heap; at += 1024) heap[at] = 1;
    if (!wcscmp(mode, L"child")) start((wchar_t[]){L"helper.exe hang-as-child"}, DETACHED_PROCESS);
    if (!wcsncmp(mode, L"hang", 4) || !wcscmp(mode, L"memory")) Sleep(INFINITE);
    return 0;
}
