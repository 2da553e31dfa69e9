#include "src/heap/exclusive.h"

#include "src/engine/sizes.h"
#include "src/heap/contents.h"
#include "src/record/table.h"

#define SAMPLES 256
#define BUDGET 200000
#define MAX_PENDING 1024

typedef struct {
    cow_edges edges;
    HashTable holds; /* by address, how many of a shared value's holders have gone */
    cow_link pending[MAX_PENDING];
    uint32_t count;
    size_t bytes;
} release;

static void add_block(cow_edges *edges, const void *start, size_t size)
{
    (void)start;
    ((release *)edges)->bytes += cow_allocated(size);
}

static void let_go(cow_edges *edges, const cow_link *link, const void *slot)
{
    release *self = (release *)edges;
    (void)slot;
    if (!cow_link_is_counted(link)) {
        return;
    }
    if (GC_REFCOUNT(link->value) > 1) {
        zval *gone = zend_hash_index_lookup(&self->holds, (uintptr_t)link->value >> 3);
        ZVAL_LONG(gone, (Z_TYPE_P(gone) == IS_LONG ? Z_LVAL_P(gone) : 0) + 1);
        if (Z_LVAL_P(gone) != GC_REFCOUNT(link->value)) {
            return;
        }
    }
    if (GC_TYPE(link->value) == IS_STRING) {
        self->bytes += cow_string_bytes(ZSTR_LEN((const zend_string *)link->value));
    } else if (self->count < MAX_PENDING) {
        self->pending[self->count++] = *link;
    }
}

size_t cow_exclusive_bytes(const zend_array *array)
{
    release *self = pemalloc(sizeof *self, true);
    self->edges = (cow_edges){.visit = let_go, .block = add_block, .budget = BUDGET};
    self->count = 0;
    self->bytes = 0;
    cow_edges_open(&self->edges);
    zend_hash_init(&self->holds, 0, NULL, NULL, true);
    uint32_t samples = MIN(SAMPLES, array->nNumUsed);
    uint32_t taken = 0;
    for (; taken < samples && self->edges.budget > 0; taken++) {
        /* This stride goes through the parts in an order that is even wherever it stops. A fixed
         * place within them would fall in step with the data. */
        uint64_t part = samples == SAMPLES ? taken * 99 % SAMPLES : taken;
        uint64_t within = cow_key_add(1, taken + 2) % array->nNumUsed;
        uint32_t position = (uint32_t)((part * array->nNumUsed + within) / samples);
        cow_link link = cow_edges_link(&self->edges, COW_LINK_ELEMENT, position);
        cow_edges_slot(&self->edges, cow_element_at(array, position), &link);
        while (self->count > 0) {
            link = self->pending[--self->count];
            if (link.kind == COW_LINK_PROPERTIES) {
                cow_edges_of_properties(&self->edges, (const zend_array *)link.value);
            } else {
                cow_edges_of(&self->edges, link.value);
            }
        }
    }
    size_t bytes = cow_array_bytes(array) + self->bytes * array->nNumUsed / MAX(taken, 1);
    zend_hash_destroy(&self->holds);
    cow_edges_close(&self->edges);
    pefree(self, true);
    return bytes;
}
