#include "build/program.h"

#include "build/support_files.h"
#include "run/environment.h"
#include "text/errors.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *absolute(const char *path)
{
    char *whole = os_absolute_path(path);
    if (!whole) failf(EXIT_UNFINISHED, "cannot name this folder: %s", strerror(errno));
    return whole;
}

/* Java's class path is a list of folders, of which some may not exist or may end in a wildcard. */
static char *absolute_list(const char *list)
{
    text_buffer result = {0};
    const char separator[] = {os.path_list_separator, '\0'};
    for (;; list++) {
        size_t size = strcspn(list, separator);
        char *part = format_string("%.*s", (int)size, list), *whole = absolute(part);
        text_append(&result, whole, strlen(whole));
        free(part);
        free(whole);
        if (!*(list += size)) return result.bytes;
        text_append(&result, separator, 1);
    }
}

static bool runs(const char *command, package wanted)
{
    const language *kind = language_run_by(command);
    return kind && kind->package == wanted;
}

/* Ours could contradict options that the user has chosen. */
static void restrain_jvm(char *const *words)
{
    while (*words && strncmp(*words, "-X", 2) != 0) words++;
    if (!*words) os_set_variable(JVM_VARIABLE, JVM_OPTIONS);
}

/* The word as it must be for a run in another folder. */
static char *from_elsewhere(char *const *words, size_t at)
{
    const char *word = words[at], *before = at ? words[at - 1] : "";
    bool is_path = os_exists(word);
    if (at == 0) {
        is_path = strpbrk(word, "/\\"); /* or it is found on the PATH */
    } else if (runs(words[0], PACKAGE_JAVA)) {
        if (!strcmp(before, "-cp") || !strcmp(before, "-classpath") ||
            !strcmp(before, "--class-path"))
            return absolute_list(word);
        is_path &= strpbrk(word, "./") != NULL; /* or a class, whatever file shares its name */
    }
    return is_path ? absolute(word) : format_string("%s", word);
}

bool use_command(program *subject, char *const *words)
{
    assert(words[0]);
    bool moves = subject->files != NULL;
    subject->place = moves ? IN_OWN_FOLDER : IN_PLACE;
    for (size_t at = 0; words[at]; at++) {
        add_word(subject, moves ? from_elsewhere(words, at) : format_string("%s", words[at]));
        if (at > 0 || !runs(words[0], PACKAGE_NODE)) continue;
        write_support_files(PACKAGE_NODE);
        add_word(subject, format_string("--require=%s/" NODE_PRELUDE, workspace()));
    }
    if (runs(words[0], PACKAGE_JAVA)) restrain_jvm(words);
    if (moves && runs(words[0], PACKAGE_JAVA)) {
        const char *inherited = os_get_variable("CLASSPATH");
        char *class_path = absolute_list(inherited ? inherited : "");
        os_set_variable("CLASSPATH", class_path);
        free(class_path);
    }
    return !moves && !runs(words[0], PACKAGE_NODE);
}
