/* A heap profile: the bytes that are alive of each of the largest source lines, at one moment. It
 * comes from the ledger alone, and so costs no walk. */

#ifndef COW_RECORD_PROFILE_H
#define COW_RECORD_PROFILE_H

#include "src/record/ledger.h"

#define COW_PROFILE_LINES 48

typedef struct {
    uint32_t line;  /* the `source_line` of its origins */
    uint32_t words; /* of 8 bytes */
} cow_profile_line;

typedef struct {
    size_t usage;
    uint32_t count;
    cow_profile_line lines[COW_PROFILE_LINES]; /* in the order of `line` */
} cow_profile;

/* The profile of a peak, or of now if `peak` is NULL. Goes through every origin. Without a ledger
 * it has no lines. */
cow_profile cow_profile_take(const cow_ledger *ledger, const cow_peak *peak, size_t usage);

/* 0 for a line that is not among the largest. */
size_t cow_profile_bytes(const cow_profile *profile, uint32_t source_line);

/* The bytes that the lines of `later` have beyond those of `earlier`, and that those of `also` have
 * too unless it is NULL. */
size_t cow_profile_gain(const cow_profile *earlier, const cow_profile *later,
                        const cow_profile *also);

/* The bytes by which two heaps differ, at the least. */
size_t cow_profile_distance(const cow_profile *a, const cow_profile *b);

#endif
