/* The stacks that a server's worker has met, kept in its memo by their fingerprints. A later
 * request records one without reading the program's frames again. */

#ifndef COW_RECORD_KNOWN_STACKS_H
#define COW_RECORD_KNOWN_STACKS_H

#include "src/record/stacks.h"

/* What a copy's fingerprint stands for, besides the frames. */
typedef struct {
    cow_key key; /* of the stack in a record */
    const cow_function *function;
    uint32_t line; /* of the site */
    cow_suspects suspects;
} cow_stack_head;

typedef struct cow_known_stack {
    cow_stack_head head;
    bool cut;
    uint16_t depth;
    struct cow_known_frame *frames[];
} cow_known_stack;

/* The fingerprint is without the code's generation. */
static inline const cow_known_stack *cow_known_stacks_find(cow_code *code, cow_key fingerprint)
{
    return cow_memo_find(&code->memo, cow_memo_key(COW_MEMO_STACK, fingerprint));
}

/* Keeps the innermost `depth` frames, which must be ones that cow_deploys_cover(). */
void cow_known_stacks_keep(cow_code *code, cow_key fingerprint, const cow_stack_head *head,
                           const zend_execute_data *frame, zend_long depth);

/* Does what cow_stacks_add() would, but leaves the frames for later: listing those of many stacks
 * at once disturbs the CPU's cache less. */
cow_stack *cow_known_stacks_record(cow_record *record, cow_site *site,
                                   const cow_known_stack *known);

/* Lists them. Call it before a record's frames are read, or added to in another way. */
void cow_known_stacks_fill(cow_record *record);

#endif
