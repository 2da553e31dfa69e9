/* The heap at one moment: who keeps it, and what could be saved. An address of the program's is
 * kept only to know a value again. */

#ifndef COW_RECORD_PICTURE_H
#define COW_RECORD_PICTURE_H

#include "src/record/diagnosis.h"
#include "src/record/finding.h"
#include "src/record/profile.h"

#define COW_NO_BRANCH UINT32_MAX
#define COW_MAX_WITNESSES 48

/* More tables than this with room to spare are drained one after another, as they are made. */
#define COW_FEW_TABLES 4

/* No leak is smaller. */
#define COW_LEAST_LEAK ((size_t)128 << 10)
#define COW_LEAST_LEAK_ENTRIES 8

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
    cow_location made;      /* of one of its values */
    uint64_t count;
    uint64_t elements;
    size_t bytes; /* with those of its children */
} cow_retainer;

/* The values on one path, with all that is first reached through them. Unlike retainers, branches
 * share the heap out whoever else holds a value, so they can be compared between pictures. Their
 * origins are the ledger's. */
typedef struct {
    cow_key key;       /* of its last named step and the steps after that */
    cow_key full_key;  /* of the whole path, which depends on where the program stood */
    uint32_t parent;   /* an earlier branch, or COW_NO_BRANCH */
    uint32_t retainer; /* or COW_NO_RETAINER */
    cow_term *name;    /* owned; NULL if it is too small to be a leak */
    cow_term *path;    /* the same: `name` from the last class on the way */
    uint64_t count;
    uint64_t elements; /* of its arrays, or of its containers written in C */
    size_t bytes;
    size_t largest_part; /* the bytes of the largest branch under it that has few values */

    const void *address;     /* of its largest value */
    uint8_t type;            /* the same */
    uint32_t most_elements;  /* the same, if it is an array */
    cow_store store;         /* the same */
    const char *class_name;  /* of its latest value, or NULL */
    uint8_t entry_type;      /* of its latest element; 0 if those are not counted values */
    const char *entry_class; /* the same */
    const cow_origin *grown; /* of the block in which the largest keeps its elements */
    const cow_origin *bulk;  /* of most of its bytes: a stack if one was sampled, or else a line */
    cow_location assigned;   /* a property's: the line that sets it */
    cow_location closure;    /* of closures that keep most of it through a $this they never use */
    bool used_later;         /* the code reads it once the running loops are over */

    cow_filling filling;
    double
        room; /* how many times its size it may reach before its keeper takes entries out; or 0 */

    bool is_registry; /* its values are roots, which PHP or other C code holds */
    bool is_variable; /* its path has no step through a property */
    bool is_complete; /* a variable, while the program runs and is in no loop */

    /* How many elements its largest value had when the program next went over it; or 0. */
    uint32_t least_used;
} cow_branch;

/* An array among those that a finding calls equal or too large, watched for a later write. */
typedef struct {
    const zend_array *array;
    const void *block; /* of its table */
    const void *slots;
    size_t size;    /* of those in use */
    cow_key digest; /* the same */
    uint32_t elements;
    uint32_t leeway; /* if not 0, only a greater change of `elements` counts as a write */
    uint32_t finding;
    bool watched;
    bool written;
} cow_witness;

typedef struct {
    uint32_t users;
    size_t usage;
    size_t explained; /* by the top-level retainers and the garbage */
    size_t garbage;
    uint32_t values;
    bool coarse;   /* a shared value may count towards its first holder */
    bool searched; /* for findings */
    cow_location taken;
    cow_profile profile;

    cow_retainer *retainers; /* most bytes first */
    uint32_t retainer_count;
    cow_finding *findings; /* the same; each saving is that of this moment */
    uint32_t finding_count;
    cow_branch *branches; /* a parent before its children */
    uint32_t branch_count;
    cow_witness witnesses[COW_MAX_WITNESSES];
    uint32_t witness_count;
} cow_picture;

/* Frees it with its last user. It may be NULL. */
void cow_picture_release(cow_picture *picture);

/* Drops all that points into a ledger, so that the picture can outlive it. */
void cow_picture_leave_ledger(cow_picture *picture);

/* The branch that is the same as one of another picture, or NULL. */
const cow_branch *cow_picture_branch_like(const cow_picture *picture, const cow_branch *branch);

/* The share of a finding's values that were not written to after the picture, by its witnesses. */
double cow_picture_unwritten_share(const cow_picture *picture, uint32_t finding);

#endif
