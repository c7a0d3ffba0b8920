/* Command lines for PowerShell. */
#include "os/os.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Curly single quotes end a string too. */
static size_t quote_at(const char *at)
{
    if (strncmp(at, "\xE2\x80", 2) == 0 && at[2] && strchr("\x98\x99\x9A\x9B", at[2])) return 3;
    return *at == '\'';
}

static void print_quoted(const char *word, FILE *out)
{
    /* PowerShell reads 010 or 1kb as a number, drops --, and splits -a.b in two. */
    bool plain = isalpha((unsigned char)word[strspn(word, "-./\\")]), control = false;
    for (const char *at = word; *at; at++) {
        plain &= isalnum((unsigned char)*at) || strchr(*word == '-' ? "-_=" : "-_./\\:", *at);
        control |= iscntrl((unsigned char)*at) != 0;
    }
    fputs(plain ? "" : control ? "('" : "'", out);
    for (const char *at = word; *at; at++) {
        fwrite(at, 1, quote_at(at), out);
        fprintf(out, iscntrl((unsigned char)*at) ? "'+[char]%d+'" : "%c", *at);
    }
    fputs(plain ? "" : control ? "')" : "'", out);
}

void os_print_command(FILE *out, char *const *words, const char *input)
{
    if (input) { /* an array, which a program gets as lines */
        fputc('\'', out);
        for (; *input; input++)
            fputs(*input != '\n' ? (char[]){*input, '\0'} : input[1] ? "','" : "' | ", out);
    }
    /* Unlike cmd.exe, PowerShell does not look in the current folder. */
    char *found = os_find_program(words[0]);
    char *command = format_string("%s%s", found ? "" : ".\\", words[0]);
    fputs("& ", out);
    print_quoted(command, out);
    while (*++words) {
        fputc(' ', out);
        print_quoted(*words, out);
    }
    free(command);
    free(found);
}
