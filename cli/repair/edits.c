#include "repair/edits.h"

#include <stdlib.h>
#include <string.h>

static bool has_any(const code_line *line, const char *characters)
{
    return strcspn(line->text, characters) < strcspn(line->text, "\n");
}

/* Two pours are often written more simply, and one may have lost its twin to the slip. So a line
 * that is removed needs fewer siblings if it adds or subtracts; if not, it must be a call. */
static bool is_a_pour(const code *program, int line, bool is_removed)
{
    const code_line *here = &program->lines[line];
    int siblings = like_lines(program, line);
    if (!is_removed) return siblings >= 4;
    return has_any(here, "+-") ? siblings >= 2 : siblings >= 4 && has_any(here, "(");
}

/* An edit that makes a line like its siblings is likelier, and one that makes it unlike less so. */
static void weigh_by_siblings(const code *program, edit *change)
{
    const int line = change->first_line;
    bool is_pour = is_a_pour(program, line, !*change->text);
    if (is_pour && !*change->text) { /* if that passes, it tells which pour is wrong */
        change->stops_a_pour = true;
        change->weight *= 3;
    } else if (line < change->last_line) {
        change->stops_a_pour = is_pour && is_in_usual_order(program, line);
        if (change->stops_a_pour) change->weight *= 0.1;
    } else {
        int before = program->lines[line].twins;
        int after = lines_with_shape(program, line, form_of(change->text, program->is_python));
        if (before == 0 && after > 0) change->weight *= is_pour ? 20 : after > 1 ? 4 : 1.5;
        if (before > 0 && after == 0) change->weight *= is_pour ? 0.1 : 0.7;
        bool adds_line = strchr(change->text, '\n') != strrchr(change->text, '\n');
        change->stops_a_pour = is_pour && (after == 0 || adds_line);
    }
}

void add_edit(edit_list *list, splice part, edit change)
{
    const code *program = list->program;
    change.first_line = line_at(program, part.start);
    change.last_line = line_at(program, part.end - (part.end > part.start));
    const char *start = program->lines[change.first_line].text;
    size_t size = (size_t)(program->lines[change.last_line + 1].text - start);
    change.text = format_string("%.*s%s%.*s", (int)(part.start - start), start, part.text.bytes,
                                (int)(start + size - part.end), part.end);
    if (!change.text[strspn(change.text, " \t\r\n")]) *change.text = '\0';
    if (!change.advice) weigh_by_siblings(program, &change);

    size_t length = strlen(change.text);
    uint64_t key = hash_of(change.text, length) + (uint64_t)change.first_line * (size << 20 | 1);
    bool is_idle = length == size && memcmp(change.text, start, size) == 0;
    uint64_t place = is_idle ? 0 : table_add(&list->known, key, list->count + 1);
    if (!is_idle && !place) {
        list->items = resize(list->items, list->count + 1, sizeof change);
        list->items[list->count++] = change;
    } else if (place && list->items[place - 1].weight < change.weight) {
        free(list->items[place - 1].text);
        list->items[place - 1] = change;
    } else {
        free(change.text);
    }
}

text_buffer apply_edit(const code *program, const edit *change)
{
    const code_line *lines = program->lines;
    text_buffer text = {0};
    put_format(to_buffer(&text), "%.*s%s%s", (int)(lines[change->first_line].text - lines[1].text),
               lines[1].text, change->text, lines[change->last_line + 1].text);
    return text;
}

void free_edits(edit_list *list)
{
    for (size_t i = 0; i < list->count; i++) free(list->items[i].text);
    free(list->items);
    free(list->known.slots);
}
