#include "search/ranking.h"

#include "puzzle.h"

#include <string.h>

#define LARGEST_FACE (UINT64_C(1) << 56) /* so that 32 of them do not overflow */

/* Compiled afresh for each common number of jugs, with the loops over them laid out flat. */
#define SPECIALISED static inline __attribute__((always_inline))
#define FOR_EACH(index, count)                                                                     \
    _Pragma("GCC unroll 7") for (int(index) = 0; (index) < (count); (index)++)

static int largest_other_jug(const state_ranking *map, int jug)
{
    int largest = map->jugs; /* none */
    for (int other = 0; other < map->jugs; other++)
        if (other != jug && (largest == map->jugs || map->capacity[other] > map->capacity[largest]))
            largest = other;
    return largest;
}

static bool lay_out_faces(state_ranking *map, int jug)
{
    uint64_t size = map->capacity[jug] ? 1 : 0; /* a jug of no size ends no move */
    map->implied[jug] = map->rules ? map->jugs : largest_other_jug(map, jug);
    for (int other = 0; other < map->jugs; other++) {
        if (other == jug || other == map->implied[jug]) continue;
        map->stride[other][jug] = size;
        if (size > LARGEST_FACE / (map->capacity[other] + 1)) return false;
        size *= map->capacity[other] + 1;
    }
    uint64_t *first = map->first + (ptrdiff_t)2 * jug;
    first[1] = first[0] + size;
    first[2] = first[1] + size;
    map->ranks = first[2] + 1;
    return true;
}

SPECIALISED uint64_t place_on_face(const state_ranking *map, int jugs, const uint64_t *level,
                                   int jug)
{
    uint64_t place = 0;
    FOR_EACH (other, jugs) place += level[other] * map->stride[other][jug];
    return place;
}

/* A bit for each face that the state touches. */
SPECIALISED uint64_t faces_touched(const state_ranking *map, int jugs, const uint64_t *level)
{
    uint64_t touched = 0;
    FOR_EACH (jug, jugs) {
        uint64_t empty = level[jug] == 0, full = level[jug] == map->capacity[jug];
        touched |= (empty == full ? 0 : empty | full << 1) << 2 * jug;
    }
    return touched;
}

uint64_t rank_of(const state_ranking *map, const uint64_t *state)
{
    uint64_t level[DECANT_MAX_JUGS] = {0};
    for (int jug = 0; jug < map->jugs; jug++) level[jug] = state[jug] / map->unit;
    uint64_t touched = faces_touched(map, map->jugs, level);
    if (!touched) return map->ranks - 1;
    int face = lowest_bit(touched);
    return map->first[face] + place_on_face(map, map->jugs, level, face / 2);
}

bool ranking_open(state_ranking *map, const decant_puzzle *puzzle)
{
    *map =
        (state_ranking){.jugs = puzzle->jugs, .rules = puzzle->rules, .unit = common_unit(puzzle)};
    map->water = starting_water(puzzle) / map->unit;
    for (int jug = 0; jug < map->jugs; jug++) {
        map->capacity[jug] = usable_capacity(puzzle, jug) / map->unit;
        map->start[jug] = puzzle->start[jug] / map->unit;
    }
    for (int jug = 0; jug < map->jugs; jug++)
        if (!lay_out_faces(map, jug)) return false;
    map->start_rank = rank_of(map, puzzle->start);
    return true;
}

SPECIALISED void unrank(const state_ranking *map, int jugs, uint64_t rank, uint64_t *level)
{
    if (rank == map->start_rank) {
        memcpy(level, map->start, (size_t)jugs * sizeof *level);
        return;
    }
    int face = 0;
    while (rank >= map->first[face + 1]) face++;
    int edge = face / 2, implied = map->implied[edge];
    uint64_t place = rank - map->first[face], rest = map->water;
    FOR_EACH (jug, jugs) {
        if (jug == implied) continue;
        if (jug == edge) {
            level[jug] = face % 2 ? map->capacity[jug] : 0;
        } else {
            level[jug] = place % (map->capacity[jug] + 1);
            place /= map->capacity[jug] + 1;
        }
        rest -= level[jug];
    }
    if (implied < jugs) level[implied] = rest;
}

void unrank_state(const state_ranking *map, uint64_t rank, uint64_t *state)
{
    unrank(map, map->jugs, rank, state);
    for (int jug = 0; jug < map->jugs; jug++) state[jug] *= map->unit;
}

/* The hot loop. A pour changes two levels, so it moves the rank by a multiple of two strides. */
SPECIALISED uint64_t *moves_from(const state_ranking *map, int jugs, uint64_t rank,
                                 const visited_word *set, uint64_t *out)
{
    uint64_t level[MOST_VESSELS], room[MOST_VESSELS], place[DECANT_MAX_JUGS];
    unrank(map, jugs, rank, level);
    uint64_t touched = faces_touched(map, jugs, level);
    FOR_EACH (jug, jugs) {
        room[jug] = map->capacity[jug] - level[jug];
        place[jug] = place_on_face(map, jugs, level, jug);
    }
    level[jugs] = map->rules & DECANT_TAP ? ENDLESS : 0;
    room[jugs] = map->rules & DECANT_DRAIN ? ENDLESS : 0;

    FOR_EACH (from, jugs + 1) {
        if (!level[from]) continue;
        FOR_EACH (to, jugs + 1) {
            if (to == from || !room[to]) continue;
            uint64_t amount = poured(level[from], room[to]);
            uint64_t kept = touched & ~(UINT64_C(3) << 2 * from | UINT64_C(3) << 2 * to);
            uint64_t emptied = amount == level[from], filled = amount == room[to];
            size_t face = (size_t)lowest_bit(kept | emptied << 2 * from | filled << (2 * to + 1));
            size_t edge = face / 2;
            *out = map->first[face] + place[edge] +
                   amount * (map->stride[to][edge] - map->stride[from][edge]);
            __builtin_prefetch(&set[*out++ / 64]);
        }
    }
    return out;
}

size_t rank_successors(const state_ranking *map, const uint64_t *ranks, size_t count,
                       const visited_word *set, uint64_t *out)
{
    uint64_t *end = out;
    for (size_t i = 0; i < count; i++) {
        switch (map->jugs) {
        case 3: end = moves_from(map, 3, ranks[i], set, end); break;
        case 4: end = moves_from(map, 4, ranks[i], set, end); break;
        case 5: end = moves_from(map, 5, ranks[i], set, end); break;
        case 6: end = moves_from(map, 6, ranks[i], set, end); break;
        default: end = moves_from(map, map->jugs, ranks[i], set, end);
        }
    }
    return (size_t)(end - out);
}
