/* A place that copied, and what is known about why. Holds no pointer into the traced program. */

#ifndef COW_RECORD_SITE_H
#define COW_RECORD_SITE_H

#include "src/record/code.h"
#include "src/record/copy.h"
#include "src/record/diagnosis.h"

#define COW_GROWTH_SPANS 16

/* How the size of a site's copies moves over the whole run, which is cut into equal spans. */
typedef struct {
    uint32_t largest[COW_GROWTH_SPANS]; /* in each finished span */
    size_t running;                     /* the largest in the span after those */
    uint64_t total;
    uint8_t spans;
    uint8_t shift; /* a span has 2 to the power of this many copies */
} cow_growth;

/* Enough of an array or string to know it again, or either half of it. */
typedef struct {
    uintptr_t address; /* compared, never followed; 0 for no value */
    size_t length;
    uint64_t front;
    uint64_t back;
    uint64_t last; /* of its last element or bytes */
} cow_sketch;

#define COW_TURNS 24

/* Whether a site goes over a few values in turn, each again and again. */
typedef struct {
    uint16_t digests[COW_TURNS]; /* of the large values so far */
    uint8_t count;               /* of those */
    uint8_t copies;              /* looked at */
    int64_t balance; /* the lengths of those seen before, less twice those of the others */
} cow_turns;

/* Whether a site keeps going over the same data. It is watched for a few copies at a time. */
typedef struct {
    cow_sketch input;
    cow_sketch result;
    cow_sketch company;    /* the second largest array that a built-in was given */
    cow_sketch descendant; /* what other sites have made from the result */
    uint64_t settings;     /* a digest of its other arguments */
    uint64_t covered;      /* in this watch, in the units of the input's length */
    uint64_t next_at;      /* the site's bytes at which the next watch begins; 0 for the first */
    cow_turns turns;
    uint8_t trend; /* cow_input_trend, so far */
    bool doubts;   /* the last watch disagreed with the one before */
    uint8_t repeats;
    uint8_t strangers;
    uint8_t generations; /* between the result and the descendant */
    int8_t direction;    /* of the length, once it has changed */
} cow_repetition;

/* What becomes of the input of a site that keeps going over the same data. */
typedef enum {
    COW_INPUT_STAYS,
    COW_INPUT_CHANGES,
    COW_INPUT_SHRINKS,
    COW_INPUT_HAS_GROWING_COMPANY,
} cow_input_trend;

typedef struct cow_site {
    const cow_function *function;
    const char *via;
    uint32_t line;
    uint8_t type;
    uint8_t kind;
    bool repeated;        /* it keeps going over the same data */
    uint8_t input;        /* cow_input_trend, at the last watch */
    bool loops_with_size; /* a loop around it has been seen to be bounded by the size of its copy */
    bool exhausted_memory;

    uint64_t count;
    uint64_t bytes;
    double seconds;
    size_t live_bytes; /* at the peak, with the memory option */
    size_t max_bytes;
    size_t max_elements;
    cow_growth growth;
    cow_repetition repetition;
    struct cow_stack *stacks;
    uint32_t stack_count;

    /* A copy needs more than counting once `count` or `bytes` has reached these. */
    uint64_t look_at_count;
    uint64_t look_at_bytes;
    uint64_t diagnose_at; /* the value of `bytes` at which to diagnose it again */
    uint64_t paid_at;     /* and at which it has paid for its last scan */
    cow_diagnosis diagnosis;
    cow_key history;    /* of the copies that were diagnosed; see advice/precedents.h */
    bool unprecedented; /* one of those could have no precedent, so no later one can */

    uint32_t rank; /* its index in the report that is being written */
} cow_site;

#endif
