#include "os/atomic_write.h"

#include "input/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* These return 0 or an error number. */
static int write_and_close(int file, text contents)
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

static int replace_file(const char *path, mode_t mode, text contents)
{
    text draft;
    FILE *out = start_text(&draft);
    fprintf(out, "%s.XXXXXX", path);
    finish_text(out);

    sigset_t all, before; /* Ctrl-C waits until the draft is renamed or removed */
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int file = mkstemp(draft.bytes), error = write_and_close(file, contents);
    if (!error) chmod(draft.bytes, mode);
    if (!error && rename(draft.bytes, path) != 0) error = errno;
    if (error && file >= 0) unlink(draft.bytes);
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(draft.bytes);
    return error;
}

static int save_to(const char *path, text contents)
{
    struct stat about;
    if (stat(path, &about) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace_file(path, 0666 & ~mask, contents);
    }
    if (!S_ISREG(about.st_mode)) return write_and_close(open(path, O_WRONLY), contents);
    char *real = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL; /* keep a link a link */
    int error = real ? replace_file(real, about.st_mode & 0777, contents) : errno;
    free(real);
    return error;
}

void write_atomically(const char *path, text contents)
{
    int error = save_to(path, contents);
    if (error) fail(EXIT_UNFINISHED, "cannot write '%s': %s", shown(path).text, strerror(error));
}
