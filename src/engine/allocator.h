/* A hook on PHP's allocator that the program cannot notice.
 *
 * PHP calls custom handlers in place of its allocator, and while a heap has them it also stops
 * reclaiming free pages, which would change when a program runs out of memory. So the heap's flag
 * is cleared around each call that is passed on, and around the built-ins that look at it. The hook
 * must be out before the executor shuts down, or PHP frees every value one by one. */

#ifndef COW_ENGINE_ALLOCATOR_H
#define COW_ENGINE_ALLOCATOR_H

#include "src/engine/compat.h"

/* What a debug build adds to each call of a handler. */
#define COW_ALLOCATOR_PARAMETERS ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC
#define COW_ALLOCATOR_ARGUMENTS ZEND_FILE_LINE_RELAY_CC ZEND_FILE_LINE_ORIG_RELAY_CC

typedef struct {
    void *(*allocate)(size_t size COW_ALLOCATOR_PARAMETERS);
    void (*release)(void *block COW_ALLOCATOR_PARAMETERS);
    void *(*resize)(void *block, size_t size COW_ALLOCATOR_PARAMETERS);
} cow_allocator_handlers;

/* The leading members of zend_mm_heap, which is private. cow_allocator_in_use() checks them. */
typedef struct {
    int custom;
    void *storage;
    size_t usage;
    size_t peak;
} cow_heap_head;

typedef enum {
    COW_ALLOCATOR_PHP,
    COW_ALLOCATOR_SYSTEM, /* USE_ZEND_ALLOC=0 */
    COW_ALLOCATOR_FOREIGN /* another extension's, which may be freed or swapped at any time */
} cow_allocator_kind;

typedef struct {
    cow_heap_head *heap; /* NULL while the hook is out */
    int flag;            /* the value of `custom` while it is in */
    cow_allocator_kind kind;
    cow_allocator_handlers own;
    cow_allocator_handlers system; /* what a hook on the system's allocator passes on to */
} cow_allocator_hook;

extern COW_HIDDEN COW_THREAD cow_allocator_hook cow_allocator;

/* Once every module has started, and at the end of the process. */
void cow_allocator_startup(void);
void cow_allocator_shutdown(void);

/* What serves emalloc(), beneath this hook. */
cow_allocator_kind cow_allocator_in_use(void);

/* The allocator must not be foreign. */
void cow_allocator_hook_in(const cow_allocator_handlers *handlers);

/* Returns false if another extension has hooked on top since. The handlers are then still called.
 */
bool cow_allocator_hook_out(void);

/* At a fatal error, which may jump out of a call that was passed on. */
void cow_allocator_rearm(void);

/* The size of a live block of PHP's own allocator, hooked or not; 0 under any other. */
size_t cow_allocator_block_size(void *block);

/* zend_mm_block_size(), which from 8.4 on answers 0 while the heap has custom handlers. From 8.6 on
 * it aborts for what is no block. */
static zend_always_inline size_t cow_allocator_ask_size(zend_mm_heap *heap, const void *block)
{
    cow_heap_head *head = (cow_heap_head *)heap;
    int flag = head->custom;
    head->custom = 0;
    size_t size = zend_mm_block_size(heap, (void *)block);
    head->custom = flag;
    return size;
}

/* The size of the block at an address that lies somewhere in the memory of PHP's own allocator; 0
 * for a huge block. Where no block starts the answer is wrong or 0, but nothing fails. */
size_t cow_allocator_size_at(const zend_mm_heap *heap, const void *address);

/* Calls `visit` for each place, used or free, that PHP's own allocator has for a block of this
 * size. The size is one of its small classes that take one page at a time. */
void cow_allocator_each_slot(zend_mm_heap *heap, size_t size,
                             void (*visit)(void *context, const void *slot), void *context);

/* Each passes a call on to PHP's own allocator. */

static zend_always_inline void *cow_allocator_allocate(cow_heap_head *heap,
                                                       size_t size COW_ALLOCATOR_PARAMETERS)
{
    heap->custom = 0;
    void *block = _zend_mm_alloc((zend_mm_heap *)heap, size COW_ALLOCATOR_ARGUMENTS);
    heap->custom = ZEND_DEBUG ? cow_allocator.flag : ZEND_MM_CUSTOM_HEAP_STD;
    return block;
}

static zend_always_inline void *cow_allocator_resize(cow_heap_head *heap, void *block,
                                                     size_t size COW_ALLOCATOR_PARAMETERS)
{
    heap->custom = 0;
    block = _zend_mm_realloc((zend_mm_heap *)heap, block, size COW_ALLOCATOR_ARGUMENTS);
    heap->custom = cow_allocator.flag;
    return block;
}

/* Freeing never looks at the flag. */
static zend_always_inline void cow_allocator_release(cow_heap_head *heap,
                                                     void *block COW_ALLOCATOR_PARAMETERS)
{
    _zend_mm_free((zend_mm_heap *)heap, block COW_ALLOCATOR_ARGUMENTS);
}

/* What a block adds to memory_get_usage(), from its size. A huge one has an entry in a list. */
static inline size_t cow_allocator_block_usage(cow_heap_head *heap, void *block)
{
    size_t size = cow_allocator_ask_size((zend_mm_heap *)heap, block);
    bool huge = (uintptr_t)block % ZEND_MM_CHUNK_SIZE == 0;
    return size + (huge ? (PHP_VERSION_ID < 80600 ? 3 : 4) * sizeof(void *) : 0);
}

/* The register in which the VM keeps its place. Some opcodes allocate without saving that in their
 * frame, such as the joining of two strings. Any function called since may have reused the
 * register, so this is a hint, to be read first thing in a handler. */
static zend_always_inline const zend_op *cow_allocator_opline_hint(void)
{
    const zend_op *opline = NULL;
#if defined(HAVE_GCC_GLOBAL_REGS) && defined(__x86_64__)
    __asm__ volatile("mov %%r15, %0" : "=r"(opline));
#elif defined(HAVE_GCC_GLOBAL_REGS) && defined(__aarch64__)
    __asm__ volatile("mov %0, x28" : "=r"(opline));
#endif
    return opline;
}

/* Whether the settings allow a JIT, whose code saves its place but leaves that register behind. */
bool cow_allocator_hint_may_be_stale(void);

#endif
