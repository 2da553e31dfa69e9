/* The heap at one moment: who keeps it, and what could be saved. Holds no pointer into the program.
 */

#ifndef COW_RECORD_PICTURE_H
#define COW_RECORD_PICTURE_H

#include "src/record/cycle.h"
#include "src/record/diagnosis.h"
#include "src/record/ledger.h"

#define COW_NO_RETAINER UINT32_MAX
#define COW_MAX_FINDINGS 20

typedef enum {
    COW_RETAINS_VALUES, /* those on one path */
    COW_RETAINS_CODE,
    COW_RETAINS_STACK,
    COW_RETAINS_TABLES,
    COW_RETAINS_REST, /* the top-level rows that are too small to list */
} cow_retainer_role;

typedef struct {
    cow_retainer_role role;
    cow_holder_kind kind;
    cow_term *name;         /* owned; NULL unless it retains values */
    const char *function;   /* whose variable its path starts from, or NULL */
    const char *class_name; /* of its values, or NULL */
    uint32_t parent;        /* an earlier retainer, or COW_NO_RETAINER */
    bool shared;            /* most of its values have a holder off this path too */
    bool passing;           /* its path starts from a temporary or an argument, with no name */
    uint64_t count;
    uint64_t elements;
    size_t bytes; /* with those of its children */
} cow_retainer;

/* In the order in which they claim a value. */
typedef enum {
    COW_FINDING_GARBAGE,
    COW_FINDING_EQUAL,
    COW_FINDING_COPIES,
    COW_FINDING_REFERENCES,
    COW_FINDING_SLACK,
    COW_FINDING_PROPERTY_TABLES,
} cow_finding_kind;

typedef struct {
    cow_finding_kind kind;
    uint8_t type; /* of its values: IS_STRING and so on */
    size_t bytes; /* the saving */
    uint64_t count;
    const cow_origin *origin; /* or NULL */
    uint32_t retainer;        /* or COW_NO_RETAINER */

    bool scattered; /* no path has most of it, and `retainer` is one among others */

    uint32_t twin; /* equal: the retainer of the others, where they come in pairs; as `retainer` */
    uint64_t contents; /* equal: how many different ones */
    uint64_t part;     /* copies: the elements in common; slack: those in use */
    uint64_t whole;    /* copies: all the elements; slack: the room for them */
    bool lists;        /* slack: the arrays are lists */
    cow_hops *cycle;   /* garbage: owned; else NULL */
} cow_finding;

typedef struct {
    uint32_t users;
    size_t usage;
    size_t explained; /* by the top-level retainers and the garbage */
    size_t garbage;
    uint32_t values;
    bool coarse; /* a shared value may count towards its first holder */

    cow_retainer *retainers; /* most bytes first */
    uint32_t retainer_count;
    cow_finding findings[COW_MAX_FINDINGS]; /* the same */
    uint32_t finding_count;
} cow_picture;

/* Frees it with its last user. It may be NULL. */
void cow_picture_release(cow_picture *picture);

/* What one record knows of memory. */
typedef struct cow_memory {
    cow_ledger *ledger; /* NULL if the allocator could not be hooked; else `peak` is in it */
    cow_peak peak;
    cow_balance balance;  /* at the peak, as of the last time that the record was settled */
    uint64_t settled;     /* the peak's epoch then */
    cow_picture *picture; /* the largest so far, or NULL */
    size_t pictured_at;   /* the usage then */
    size_t process_peak;  /* PHP's own figure when it began to listen, for want of a ledger */
    zend_long limit;      /* memory_limit; negative if there is none */
    size_t copy_bytes;    /* the live_bytes of its sites, derived ones left out */
} cow_memory;

#endif
