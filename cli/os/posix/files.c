#include "os/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool os_exists(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0;
}

long long os_file_size(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) ? about.st_size : -1;
}

FILE *os_open_file(const char *path)
{
    return fopen(path, "rb");
}

FILE *os_create_file(const char *path)
{
    return fopen(path, "wbx");
}

int os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

char *os_absolute_path(const char *path)
{
    char here[PATH_MAX];
    if (*path == '/') return format_string("%s", path);
    if (strncmp(path, "./", 2) == 0) path += 2;
    return getcwd(here, sizeof here) ? format_string("%s/%s", here, path) : NULL;
}

char *os_make_temporary_folder(void)
{
    const char *parent = os_get_variable("TMPDIR");
    char *pattern = format_string("%s/decant-XXXXXX", parent ? parent : "/tmp");
    char *path = os_absolute_path(pattern);
    free(pattern);
    if (path && mkdtemp(path)) return path;
    free(path);
    return NULL;
}

/* Gets past folders that the program closed to us. */
static void remove_tree(int parent, const char *name)
{
    struct stat about;
    if (unlinkat(parent, name, 0) == 0 || fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISDIR(about.st_mode))
        return;
    if ((about.st_mode & S_IRWXU) != S_IRWXU) fchmodat(parent, name, S_IRWXU, 0);
    int inside = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *entries = inside < 0 ? NULL : fdopendir(inside);
    for (struct dirent *entry; entries && (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(inside, entry->d_name);
    if (entries) closedir(entries);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void os_remove_tree(const char *path)
{
    remove_tree(AT_FDCWD, path);
}
