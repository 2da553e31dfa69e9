/* A cycle of values, as the objects in it and the way from each to the next. */

#ifndef COW_RECORD_CYCLE_H
#define COW_RECORD_CYCLE_H

#include "php.h"

#define COW_MAX_HOPS 6
#define COW_MAX_CUTS 4
#define COW_HOP_TEXT 120

/* How an object holds the next one. */
typedef enum {
    COW_HOP_PROPERTY,
    COW_HOP_BACKTRACE, /* an exception's, among the arguments */
    COW_HOP_BOUND,     /* a closure's $this */
    COW_HOP_CAPTURE,
    COW_HOP_SUSPENDED, /* a generator's or fiber's frame */
    COW_HOP_INSIDE,    /* what a class written in C stores */
    COW_HOP_ELEMENT,   /* in a cycle of arrays alone */
} cow_hop_kind;

typedef struct {
    cow_hop_kind kind;
    char from[COW_HOP_TEXT]; /* the class, without its namespace; empty for an array */
    char path[COW_HOP_TEXT]; /* PHP, such as `->children[...]` or a closure's `$request` */
} cow_hop;

typedef struct {
    uint32_t count;   /* 0 if no cycle is known */
    uint32_t omitted; /* further hops after the last, which is then not back to the first */
    cow_hop hops[COW_MAX_HOPS];

    /* What to break. Where further cycles keep the same values, each has a cut. */
    cow_hop cuts[COW_MAX_CUTS];
    uint32_t cut_count;
    bool uncut; /* still more cycles keep much of it */
} cow_hops;

#endif
