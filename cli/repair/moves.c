#include "repair/moves.h"

#include "run/progress.h"

#include <stdlib.h>
#include <string.h>

/* The first line after `line` that is indented less than `indent`, or after its closing brace. */
static int end_of_block(const code *program, int line, int indent)
{
    int last = line;
    for (; (line = code_line_from(program, line + 1, 1)) <= program->line_count; last = line) {
        const code_line *here = &program->lines[line];
        if (here->indent < indent - (is_any(here->first, "{ } else elif") ? 1 : 0)) break;
    }
    return last + 1;
}

/* Puts the lines from `first` up to `end` before the line `to`, indented as `model` is. */
static void add_move(edit_list *list, int first, int end, int to, const code_line *model, edit kind)
{
    const code_line *lines = list->program->lines;
    splice part = {.start = lines[to < first ? to : first].text,
                   .end = lines[to > end ? to : end].text};
    writer out = to_buffer(&part.text);
    if (to > end) put_bytes(out, lines[end].text, (size_t)(lines[to].text - lines[end].text));
    if (to > end && lines[to].text[-1] != '\n') put_text(out, "\n");
    for (int line = first; line < end; line++) {
        const char *text = lines[line].text + (lines[line].first ? lines[first].indent : 0);
        put_format(out, "%.*s%.*s\n", lines[line].first ? model->indent : 0, model->text,
                   (int)strcspn(text, "\n"), text);
    }
    if (to < first) put_bytes(out, lines[to].text, (size_t)(lines[first].text - lines[to].text));
    add_edit(list, part, kind);
    free(part.text.bytes);
}

/* In Python, it may join any block that ends there. */
static void add_moves_to(edit_list *list, int first, int end, int to, edit kind)
{
    const code *program = list->program;
    const code_line *lines = program->lines;
    const code_line *next = &lines[code_line_from(program, to == first ? end : to, 1)];
    if (next->first && is_any(next->first, "{")) return;
    int above = code_line_from(program, to - 1, -1);
    if (!program->is_python) {
        if (above && next->first &&
            next->first->depth + is_any(next->first, "}") >= program->least_depth)
            add_move(list, first, end, to, is_any(next->first, "}") ? &lines[above] : next, kind);
        return;
    }
    if (lines[above].indent < next->indent) add_move(list, first, end, to, next, kind);
    for (int deepest = lines[above].indent; above && deepest >= next->indent; above--) {
        if (!lines[above].first || lines[above].indent > deepest) continue;
        if (lines[above].indent >= next->indent)
            add_move(list, first, end, to, &lines[above], kind);
        deepest = lines[above].indent - 1;
    }
}

void add_moves(edit_list *list)
{
    enum { FARTHEST_MOVE = 4, LONGEST_MOVED = 4 };
    const code *program = list->program;
    for (int first = 1; first <= program->line_count && !must_stop(); first++) {
        const code_line *here = &program->lines[first];
        if (!here->first || is_any(here->first, "{ } # else elif def class case")) continue;
        int end = end_of_block(program, first, here->indent + 1);
        if (program->is_python) {
            add_moves_to(list, first, end, first, (edit){.weight = 2.5, .advice = FIX_INDENTATION});
            add_moves_to(list, first, end_of_block(program, first, here->indent), first,
                         (edit){.weight = 1.2, .advice = FIX_INDENTATION});
        }
        for (int far = 1; far <= FARTHEST_MOVE && end - first <= LONGEST_MOVED &&
                          here->first->depth >= program->least_depth;
             far++) {
            if (first - far > 0 && program->lines[first - far].first)
                add_moves_to(list, first, end, first - far, (edit){.weight = 0.3 / far / far});
            if (end + far <= program->line_count + 1 && program->lines[end + far - 1].first)
                add_moves_to(list, first, end, end + far, (edit){.weight = 0.4 / far / far});
        }
    }
}
