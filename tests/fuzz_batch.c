/* libFuzzer target for the input reader: it never crashes, its messages are harmless, and what it
 * reads does not depend on how the bytes are cut into reads. A byte at a time never takes
 * the fast way for clean lines, so that is held against the general one. */
#include "input/batch.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *data;
    size_t size, piece;
} feed;

static size_t give(void *context, unsigned char *bytes, size_t room)
{
    feed *input = context;
    size_t size = input->size < input->piece ? input->size : input->piece;
    if (size > room) size = room;
    if (size) memcpy(bytes, input->data, size);
    input->data += size;
    input->size -= size;
    return size;
}

static uint64_t summarise(feed input)
{
    static batch_reader batch;
    memset(&batch, 0, offsetof(batch_reader, lines.line));
    batch.lines.source = give;
    batch.lines.context = &input;
    uint64_t summary = 0;
    for (batch_event event = BATCH_NOTE; event != BATCH_ERROR && event != BATCH_END;) {
        event = read_batch(&batch);
        for (int jug = 0; event == BATCH_PUZZLE && jug < 3; jug++) {
            if (batch.capacity[jug] > DECANT_MAX_AMOUNT) abort();
            summary = summary * 31 + batch.capacity[jug];
        }
        if (event != BATCH_NOTE && event != BATCH_ERROR) continue;
        if (strncmp(batch.message, "line ", 5) != 0) abort();
        for (const char *at = batch.message; *at; at++) {
            if ((unsigned char)*at < ' ') abort();
            summary = summary * 31 + (unsigned char)*at;
        }
    }
    return summary;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (summarise((feed){data, size, 1}) != summarise((feed){data, size, SIZE_MAX})) abort();
    return 0;
}
