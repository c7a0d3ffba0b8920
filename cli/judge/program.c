#include "program.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *joined(const char *folder, const char *name)
{
    text path;
    FILE *out = start_text(&path);
    fprintf(out, "%s%s%s", folder, *folder && *name ? "/" : "", name);
    finish_text(out);
    return path.bytes;
}

static bool is_java(const char *command)
{
    const char *slash = strrchr(command, '/');
    return strcmp(slash ? slash + 1 : command, "java") == 0;
}

program make_program(char *const *words, const char *files, double timeout)
{
    size_t count = 0;
    while (words[count]) count++;
    program subject = {resize(NULL, count + 1, sizeof *words), files, NULL, timeout};
    char *here = files ? getcwd(NULL, 0) : NULL;
    if (files && !here) fail(EXIT_UNFINISHED, "cannot name this folder: %s", strerror(errno));
    for (size_t i = 0; i < count; i++) {
        const char *word = words[i];
        /* A first word without a slash is looked up on the PATH, not here. */
        bool is_path = here && *word != '/' && (i || strchr(word, '/')) && access(word, F_OK) == 0;
        if (is_path && strncmp(word, "./", 2) == 0) word += 2;
        subject.words[i] = joined(is_path ? here : "", word);
    }
    subject.words[count] = NULL;
    if (here && count && is_java(words[0]) && !getenv("CLASSPATH")) {
        subject.class_path = joined(here, "");
        setenv("CLASSPATH", here, 0);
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
