/* Sums up memory that could be saved, by kind and by the line that allocated it. Where that line is
 * not known, the path that keeps the memory takes its place. */

#ifndef COW_SNAPSHOT_SAVINGS_H
#define COW_SNAPSHOT_SAVINGS_H

#include "src/heap/graph.h"
#include "src/record/picture.h"

/* What the allocator's hook can tell about the blocks of a heap. */
typedef struct {
    const cow_origin *(*origin_of)(const void *block); /* a line or its stack; or NULL */
    const cow_shadow *tags_by_address; /* what that reads, for prefetching; or NULL */
    const bool *copying;               /* by tag: the line copies arrays; or NULL */
    uint32_t tags;                     /* the length of `copying` */
} cow_provenance;

typedef struct {
    cow_finding finding;
    const cow_origin *origin; /* a line, or NULL */
    uint32_t number;          /* in the order of adding, from 0 */
    uint32_t first;           /* the first node claimed, which has the shortest path */
    uint32_t node;            /* one on the path that has most of the bytes, if one has; or 0 */
    int64_t lead;             /* of that path, in the vote */
    int64_t votes;
    uint32_t twin;   /* equal: a node on another path with the content of one that was claimed */
    uint32_t latest; /* copies: the last node that was compared */
} cow_saving;

typedef struct {
    cow_graph *graph;
    const cow_provenance *provenance;
    cow_table table;
} cow_savings;

void cow_savings_init(cow_savings *savings, cow_graph *graph, const cow_provenance *provenance);
void cow_savings_destroy(cow_savings *savings);

/* The line that allocated a block, or NULL. */
const cow_origin *cow_savings_line(const cow_savings *savings, const void *block);

/* The same for a node's value. */
const cow_origin *cow_savings_origin(const cow_savings *savings, const cow_value_node *node);

/* The sum with this identity, added on first sight; NULL once there is no room. */
cow_saving *cow_savings_at(cow_savings *savings, cow_finding_kind kind, uint8_t type,
                           uintptr_t identity);

/* The sum that a node belongs to. `origin` may be NULL. */
cow_saving *cow_savings_for(cow_savings *savings, cow_finding_kind kind, const cow_value_node *node,
                            const cow_origin *origin);

cow_saving *cow_savings_numbered(const cow_savings *savings, uint32_t number);

/* Counts a value and what could be saved of it. */
void cow_savings_claim(const cow_savings *savings, cow_saving *saving, const cow_value_node *node,
                       size_t bytes);

/* Puts the largest sums of at least `least` bytes into `best`, most first, and returns how many. */
uint32_t cow_savings_best(const cow_savings *savings, size_t least,
                          const cow_saving *best[COW_MAX_FINDINGS]);

#endif
