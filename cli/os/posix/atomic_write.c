/* Writes a draft beside the file, then renames it. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int write_and_close(int file, text_buffer contents)
{
    if (file < 0) return errno;
    int error = 0;
    for (size_t done = 0; done < contents.size && !error;) {
        ssize_t size = write(file, contents.bytes + done, contents.size - done);
        if (size < 0) error = errno;
        done += (size_t)size;
    }
    return close(file) == 0 || error ? error : errno;
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static char *beside(const char *path, const char *name)
{
    return format_string("%.*s%s", *name == '/' ? 0 : (int)(last_part(path) - path), path, name);
}

static int replace_file(const char *path, mode_t mode, text_buffer contents)
{
    char *draft =
        beside(path, ".decant-XXXXXX"); /* the file's own name may be the longest allowed */
    sigset_t all, before;               /* Ctrl-C waits until the draft is gone */
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int file = mkstemp(draft), error = write_and_close(file, contents);
    if (!error) chmod(draft, mode);
    if (!error && rename(draft, path) != 0) error = errno;
    if (error && file >= 0) unlink(draft);
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(draft);
    return error;
}

/* /dev/stdout leads to /dev/fd/1, which is a stream that the shell has already opened, perhaps for
 * appending. The file behind it is not ours to replace. Returns false for any other path. */
static bool open_stream(const char *path, int *file)
{
    struct stat folder, descriptors;
    char *parent = beside(path, "."), *end;
    long number = strtol(last_part(path), &end, 10);
    bool stream = !*end && end > last_part(path) && stat(parent, &folder) == 0 &&
                  stat("/dev/fd", &descriptors) == 0 && folder.st_dev == descriptors.st_dev;
    free(parent);
    if (stream && folder.st_ino == descriptors.st_ino)
        *file = dup((int)number);
    else if (stream)
        *file = open(path, O_WRONLY | O_APPEND); /* another process's */
    return stream;
}

static int write_through_links(const char *path, text_buffer contents, int links_left)
{
    int file;
    if (open_stream(path, &file)) return write_and_close(file, contents);

    char link[PATH_MAX + 1] = "";
    if (readlink(path, link, PATH_MAX) > 0) { /* a link stays a link, even one that dangles */
        char *target = beside(path, link);
        int error = links_left ? write_through_links(target, contents, links_left - 1) : ELOOP;
        free(target);
        return error;
    }
    struct stat about;
    if (stat(path, &about) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace_file(path, 0666 & ~mask, contents);
    }
    if (!S_ISREG(about.st_mode)) return write_and_close(open(path, O_WRONLY), contents);
    return access(path, W_OK) == 0 ? replace_file(path, about.st_mode & 0777, contents) : errno;
}

int os_write_atomically(const char *path, text_buffer contents)
{
    enum { MOST_LINKS = 40 };
    return write_through_links(path, contents, MOST_LINKS);
}
