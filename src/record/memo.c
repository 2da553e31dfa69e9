#include "src/record/memo.h"

#include "src/engine/deploys.h"

#define ROOM ((size_t)10 << 20)

#define CACHE_LINE 64

typedef struct cow_memo_entry {
    cow_key key;
    struct cow_memo_entry *successor; /* what was found next, the last time */
    char data[];
} entry;

void cow_memo_init(cow_memo *memo)
{
    cow_table_init(&memo->entries, ROOM, NULL);
    memo->latest = NULL;
    memo->version = cow_deploys_version();
}

void cow_memo_destroy(cow_memo *memo)
{
    cow_table_destroy(&memo->entries);
}

bool cow_memo_is_current(const cow_memo *memo)
{
    return memo->version != 0 && memo->version == cow_deploys_version();
}

bool cow_memo_is_full(const cow_memo *memo)
{
    return memo->entries.room < ROOM / 64;
}

/* Requests ask for much the same in the same order. So the next entry is mostly known, and can be
 * on its way into the CPU's cache, where a search would have to wait for memory three times. */
void *cow_memo_find(cow_memo *memo, cow_key key)
{
    if (!cow_memo_is_current(memo)) {
        return NULL;
    }
    entry *found = memo->latest ? memo->latest->successor : NULL;
    if (!found || found->key != key) {
        if (!(found = cow_table_find(&memo->entries, key))) {
            return NULL;
        }
        if (memo->latest) {
            memo->latest->successor = found;
        }
    }
    memo->latest = found;
    for (uintptr_t line = 0; line < 4; line++) {
        __builtin_prefetch((const void *)((uintptr_t)found->successor + line * CACHE_LINE));
    }
    return found->data;
}

void *cow_memo_add(cow_memo *memo, cow_key key, size_t size)
{
    entry *added =
        cow_memo_is_current(memo) ? cow_table_add(&memo->entries, key, sizeof *added + size) : NULL;
    if (!added) {
        return NULL;
    }
    added->key = key;
    return added->data;
}
