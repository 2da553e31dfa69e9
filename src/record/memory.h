/* What one record knows of memory: a timeline, a history of pictures, and what they come to. */

#ifndef COW_RECORD_MEMORY_H
#define COW_RECORD_MEMORY_H

#include "src/record/picture.h"
#include "src/record/timeline.h"

#define COW_MAX_HISTORY 24
#define COW_MAX_WHOLE_LISTS 4

/* A picture, and when it was taken by this record's clocks. */
typedef struct {
    cow_picture *picture; /* one of its users; or NULL */
    cow_instant at;
} cow_dated_picture;

/* A large list at the start of a foreach over it. */
typedef struct {
    const void *loop;    /* the opline, only to know it again */
    const void *address; /* of the array, likewise */
    cow_finding finding; /* with the bytes that only the list kept alive */
    cow_term name;
    uint32_t bulk;     /* the source line that allocated its elements */
    size_t bulk_bytes; /* what was alive of that line */
    size_t usage;
    uint64_t started; /* as cow_instant's `allocated` */
    bool needed;      /* it was gone over again, or its elements outlived it */
} cow_whole_list;

typedef struct cow_memory {
    cow_ledger *ledger; /* NULL if the allocator could not be hooked; else `peak` is in it */
    cow_peak peak;
    size_t process_peak; /* PHP's own figure when it began to listen, for want of a ledger */
    cow_timeline timeline;

    cow_dated_picture history[COW_MAX_HISTORY];
    uint32_t history_count;
    cow_dated_picture best; /* the one that is most like the peak so far */
    size_t rise_at;         /* the usage at which the heap has outgrown every picture */
    size_t low_since_best;
    size_t repictured;  /* the sum of the new peaks that were pictured for being other heaps */
    bool wants_history; /* a picture is due that is not for the peak */

    cow_whole_list lists[COW_MAX_WHOLE_LISTS];
    uint32_t list_count;

    /* As of the last time that the record was settled. */
    cow_dated_picture at_peak;
    cow_dated_picture last;        /* the latest with the program's data still held */
    cow_dated_picture before_last; /* kept for the leaks that are named from it */
    cow_balance balance;           /* at the peak */
    uint64_t settled;              /* the peak's epoch then */
    zend_long limit;               /* memory_limit; negative if there is none */
    size_t copy_bytes;             /* the live_bytes of its sites, derived ones left out */
    bool collector_ran;            /* by itself, and freed something */
    bool collects; /* the program calls gc_collect_cycles(), or the collector is costly */
    cow_finding findings[COW_MAX_FINDINGS]; /* the leaks, and then the rest; most bytes first */
    uint32_t finding_count;
} cow_memory;

/* The latest of its history, or NULL. */
static inline const cow_dated_picture *cow_memory_latest(const cow_memory *memory)
{
    return memory->history_count > 0 ? &memory->history[memory->history_count - 1] : NULL;
}

/* One of the retainers of `at_peak`; NULL for COW_NO_RETAINER. */
static inline const cow_retainer *cow_memory_retainer(const cow_memory *memory, uint32_t index)
{
    const cow_picture *picture = memory->at_peak.picture;
    return index == COW_NO_RETAINER || !picture ? NULL : &picture->retainers[index];
}

/* The path from a root that keeps a finding's values, or NULL. */
static inline const cow_term *cow_memory_keeper(const cow_memory *memory,
                                                const cow_finding *finding)
{
    const cow_retainer *retainer = cow_memory_retainer(memory, finding->retainer);
    /* A list may have been pictured under the name that it had while it was built. */
    return retainer && !(finding->loop.file && finding->name) ? retainer->name : finding->name;
}

/* Makes a picture the one in this place. It may be NULL. */
void cow_dated_picture_set(cow_dated_picture *place, cow_dated_picture dated);

/* Appends a picture to the history. A full one forgets the picture that tells least. */
void cow_memory_remember(cow_memory *memory, cow_dated_picture dated);

/* Inserts a finding in its place. The smallest goes if there is no room. */
void cow_memory_add_finding(cow_memory *memory, const cow_finding *finding);

/* Frees what it owns, but for its ledger's peak. */
void cow_memory_clear(cow_memory *memory);

#endif
