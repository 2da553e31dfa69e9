/* How much of what each line allocated is alive now, and how much was alive at each record's peak.
 *
 * A new peak copies nothing: it only starts an epoch. An origin saves its old amount the first time
 * that it changes in an epoch, so a peak costs the same however many lines there are. */

#ifndef COW_RECORD_LEDGER_H
#define COW_RECORD_LEDGER_H

#include "src/record/code.h"

/* One block is sampled, and gets a stack, for about this many bytes allocated. */
#define COW_SAMPLE_BYTES 8192

#define COW_MAX_ORIGINS 131072

/* Signed, because a block can be freed unseen and its address be used again. */
typedef struct {
    int64_t bytes;
    int64_t blocks;
} cow_amount;

typedef struct {
    const cow_function *function;
    uint32_t line; /* 0 for a built-in */
} cow_sampled_frame;

typedef struct {
    uint32_t depth;
    bool cut;
    cow_sampled_frame callers[]; /* innermost first */
} cow_sampled_stack;

/* A line with the built-in or opcode that allocates there; or one of its stacks, which has the
 * line's sampled blocks. */
typedef struct cow_origin {
    cow_amount live;
    uint64_t epoch; /* of its last change */
    uint32_t tag;   /* its index; 0 stands for every block that has no line */
    uint32_t line;
    const cow_function *function;
    const char *via;
    const struct cow_origin *whole; /* the line: itself, unless this is a stack */
    const cow_sampled_stack *stack; /* NULL for a line */
    uint32_t source_line;           /* from 1; the same for all origins on one line of a file */

    bool by_builtin;   /* `via` is no opcode */
    bool by_object_id; /* the line follows a call of spl_object_id() or spl_object_hash() */
} cow_origin;

/* An opcode's name is in capitals, and a built-in's is not. */
static inline bool cow_via_is_builtin(const char *via)
{
    return via && strpbrk(via, "abcdefghijklmnopqrstuvwxyz");
}

/* What was alive at one moment. */
typedef struct {
    size_t usage;
    const cow_origin *reached_at; /* the line that allocated last, or NULL */
    uint32_t count;
    cow_amount *amounts; /* owned; by tag. A line's includes those of its stacks. */
} cow_balance;

/* The highest usage that one record has seen. */
typedef struct cow_peak {
    bool listening;
    size_t usage;
    const cow_origin *reached_at;
    uint64_t epoch;
    cow_amount *saved; /* by tag; valid for the origins that have changed since */

    size_t picture_at; /* the usage above which the heap is to be pictured again */
    struct cow_peak *next;
} cow_peak;

/* A block that a built-in made far too large, and cut down before it returned. */
typedef struct {
    const cow_origin *line;
    size_t asked;
    size_t used;
} cow_trimmed_block;

#define COW_TRIMMED_BLOCKS 4

typedef struct {
    size_t alarm; /* no usage up to this is a peak, or needs a picture */
    uint64_t epoch;
    cow_origin *origins; /* by tag */
    uint32_t count;
    uint32_t stack_count;
    uint32_t source_lines;
    cow_trimmed_block trimmed[COW_TRIMMED_BLOCKS]; /* the largest, one for a line */
    bool full;                                     /* a line or a stack found no room */
    cow_peak *peaks;
    cow_table lines;
    cow_table stacks;
} cow_ledger;

/* Returns false if there is no memory for it. */
bool cow_ledger_init(cow_ledger *ledger);
void cow_ledger_destroy(cow_ledger *ledger);

/* The origin of a line, added on first sight; that of tag 0 once there is no room. */
cow_origin *cow_ledger_line(cow_ledger *ledger, const cow_function *function, uint32_t line,
                            const char *via);

/* NULL if the line has not allocated. `file` is a name of the request's cow_code. */
const cow_origin *cow_ledger_find_line(const cow_ledger *ledger, const char *file, uint32_t line,
                                       const char *via);

/* The origin of the stack with this digest, or NULL. */
cow_origin *cow_ledger_find_stack(const cow_ledger *ledger, cow_key key);

/* Adds a stack with room for `depth` callers, for the caller to fill in. NULL if there is no room.
 */
cow_sampled_stack *cow_ledger_add_stack(cow_ledger *ledger, const cow_origin *line, cow_key key,
                                        uint32_t depth);

/* Whether most of the room for stacks is taken. */
bool cow_ledger_is_crowded(const cow_ledger *ledger);

void cow_ledger_note_trimmed(cow_ledger *ledger, cow_trimmed_block block);

/* What was alive of one origin at a peak, or is now if `peak` is NULL. */
static zend_always_inline cow_amount cow_ledger_amount(const cow_origin *origin,
                                                       const cow_peak *peak)
{
    return peak && origin->epoch >= peak->epoch ? peak->saved[origin->tag] : origin->live;
}

void cow_ledger_save(const cow_ledger *ledger, cow_origin *origin);

static zend_always_inline void cow_ledger_change(const cow_ledger *ledger, cow_origin *origin,
                                                 int64_t bytes, int64_t blocks)
{
    if (UNEXPECTED(origin->epoch != ledger->epoch)) {
        cow_ledger_save(ledger, origin);
    }
    origin->live.bytes += bytes;
    origin->live.blocks += blocks;
}

/* Takes a usage as the peak of each listening record for which it is one, and sets `alarm`. Call it
 * too when a peak's `listening` or `picture_at` has changed. `origin` may be NULL. Returns whether
 * a picture is due. */
bool cow_ledger_reach(cow_ledger *ledger, size_t usage, const cow_origin *origin);

/* Only sets `alarm`. */
static inline void cow_ledger_rearm(cow_ledger *ledger)
{
    cow_ledger_reach(ledger, 0, NULL);
}

/* `peak` must be zeroed. Returns false if there is no memory for it. */
bool cow_ledger_add_peak(cow_ledger *ledger, cow_peak *peak);
void cow_ledger_remove_peak(cow_ledger *ledger, cow_peak *peak);

/* What is alive of a line, with its stacks. Goes through every origin. */
size_t cow_ledger_live_bytes(const cow_ledger *ledger, const cow_origin *line);

/* Replaces the amounts of a balance with those of a peak, or those of now if `peak` is NULL. */
void cow_ledger_balance(const cow_ledger *ledger, const cow_peak *peak, cow_balance *balance);

#endif
