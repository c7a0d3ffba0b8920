#include "os/tempdir.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[sizeof(scratch) + 64];
} file_path;

static file_path path_of(const scratch *folder, const char *extension)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s.%s", folder->path, folder->name, extension);
    return path;
}

void make_scratch(scratch *folder, const char *name, const text *input)
{
    const char *parent = getenv("TMPDIR");
    scratch made = {.name = name};
    snprintf(made.path, sizeof made.path, "%s/decant-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(made.path))
        fail(EXIT_UNFINISHED, "cannot make a scratch folder (see TMPDIR): %s", strerror(errno));
    *folder = made;
    FILE *file = fopen(path_of(folder, "in").text, "w");
    if (!file || fputs(input->bytes, file) == EOF || fclose(file) != 0)
        fail(EXIT_UNFINISHED, "cannot write %s.in: %s", name, strerror(errno));
}

long long scratch_output_size(const scratch *folder)
{
    struct stat about;
    if (!*folder->path || lstat(path_of(folder, "out").text, &about) != 0) return -1;
    return S_ISREG(about.st_mode) ? about.st_size : -1;
}

int open_scratch_output(const scratch *folder)
{
    if (scratch_output_size(folder) < 0) return -1;
    return open(path_of(folder, "out").text, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
}

/* Follows no link, and gets past folders that the program closed to us. */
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

void remove_scratch(scratch *folder)
{
    if (*folder->path) remove_tree(AT_FDCWD, folder->path);
    *folder->path = '\0';
}
