/* The memory in use over a trace of any length, in a bounded number of points.
 *
 * It has two clocks. CPU time is what a reader wants, and the only one that runs while the program
 * allocates nothing. The bytes allocated so far are the same in every run; a large block counts
 * for little there, since it is no more work than a small one. */

#ifndef COW_RECORD_TIMELINE_H
#define COW_RECORD_TIMELINE_H

#include "src/record/profile.h"

#define COW_TIMELINE_POINTS 256

typedef struct {
    double cpu_seconds;
    uint64_t allocated;
} cow_instant;

typedef struct {
    cow_instant at;
    size_t low; /* since the point before */
    size_t high;
    cow_profile_line spike; /* the block that reached `high`, which may be gone by the point */
    cow_profile profile;    /* at the point; or at the largest of those that were joined into it */
} cow_memory_point;

/* Begin with it zeroed. */
typedef struct {
    cow_memory_point *points;
    uint32_t count;
} cow_timeline;

/* Appends a point. Once the timeline is full, neighbours are joined to make room. */
void cow_timeline_add(cow_timeline *timeline, const cow_memory_point *point);
void cow_timeline_destroy(cow_timeline *timeline);

#endif
