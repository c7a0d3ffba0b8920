#include "output/files.h"

#include "os/os.h"
#include "text/errors.h"
#include "text/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static _Noreturn void cannot_write(const char *path, int error)
{
    fail(EXIT_UNFINISHED, CANNOT_WRITE, shown(path).text, cause_in_words(error));
}

static text_buffer collected;

writer main_output(void)
{
    return collected.bytes ? to_buffer(&collected) : to_stream(stdout);
}

void collect_output(const char *path)
{
    refuse_workbook(path, NAME_IT_CSV);
    if (path) to_buffer(&collected);
}

void save_output(const char *path)
{
    blame(ON_LINE, 0);
    if (path) save_file(path, collected);
}

bool has_extension(const char *path, const char *extension)
{
    return path && strrchr(path, '.') && strcasecmp(strrchr(path, '.'), extension) == 0;
}

void refuse_workbook(const char *path, phrase advice)
{
    static const char *const extensions[] = {".xlsx", ".xls", ".ods", ".numbers", ".cell"};
    for (size_t i = 0; i < LENGTH(extensions); i++)
        if (has_extension(path, extensions[i])) refuse(advice, shown(path).text);
}

bool are_copies(const char *path, const char *other)
{
    if (!path || !other || os_file_size(path) != os_file_size(other)) return false;
    text_buffer one = {0}, two = {0};
    bool same = read_file(path, SIZE_MAX, &one) && read_file(other, SIZE_MAX, &two) &&
                one.size == two.size && memcmp(one.bytes, two.bytes, one.size) == 0;
    free(one.bytes), free(two.bytes);
    return same;
}

void save_file(const char *path, text_buffer contents)
{
    flush_output();
    bool to_output = strcmp(path, "-") == 0;
    if (to_output) fwrite(contents.bytes, 1, contents.size, stdout);
    int error = to_output ? 0 : os_write_atomically(path, contents);
    if (error) cannot_write(path, error);
}

bool saves_as(const char *path, const char *extension)
{
    char *file = strcmp(path, "-") == 0 ? NULL : os_written_file(path);
    bool fits = !file || has_extension(file, extension);
    free(file);
    return fits;
}

void create_file(const char *folder, const char *name, text_buffer contents)
{
    char *path = format_string("%s/%s", folder, name);
    FILE *file = os_create_file(path);
    if (!file) cannot_write(path, errno);
    bool written = fwrite(contents.bytes, 1, contents.size, file) == contents.size;
    if (fclose(file) != 0 || !written) {
        int error = errno;
        os_remove_tree(path);
        cannot_write(path, error);
    }
    free(path);
}

void make_folders(const char *path)
{
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] && !strchr("/\\", path[length])) continue;
        char *folder = format_string("%.*s", (int)length, path);
        os_make_folder(folder);
        free(folder);
    }
}

bool read_file(const char *path, size_t most, text_buffer *contents)
{
    FILE *file = os_file_size(path) < 0 ? NULL : os_open_file(path);
    if (!file) return false;
    char chunk[1 << 16];
    contents->size = 0;
    do text_append(contents, chunk, fread(chunk, 1, sizeof chunk, file));
    while (!feof(file) && !ferror(file) && contents->size <= most);
    bool good = !ferror(file);
    fclose(file);
    return good;
}
