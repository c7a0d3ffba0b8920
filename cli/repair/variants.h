/* Builds many edited copies of a source file at once. */
#ifndef CLI_VARIANTS_H
#define CLI_VARIANTS_H

#include "build/source.h"
#include "repair/code.h"

typedef struct {
    text_buffer text;
    program subject; /* the caller sets its limits; it has words once it is built */
    bool is_refused; /* by the compiler. With no words either, it may be tried again */
    unsigned number;
} variant;

typedef struct {
    const source_file *source;
    const code *original;
    unsigned jobs;
    const char *options; /* for C and C++ */
    size_t batch, most;  /* how many copies one compiler takes next, and at most */
    size_t shared;       /* bytes at the start of a C or C++ file that the copies have in common */
    unsigned made;       /* files, so far */
} variant_builder;

variant_builder builder_for(const source_file *source, const code *original, unsigned jobs);

/* A batch for each job. Options make a compiler several times slower. */
static inline size_t variants_at_once(const variant_builder *builder)
{
    return (builder->options ? 1 + builder->batch / 4 : builder->batch) * builder->jobs;
}

void build_variants(variant_builder *builder, variant *variants, size_t count);

/* Writes the text beside the source's copy. The caller frees the result's `copy`. */
source_file write_variant(variant_builder *builder, text_buffer text);

#endif
