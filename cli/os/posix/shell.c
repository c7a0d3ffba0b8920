/* Command lines for a POSIX shell. */
#include "os/os.h"

#include <ctype.h>
#include <string.h>

/* Control characters need $'...', which bash, zsh and ksh know; nothing else does. */
static void print_quoted(const char *word, bool first, FILE *out)
{
    bool plain = *word && (!first || !strchr(word, '=')), control = false;
    for (const char *at = word; *at; at++) {
        plain &= isalnum((unsigned char)*at) || strchr("_./+-,:@=", *at);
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

void os_print_command(FILE *out, char *const *words, const char *input)
{
    if (input) {
        fputs("printf '", out);
        for (; *input; input++) fputs(*input == '\n' ? "\\n" : (char[]){*input, '\0'}, out);
        fputs("' | ", out);
    }
    for (char *const *word = words; *word; word++) {
        if (word > words) fputc(' ', out);
        print_quoted(*word, word == words, out);
    }
}
