/* A place that copied, and what is known about why. Holds no pointer into the traced program. */

#ifndef COW_RECORD_SITE_H
#define COW_RECORD_SITE_H

#include "src/record/code.h"
#include "src/record/copy.h"
#include "src/record/diagnosis.h"

/* How the size of a site's copies moves. */
typedef struct {
    size_t last;
    uint64_t run;      /* copies since the size last fell */
    uint64_t rises;    /* in that run */
    uint64_t climbing; /* copies in earlier runs that kept rising */
    uint64_t peaks;    /* copies larger than all before them */
} cow_growth;

typedef struct cow_site {
    const cow_function *function;
    const char *via;
    uint32_t line;
    uint8_t type;
    uint8_t kind;
    bool repeated; /* it keeps going over the same data */
    bool exhausted_memory;

    uint64_t count;
    uint64_t bytes;
    cow_effort effort;
    size_t live_bytes; /* at the peak, with the memory option */
    size_t max_bytes;
    size_t max_elements;
    cow_growth growth;
    struct cow_stack *stacks;

    uint64_t diagnose_at; /* the value of `bytes` at which to look again */
    cow_diagnosis diagnosis;

    uint32_t rank; /* its index in the report that is being written */
} cow_site;

#endif
