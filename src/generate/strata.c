#include "generate/strata.h"

#include <stdlib.h>

decant_status strata_get(stratified_sample *sample, search_budget *budget, uint64_t number,
                         stratum **found)
{
    assert(number < UINT32_MAX);
    TRY(buffer_reserve(budget, &sample->strata, (number + 1) * sizeof(stratum)));
    stratum *strata = sample->strata.data;
    while (sample->strata_count <= number) strata[sample->strata_count++] = (stratum){0};
    *found = &strata[number];
    return DECANT_OK;
}

decant_status strata_add(stratified_sample *sample, search_budget *budget, candidate next)
{
    if (sample->count == UINT32_MAX) return DECANT_MEMORY_LIMIT;
    TRY(buffer_reserve(budget, &sample->candidates, ((uint64_t)sample->count + 1) * sizeof next));
    stratum *own = (stratum *)sample->strata.data + next.stratum;
    ++*(next.reserve ? &own->reserves : &own->preferred);
    next.arrival = sample->count;
    ((candidate *)sample->candidates.data)[sample->count++] = next;
    return DECANT_OK;
}

static uint64_t size_with_quota(const stratified_sample *sample, uint32_t quota)
{
    const stratum *strata = sample->strata.data;
    uint64_t size = 0;
    for (uint32_t i = 0; i < sample->strata_count; i++)
        size += lesser(strata[i].preferred + strata[i].reserves, quota);
    return size;
}

void strata_update_quota(stratified_sample *sample)
{
    for (uint32_t step = sample->quota / 2; step > 0; step /= 2)
        while (step < sample->quota &&
               size_with_quota(sample, sample->quota - step) >= sample->wanted)
            sample->quota -= step;
}

bool strata_are_full(const stratified_sample *sample, uint64_t count, bool with_reserves)
{
    const stratum *strata = sample->strata.data;
    for (uint64_t i = 0; i < count; i++)
        if (i == sample->strata_count ||
            strata[i].preferred + (with_reserves ? strata[i].reserves : 0) < sample->quota)
            return false;
    return true;
}

/* Of the reserves the latest come first, as in reservoir sampling. */
static int compare_candidates(const void *left, const void *right)
{
    const candidate *a = left, *b = right;
    if (a->stratum != b->stratum) return a->stratum < b->stratum ? -1 : 1;
    if (a->reserve != b->reserve) return a->reserve ? 1 : -1;
    return ((a->arrival > b->arrival) - (a->arrival < b->arrival)) * (a->reserve ? -1 : 1);
}

void strata_choose(stratified_sample *sample)
{
    candidate *all = sample->candidates.data;
    if (sample->count) qsort(all, sample->count, sizeof *all, compare_candidates);
    strata_update_quota(sample);

    /* Not every stratum that could give its last one may be needed. Those that do are evenly
     * spaced. */
    uint64_t sure = size_with_quota(sample, sample->quota - 1);
    uint64_t able = size_with_quota(sample, sample->quota) - sure;
    uint64_t needed = lesser(able, sample->wanted - sure), passed = 0, given = 0;
    uint32_t kept = 0, place = 0, last = UINT32_MAX;
    for (uint32_t i = 0; i < sample->count; i++) {
        place = all[i].stratum == last ? place + 1 : 1;
        last = all[i].stratum;
        bool taken = place < sample->quota;
        if (place == sample->quota) {
            taken = passed++ == (needed == 1 ? able / 2 : given * (able - 1) / (needed - 1));
            given += taken;
        }
        if (taken) all[kept++] = all[i];
    }
    assert(kept == lesser(sample->count, sample->wanted));
    sample->count = kept;
}
