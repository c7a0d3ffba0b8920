/* The environment, the clock and the machine. */
#include "os/windows/wide.h"

#include <errno.h>
#include <stdlib.h>

const os_conventions os = {
    .family = OS_WINDOWS,
    .path_list_separator = ';',
    .program_suffix = ".exe",
};

/* Callers keep the values, and ask for few that are set, so none is freed. */
const char *os_get_variable(const char *name)
{
    wchar_t *wide_name = widen(name);
    const wchar_t *wide_value = _wgetenv(wide_name);
    free(wide_name);
    return wide_value && *wide_value ? narrow(wide_value) : NULL;
}

void os_set_variable(const char *name, const char *value)
{
    wchar_t *wide_name = widen(name), *wide_value = widen(value ? value : "");
    if (_wputenv_s(wide_name, wide_value) != 0) out_of_memory();
    free(wide_name);
    free(wide_value);
}

bool os_prefers_korean(void)
{
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN;
}

double os_seconds(void)
{
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

double os_processor_seconds(void)
{
    FILETIME unused, kernel = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return ((double)kernel.dwLowDateTime + user.dwLowDateTime +
            0x1p32 * (kernel.dwHighDateTime + user.dwHighDateTime)) /
           1e7;
}

os_resources os_available(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    DWORD_PTR ours = 0, all;
    GlobalMemoryStatusEx(&memory);
    GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
    return (os_resources){memory.ullAvailPhys < memory.ullAvailPageFile ? memory.ullAvailPhys
                                                                        : memory.ullAvailPageFile,
                          ours ? (unsigned)__builtin_popcountll(ours) : 1};
}

int last_error(void)
{
    enum { VIRUS_INFECTED = 225, VIRUS_DELETED, REFUSED_BY_SMART_APP_CONTROL = 4551 };
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: return EACCES;
    case VIRUS_INFECTED:
    case VIRUS_DELETED:
    case ERROR_ACCESS_DISABLED_BY_POLICY:
    case REFUSED_BY_SMART_APP_CONTROL: return EPERM;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}
