/* What a run wrote, apart from its answer. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include "base/buffer.h"

/* Keeps the start and the end of a long text, with "..." between. Returns whether it was long. */
bool drop_middle(text_buffer *text);

void replace_text(text_buffer *text, const char *part, const char *replacement);

/* Korean Windows' programs write CP949, and compilers quote files that were saved in it. */
void decode_cp949_lines(text_buffer *text);

/* Removes the words that system("pause") leaves. Returns whether there were any. */
bool remove_pause(text_buffer *output, text_buffer errors);

/* Whether a runtime's last words are that it could get no more memory. */
bool tells_of_exhausted_memory(text_buffer errors);

#endif
