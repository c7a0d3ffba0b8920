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

static char *beside(const char *path, const char *name)
{
    return format_string("%.*s%s", *name == '/' ? 0 : (int)(os_file_name(path) - path), path, name);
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

typedef enum { NO_STREAM, OUR_STREAM, OTHERS_STREAM } stream_kind;

/* /dev/stdout leads to /dev/fd/1, which is a stream that the shell has already opened, perhaps for
 * appending. The file behind it is not ours to replace. */
static stream_kind stream_at(const char *path)
{
    struct stat folder, descriptors;
    const char *name = os_file_name(path);
    char *parent = beside(path, ".");
    bool stream = *name && !name[strspn(name, "0123456789")] && stat(parent, &folder) == 0 &&
                  stat("/dev/fd", &descriptors) == 0 && folder.st_dev == descriptors.st_dev;
    free(parent);
    return !stream ? NO_STREAM : folder.st_ino == descriptors.st_ino ? OUR_STREAM : OTHERS_STREAM;
}

/* A link stays a link, even one that dangles. Returns NULL if they form a loop. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *reached = format_string("%s", path);
    for (int links = 0; links <= MOST_LINKS; links++) {
        char link[PATH_MAX + 1] = "";
        if (stream_at(reached) || readlink(reached, link, PATH_MAX) <= 0) return reached;
        char *target = beside(reached, link);
        free(reached);
        reached = target;
    }
    free(reached);
    return NULL;
}

static int write_to(const char *path, text_buffer contents)
{
    stream_kind stream = stream_at(path);
    if (stream == OUR_STREAM)
        return write_and_close(dup((int)strtol(os_file_name(path), NULL, 10)), contents);
    if (stream == OTHERS_STREAM) return write_and_close(open(path, O_WRONLY | O_APPEND), contents);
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
    char *real = follow_links(path);
    int error = real ? write_to(real, contents) : ELOOP;
    free(real);
    return error;
}

char *os_written_file(const char *path)
{
    char *real = follow_links(path);
    if (real && !stream_at(real) && (!os_exists(real) || os_file_size(real) >= 0)) return real;
    free(real);
    return NULL;
}
