#include "check/program.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Java's class path is a list of folders, of which some may not exist or may end in a wildcard. */
typedef enum { AS_IT_IS, ONE_PATH, PATH_LIST } word_kind;

static char *made_absolute(const char *word, word_kind kind, const char *here)
{
    text result;
    FILE *out = start_text(&result);
    for (const char *part = word;; part++) {
        size_t size = kind == PATH_LIST ? strcspn(part, ":") : strlen(part), skipped = 0;
        if (kind != AS_IT_IS && *part != '/') {
            fprintf(out, "%s/", here);
            skipped = strncmp(part, "./", 2) == 0 ? 2 : 0;
        }
        fwrite(part + skipped, 1, size - skipped, out);
        if (!*(part += size)) break;
        fputc(':', out);
    }
    finish_text(out);
    return result.bytes;
}

static bool is_java(const char *command)
{
    const char *slash = strrchr(command, '/');
    return strcmp(slash ? slash + 1 : command, "java") == 0;
}

static word_kind kind_of(char *const *words, size_t at)
{
    const char *word = words[at];
    if (at == 0) return strchr(word, '/') ? ONE_PATH : AS_IT_IS; /* or it is found on the PATH */
    if (is_java(words[0])) {
        const char *option = words[at - 1];
        if (!strcmp(option, "-cp") || !strcmp(option, "-classpath") ||
            !strcmp(option, "--class-path"))
            return PATH_LIST;
        if (!strpbrk(word, "./")) return AS_IT_IS; /* a class, whatever file shares its name */
    }
    return access(word, F_OK) == 0 ? ONE_PATH : AS_IT_IS;
}

program make_program(char *const *words, const char *files, double timeout)
{
    size_t count = 1;
    while (words[count]) count++;
    program subject = {resize(NULL, count + 1, sizeof *words), files, NULL, timeout};
    char *here = files ? getcwd(NULL, 0) : NULL;
    if (files && !here) fail(EXIT_UNFINISHED, "cannot name this folder: %s", strerror(errno));
    for (size_t i = 0; i < count; i++)
        subject.words[i] = made_absolute(words[i], here ? kind_of(words, i) : AS_IT_IS, here);
    subject.words[count] = NULL;
    if (here && is_java(words[0])) {
        const char *inherited = getenv("CLASSPATH");
        subject.class_path = made_absolute(inherited ? inherited : "", PATH_LIST, here);
        setenv("CLASSPATH", subject.class_path, 1);
    }
    free(here);
    return subject;
}

void free_program(program *subject)
{
    for (char **word = subject->words; *word; word++) free(*word);
    free(subject->words);
    free(subject->class_path);
}

/* Control characters need $'...', which bash, zsh and ksh know; nothing else does. */
static void print_quoted(const char *word, FILE *out)
{
    bool plain = *word, control = false;
    for (const char *at = word; *at; at++) {
        plain &= isalnum((unsigned char)*at) || strchr("_./+-,:@", *at);
        control |= iscntrl((unsigned char)*at) != 0;
    }
    fputs(plain ? "" : control ? "$'" : "'", out);
    for (const char *at = word; *at; at++) {
        if (control && (!isprint((unsigned char)*at) || strchr("\\'!", *at)))
            fprintf(out, "\\%03o", (unsigned char)*at);
        else if (*at == '\'')
            fputs("'\\''", out);
        else
            fputc(*at, out);
    }
    fputs(plain ? "" : "'", out);
}

void print_rerun(const program *subject, const text *input, bool wrote_file, FILE *out)
{
    const char *files = subject->files;
    fputs(files ? "(cd \"$(mktemp -d)\" && printf '" : "printf '", out);
    for (const char *at = input->bytes; *at; at++)
        fputs(*at == '\n' ? "\\n" : (char[]){*at, '\0'}, out);
    if (files)
        fprintf(out, "' > %s.in &&", files);
    else
        fputs("' |", out);
    if (subject->class_path) {
        fputs(" CLASSPATH=", out);
        print_quoted(subject->class_path, out);
    }
    for (char **word = subject->words; *word; word++) {
        fputc(' ', out);
        print_quoted(*word, out);
    }
    if (files) fprintf(out, " < %s.in", files);
    if (files && wrote_file) fprintf(out, " && cat %s.out", files);
    if (files) fputc(')', out);
}
