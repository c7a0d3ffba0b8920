#include "budget.h"

#include <stdlib.h>

enum { DEFAULT_MEMORY = 1 << 30, WORK_BETWEEN_REPORTS = 1 << 12, FIRST_GROWTH = 256 };

decant_status budget_open(budget *funds, const decant_limits *limits)
{
    *funds = (budget){.limits = limits ? *limits : (decant_limits){0}};
    decant_limits *own = &funds->limits;
    own->max_memory = lesser(own->max_memory ? own->max_memory : DEFAULT_MEMORY, SIZE_MAX);
    return RESERVED_IS_ZERO(own) ? DECANT_OK : DECANT_INVALID;
}

static bool tell_progress(const budget *funds)
{
    return !funds->limits.on_progress ||
           funds->limits.on_progress(funds->limits.context, &funds->progress);
}

decant_status budget_work(budget *funds, uint64_t states)
{
    funds->untold_work += states;
    if (funds->untold_work < WORK_BETWEEN_REPORTS) return DECANT_OK;
    funds->untold_work = 0;
    return tell_progress(funds) ? DECANT_OK : DECANT_CANCELLED;
}

decant_status budget_settle(budget *funds, decant_status status)
{
    if (status == DECANT_MEMORY_LIMIT || status == DECANT_NO_MEMORY) tell_progress(funds);
    return status;
}

static uint64_t spare_memory(const budget *funds)
{
    return funds->limits.max_memory - funds->in_use;
}

static decant_status adopt(budget *funds, buffer *block, void *data, size_t size)
{
    if (!data) return DECANT_NO_MEMORY;
    funds->in_use += size - block->size;
    funds->progress.memory = greater(funds->progress.memory, funds->in_use);
    *block = (buffer){data, size};
    return DECANT_OK;
}

decant_status buffer_grow(budget *funds, buffer *block, uint64_t size)
{
    uint64_t needed = size - block->size;
    if (needed > spare_memory(funds)) return DECANT_MEMORY_LIMIT;
    /* Slack makes growth cheap, but must leave something for the other buffers. */
    size += lesser(size / 2 + FIRST_GROWTH, (spare_memory(funds) - needed) / 4);
    return adopt(funds, block, realloc(block->data, (size_t)size), (size_t)size);
}

decant_status buffer_zero(budget *funds, buffer *block, uint64_t size)
{
    buffer_free(funds, block);
    if (size > spare_memory(funds)) return DECANT_MEMORY_LIMIT;
    return adopt(funds, block, calloc((size_t)size, 1), (size_t)size);
}

void buffer_free(budget *funds, buffer *block)
{
    funds->in_use -= block->size;
    free(block->data);
    *block = (buffer){0};
}
