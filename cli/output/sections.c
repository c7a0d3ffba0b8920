#include "output/sections.h"

#include "output/terminal.h"
#include "text/unicode.h"

#include <limits.h>
#include <string.h>

enum { LONGEST_SHOWN_LINE = 1000 };

void print_heading(const char *heading)
{
    printf("\n%s%s:%s\n", colour_code(BOLD), heading, colour_code(PLAIN));
}

void print_lines(writer out, text_buffer block, size_t most_lines)
{
    if (block.size == 0) put_format(out, "    %s\n", text_of(NOTHING));
    const char *end = block.bytes + block.size, *line = block.bytes;
    for (size_t lines = 0; line < end && lines < most_lines; lines++) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((newline ? newline : end) - line);
        size_t visible = length;
        while (visible && (line[visible - 1] == '\r' || line[visible - 1] == ' ')) visible--;
        if (visible) put_text(out, "    ");
        print_shown(out, line, visible < LONGEST_SHOWN_LINE ? visible : LONGEST_SHOWN_LINE);
        put_text(out, visible > LONGEST_SHOWN_LINE ? "...\n" : "\n");
        line += length + (newline != NULL);
    }
    if (line < end) put_text(out, "    ...\n");
}

void print_block(const char *heading, text_buffer block, size_t most_lines)
{
    print_heading(heading);
    print_lines(to_stream(stdout), block, most_lines);
}

void print_sentence(sentence words)
{
    print_lines(to_stream(stdout), (text_buffer){words.text, strlen(words.text)}, SIZE_MAX);
}

static size_t line_length(const char *text)
{
    return strcspn(text, "\n");
}

static const char *next_line(const char *text)
{
    return text + line_length(text) + (text[line_length(text)] != '\0');
}

static bool is_same_line(const char *a, const char *b)
{
    return line_length(a) == line_length(b) && memcmp(a, b, line_length(a)) == 0;
}

/* How many lines come before the first that is like this one; INT_MAX if none is. */
static int distance_to(const char *line, const char *text)
{
    for (int distance = 0; *text; distance++, text = next_line(text))
        if (is_same_line(line, text)) return distance;
    return INT_MAX;
}

void print_difference(text_buffer old_text, text_buffer new_text)
{
    for (const char *old = old_text.bytes, *new = new_text.bytes; *old || *new;) {
        bool is_kept = *old && *new &&is_same_line(old, new);
        bool is_added =
            !is_kept && (!*old || (*new &&distance_to(old, new) < distance_to(new, old)));
        const char *line = is_added ? new : old;
        printf("    %s%s ", is_kept ? "" : colour_code(is_added ? GREEN : RED),
               is_kept    ? " "
               : is_added ? "+"
                          : "-");
        print_shown(to_stream(stdout), line, line_length(line));
        printf("%s\n", colour_code(PLAIN));
        if (!is_added) old = next_line(old);
        if (is_added || is_kept) new = next_line(new);
    }
}
