/* What a server's worker has worked out in one request, and can use in the next.
 *
 * It is good for one version of the server's code (engine/deploys.h), so an entry may be keyed by
 * addresses in opcache's memory. Each user starts its keys from a subject of its own. */

#ifndef COW_RECORD_MEMO_H
#define COW_RECORD_MEMO_H

#include "src/record/table.h"

typedef enum {
    COW_MEMO_FUNCTION = 1,
    COW_MEMO_STACK,
    COW_MEMO_FRAME,
    COW_MEMO_PRECEDENT,
    COW_MEMO_FRAME_TEXT,
    COW_MEMO_PLACE_TEXT,
    COW_MEMO_SITE_TEXT,
    COW_MEMO_DIAGNOSIS_TEXT,
    COW_MEMO_SOURCE_TEXT,
} cow_memo_subject;

typedef struct {
    cow_table entries;
    struct cow_memo_entry *latest; /* found; NULL before the first */
    uint64_t version;              /* of the code; 0 if that cannot be known */
} cow_memo;

void cow_memo_init(cow_memo *memo);
void cow_memo_destroy(cow_memo *memo);

/* Whether the code is still what it was at cow_memo_init(). If not, nothing is found or added. */
bool cow_memo_is_current(const cow_memo *memo);

bool cow_memo_is_full(const cow_memo *memo);

static zend_always_inline cow_key cow_memo_key(cow_memo_subject subject, uint64_t word)
{
    return cow_key_add(subject * COW_KEY_FACTOR, word);
}

void *cow_memo_find(cow_memo *memo, cow_key key);

/* Adds a zeroed entry under a key that was not found, or returns NULL. */
void *cow_memo_add(cow_memo *memo, cow_key key, size_t size);

#endif
