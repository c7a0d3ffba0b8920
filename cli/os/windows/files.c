#include "os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

static const DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

char *os_absolute_path(const char *path)
{
    wchar_t *wide = widen(*path ? path : "."), *whole = _wfullpath(NULL, wide, 0);
    char *result = whole ? narrow(whole) : NULL;
    free(wide);
    free(whole);
    return result;
}

wchar_t *widen_path(const char *path)
{
    enum { SAFELY_SHORT = MAX_PATH - 12 };
    char *whole = os_absolute_path(path);
    bool is_long = whole && strlen(whole) >= SAFELY_SHORT && whole[1] == ':';
    char *form = is_long ? format_string("\\\\?\\%s", whole) : format_string("%s", path);
    wchar_t *wide = widen(form);
    free(whole);
    free(form);
    return wide;
}

static HANDLE open_path(const char *path, DWORD access, DWORD how, DWORD flags)
{
    wchar_t *wide = widen_path(path);
    HANDLE file = CreateFileW(wide, access, share_all, NULL, how, flags, NULL);
    errno = file == INVALID_HANDLE_VALUE ? last_error() : 0;
    free(wide);
    return file;
}

static bool describe(const char *path, WIN32_FILE_ATTRIBUTE_DATA *about)
{
    wchar_t *wide = widen_path(path);
    bool exists = GetFileAttributesExW(wide, GetFileExInfoStandard, about);
    free(wide);
    return exists;
}

bool os_exists(const char *path)
{
    return describe(path, &(WIN32_FILE_ATTRIBUTE_DATA){0});
}

long long os_file_size(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!describe(path, &about) || about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) return -1;
    return (long long)about.nFileSizeHigh << 32 | about.nFileSizeLow;
}

static FILE *as_stream(HANDLE file, const char *mode)
{
    if (file == INVALID_HANDLE_VALUE) return NULL;
    return _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), mode);
}

FILE *os_open_file(const char *path)
{
    return as_stream(open_path(path, GENERIC_READ, OPEN_EXISTING, 0), "rb");
}

FILE *os_create_file(const char *path)
{
    return as_stream(open_path(path, GENERIC_WRITE, CREATE_NEW, 0), "wb");
}

int os_make_folder(const char *path)
{
    wchar_t *wide = widen_path(path);
    int error = CreateDirectoryW(wide, NULL) ? 0 : last_error();
    free(wide);
    return error;
}

/* A name after `prefix` that no other process uses. */
static char *unique_name(const char *prefix, size_t length)
{
    static unsigned made;
    return format_string("%.*sdecant-%lx-%llx-%u", (int)length, prefix, GetCurrentProcessId(),
                         GetTickCount64(), made++);
}

static char *temporary_name(void)
{
    wchar_t wide[MAX_PATH + 1] = L"";
    GetTempPathW(MAX_PATH + 1, wide);
    char *folder = narrow(wide), *path = unique_name(folder, strlen(folder));
    free(folder);
    return path;
}

char *os_make_temporary_folder(void)
{
    char *path = temporary_name();
    int error = os_make_folder(path);
    if (!error) return path;
    free(path);
    errno = error;
    return NULL;
}

HANDLE open_anonymous_file(void)
{
    char *path = temporary_name();
    HANDLE file = open_path(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    free(path);
    return file;
}

static void remove_contents(const char *path)
{
    char *pattern = format_string("%s/*", path);
    wchar_t *wide = widen_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        char *name = narrow(entry.cFileName), *inside = format_string("%s/%s", path, name);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) os_remove_tree(inside);
        free(inside);
        free(name);
    }
    if (search != INVALID_HANDLE_VALUE) FindClose(search);
    free(wide);
    free(pattern);
}

void os_remove_tree(const char *path)
{
    enum { ATTEMPTS = 20, PAUSE_MILLISECONDS = 10 };
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!describe(path, &about)) return;
    bool folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    if (folder && !(about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) remove_contents(path);
    wchar_t *wide = widen_path(path);
    if (about.dwFileAttributes & FILE_ATTRIBUTE_READONLY)
        SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    /* A program that was just killed, or a virus scanner, may hold it a moment longer. */
    for (int i = 0; i < ATTEMPTS && !(folder ? RemoveDirectoryW(wide) : DeleteFileW(wide)); i++)
        Sleep(PAUSE_MILLISECONDS);
    free(wide);
}

int write_all(HANDLE file, text_buffer contents)
{
    DWORD written = 0;
    for (size_t done = 0; done < contents.size; done += written)
        if (!WriteFile(file, contents.bytes + done, (DWORD)(contents.size - done), &written, NULL))
            return last_error();
    return 0;
}

static int write_and_close(HANDLE file, text_buffer contents)
{
    if (file == INVALID_HANDLE_VALUE) return errno;
    int error = write_all(file, contents);
    CloseHandle(file);
    return error;
}

static int replace_file(const char *path, text_buffer contents)
{
    char *draft = unique_name(path, (size_t)(os_file_name(path) - path));
    wchar_t *from = widen_path(draft), *to = widen_path(path);
    AcquireSRWLockExclusive(&interrupt_lock);
    int error = write_and_close(open_path(draft, GENERIC_WRITE, CREATE_NEW, 0), contents);
    if (!error && !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING)) error = last_error();
    if (error) DeleteFileW(from);
    ReleaseSRWLockExclusive(&interrupt_lock);
    free(from);
    free(to);
    free(draft);
    return error;
}

/* Where any links lead, since a link stays a link. Closes the file. */
static char *final_path(HANDLE file, const char *path)
{
    wchar_t wide[4096];
    DWORD length = GetFinalPathNameByHandleW(file, wide, LENGTH(wide), 0);
    CloseHandle(file);
    return length && length < LENGTH(wide) ? narrow(wide) : format_string("%s", path);
}

int os_write_atomically(const char *path, text_buffer contents)
{
    HANDLE file = open_path(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) return errno == ENOENT ? replace_file(path, contents) : errno;
    if (GetFileType(file) != FILE_TYPE_DISK) return write_and_close(file, contents);
    char *real = final_path(file, path);
    int error = replace_file(real, contents);
    free(real);
    return error;
}

char *os_written_file(const char *path)
{
    if (strncmp(path, "\\\\.\\", 4) == 0) return NULL; /* to open a pipe would use it up */
    HANDLE file = open_path(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) return format_string("%s", path);
    if (GetFileType(file) == FILE_TYPE_DISK) return final_path(file, path);
    CloseHandle(file);
    return NULL;
}
