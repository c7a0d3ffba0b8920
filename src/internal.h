/* What every file of the library needs. */
#ifndef DECANT_INTERNAL_H
#define DECANT_INTERNAL_H

#include <decant/decant.h>

/* The build joins the library into one translation unit and defines this as `static`, so that even
 * the static archive exports only the public names. */
#ifndef INTERNAL
#define INTERNAL
#endif

/* Passes up to the caller a failure, or the DECANT_DONE that ends an iteration. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        decant_status tried = (call);                                                              \
        if (tried != DECANT_OK) return tried;                                                      \
    } while (0)

#define RESERVED_IS_ZERO(options)                                                                  \
    (!((options)->reserved[0] | (options)->reserved[1] | (options)->reserved[2] |                  \
       (options)->reserved[3]))

static inline uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t greater(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* `bits` is not 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

#endif
