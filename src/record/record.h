/* All that one trace has seen, in bounded persistent memory. */

#ifndef COW_RECORD_RECORD_H
#define COW_RECORD_RECORD_H

#include "src/record/gaps.h"
#include "src/record/site.h"

#define COW_MAX_EVENTS 10000000
#define COW_MAX_STACK_DEPTH 1024
#define COW_WATCHED_SITES 4

typedef struct {
    zend_long min_bytes;
    zend_long max_events;
    zend_long stack_depth;
    bool native_stack;
    bool holders;
    bool steps;
    bool derived;
    bool memory;
    bool calls;
} cow_options;

typedef struct {
    uint64_t array_dups;
    uint64_t trivial;
    uint64_t dropped_events;
    uint64_t dropped_stacks;
    uint64_t dropped_copies;
    uint64_t dropped_bytes;
    double dropped_seconds;
    uint64_t dropped_derived_copies;
    uint64_t dropped_derived_bytes;
    double dropped_derived_seconds;
} cow_totals;

typedef struct {
    uint64_t runs;
    uint64_t forced; /* by gc_collect_cycles() */
    uint64_t roots;  /* the values that it started from */
    uint64_t freed;
    double seconds;
} cow_collector;

/* A function's part in one trace. */
typedef struct {
    const cow_function *function;
    uint64_t calls;
    uint64_t copies;
    uint64_t bytes;
} cow_tally;

typedef struct {
    const char *function; /* NULL for one of cowtrace's own C frames, which is never listed */
    const char *file;
    uint32_t line; /* 0 for C */
    uint32_t index;
} cow_frame;

/* One way of reaching a site. */
typedef struct cow_stack {
    cow_site *site;
    cow_tally *tally;
    struct cow_stack *next; /* of the same site */
    const struct cow_known_stack
        *known; /* has its frames until record/known_stacks.h fills them in */
    uint64_t count;
    uint64_t bytes;
    double seconds;
    bool cut; /* it goes on beyond stack_depth */
    uint16_t depth;
    uint16_t native_depth;
    uint32_t frames[]; /* indexes: `depth` PHP frames, then the native ones */
} cow_stack;

typedef struct {
    const cow_site *site;
    size_t bytes;
    size_t elements;
    uint32_t refcount;
    bool reference;
} cow_event;

typedef struct {
    const cow_function *function;
    uint32_t line;
    bool by_reference;
    uint64_t runs;
    uint64_t shared;
    uint64_t referenced;
    uint64_t copies;
    uint64_t body_copies;
    uint64_t references_made;
} cow_loop;

#define COW_LOOP_CACHE_BITS 8
#define COW_SUSPECTS 6
#define COW_SUSPECTS_UNKNOWN UINT8_MAX
#define COW_SUSPECT_SLOT_BITS 24

/* The loops that run around a copy. Whether one holds the value, no fingerprint can tell. */
typedef struct {
    /* Each is the number of frames out from the innermost, above the number of a slot there. */
    uint32_t slots[COW_SUSPECTS];
    uint8_t count; /* or COW_SUSPECTS_UNKNOWN */
} cow_suspects;

/* Leads from the fingerprint of a recent copy's stack to that stack. */
typedef struct {
    cow_key fingerprint;
    cow_stack *stack;
    cow_suspects suspects;
    bool by_builtin;
} cow_shortcut;

/* The same from the address of a recent loop. */
typedef struct {
    cow_key fingerprint;
    cow_loop *loop;
} cow_loop_shortcut;

typedef struct {
    const cow_function *function;
    uint64_t calls;
} cow_untallied;

typedef struct cow_record {
    cow_options options;
    cow_totals totals;
    cow_collector collector;
    struct cow_memory *memory; /* observe/memory.h keeps it; NULL without the option */
    unsigned gaps;             /* cow_gap */

    cow_table sites;
    cow_table derived;
    cow_table stacks;
    cow_table frames;
    cow_table tallies;
    cow_table loops;
    cow_table steps;
    cow_table storages; /* address to number, for the steps */
    uint32_t frame_count;
    uint32_t unfilled_stacks; /* the latest so many are still without their frames */
    uint64_t serial;          /* tells it from the thread's other records, past and present */
    uint32_t shortcut_shift;  /* 64 less the bits of an index of `shortcuts` */
    uint32_t shortcut_misses;
    cow_shortcut *shortcuts;           /* NULL before the first start */
    cow_loop_shortcut *loop_shortcuts; /* likewise */

    /* The calls of functions that have no tally. Few will ever copy, and need one. */
    cow_untallied *untallied;
    uint32_t untallied_count;

    cow_event *events;
    uint32_t event_count;
    uint32_t event_capacity;

    cow_site *watched[COW_WATCHED_SITES]; /* the latest whose results are followed */
    cow_sketch repeated_result;           /* the latest that a repeated site made, without halves */

    /* Where the time of the latest copy goes. Either may be NULL. */
    double *site_seconds;
    double *stack_seconds;
    uint32_t weight; /* the copies that it stands for; 0 if it need not be timed */

    cow_site *last_site;   /* of the latest copy, or NULL if it was not listed */
    size_t scan_credit;    /* what holder scans may still spend beyond their own allowance */
    int64_t opline_credit; /* the oplines that diagnoses may still read; below 0, their debt */

    double started;     /* Unix time; 0 before the first start */
    double seconds;     /* traced, up to `resumed` */
    double resumed;     /* on the monotonic clock; 0 while not listening */
    double cpu_seconds; /* the same in CPU time, less cowtrace's own scans and walks */
    double cpu_resumed;
    size_t peak_bytes;   /* memory_get_peak_usage() when it last stopped listening */
    bool missed_derived; /* it has listened with the derived option off */
    bool missed_calls;   /* it has listened with the calls option off */
    char *root;          /* owned, or NULL before the first start */

    struct cow_record *next_listening;
} cow_record;

/* Keeps `options` and `next_listening` as they are. */
void cow_record_init(cow_record *record);
void cow_record_destroy(cow_record *record);

/* Notes that a copy found no shortcut. Once many have, the record gets more of them, all empty. */
void cow_record_miss_shortcut(cow_record *record);

/* Start and stop the record's clock. */
void cow_record_resume(cow_record *record);
void cow_record_pause(cow_record *record);
double cow_record_seconds(const cow_record *record);
double cow_record_cpu_seconds(const cow_record *record);
size_t cow_record_peak_bytes(const cow_record *record);

/* A copy's type, kind and via in one word. With a file and a line they identify a site. */
static zend_always_inline uint64_t cow_operation_word(const cow_copy *copy)
{
    return cow_key_place(copy->via, copy->type + ((uint32_t)copy->kind << 8));
}

/* Each returns its entry, added on first sight, or NULL once its table is full. */
cow_site *cow_record_site(cow_record *record, const cow_function *function, uint32_t line,
                          const cow_copy *copy);
cow_tally *cow_record_tally(cow_record *record, const cow_function *function);
cow_loop *cow_record_new_loop(cow_record *record, cow_key key, const cow_function *function,
                              const zend_op *start);

void cow_record_add_calls(cow_record *record, const cow_function *function, uint64_t calls);

/* The loop that begins at this FE_RESET of this code. */
static zend_always_inline cow_loop *cow_record_loop(cow_record *record,
                                                    const cow_function *function,
                                                    const zend_op_array *code, const zend_op *start)
{
    uintptr_t offset = (uintptr_t)start - (uintptr_t)code->opcodes;
    cow_key key = cow_key_add(offset + start->opcode, 0);
    key = cow_key_add(key, cow_key_place(function, start->lineno));
    cow_loop *loop = cow_table_find(&record->loops, key);
    return EXPECTED(loop != NULL) ? loop : cow_record_new_loop(record, key, function, start);
}

/* Makes room in a log that is below `max_events`. Returns false if there is no memory for it. */
bool cow_record_grow_events(cow_record *record);

static zend_always_inline void cow_record_event(cow_record *record, const cow_site *site,
                                                const cow_copy *copy)
{
    if (record->event_count >= record->options.max_events ||
        (record->event_count == record->event_capacity && !cow_record_grow_events(record))) {
        record->totals.dropped_events++;
        return;
    }
    record->events[record->event_count++] =
        (cow_event){site, copy->bytes, copy->elements, copy->refcount, copy->reference};
}

#endif
